// Logs a builder in, and joins the buttons to the desk.
import { byId, dialogById, inputById } from "../dom.js";
import { forgetLogin, savedLogin, saveLogin } from "../tokens.js";
import { Desk, tell } from "./desk.js";
import { Drafts } from "./drafts.js";
import { Refusal, Server } from "./server.js";

const server = new Server();
const desk = new Desk(server, attempt);
const form = /** @type {HTMLFormElement} */ (byId("login"));

/** @param {string} news */
function showDoor(news) {
  desk.clear();
  for (const id of ["compare", "sheet"]) dialogById(id).close();
  byId("shop").hidden = true;
  byId("door").hidden = false;
  byId("door-news").textContent = news;
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const keptNote = desk.drafts?.files.length ? " What you had not saved is kept in this browser." : "";
    if (error.isShutOut || byId("shop").hidden) showDoor(error.message + keptNote);
    else tell(error.message);
  }
}

/** @param {{type: string} & Record<string, unknown>} request */
async function logIn(request) {
  const { name, token } = await server.ask(request);
  server.token = token;
  saveLogin({ name, token, guest: false }, false);
  form.reset();
  byId("door").hidden = true;
  byId("shop").hidden = false;
  desk.drafts = new Drafts(name);
  await desk.start();
}

function dealAgain() {
  inputById("seed").stepUp();
  return desk.check();
}

function logOut() {
  forgetLogin(server.token);
  return server.ask({ type: "leave" });
}

const buttons = {
  save: () => desk.save(),
  test: () => desk.test(),
  go: () => desk.goThere(),
  "show-versions": () => desk.listVersions(),
  deal: dealAgain,
  leave: logOut,
};
for (const [id, work] of Object.entries(buttons)) byId(id).addEventListener("click", () => attempt(work));
byId("seed").addEventListener("input", () => attempt(() => desk.check()));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { username, password } = Object.fromEntries(new FormData(form));
  byId("door-news").textContent = "One moment…";
  attempt(() => logIn({ type: "connect", name: username, password }));
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || byId("shop").hidden) return;
  event.preventDefault();
  attempt(buttons.save);
});
addEventListener("focus", () => attempt(() => desk.refresh()));
addEventListener("beforeunload", (event) => desk.drafts?.areAtRisk && event.preventDefault());

const login = savedLogin();
if (login && !login.guest) attempt(() => logIn({ type: "resume", token: login.token }));
else showDoor("");
