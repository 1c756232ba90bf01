// What one sees before logging in: the forms, the day's board, and the runs that can be watched.
import { byId, colored, element, inputById } from "./dom.js";
import { keepWordsAt, say } from "./words.js";

/** @import { Boards } from "./messages" */
/** @import { Session, State } from "./session.js" */

const BETWEEN_BOARDS_MS = 30_000;
const login = /** @type {HTMLFormElement} */ (byId("login"));
const create = /** @type {HTMLFormElement} */ (byId("create"));
const forms = /** @type {HTMLFieldSetElement} */ (byId("door-forms"));

/** @param {string} name */
export const watchAddress = (name) => new URL(`?watch=${encodeURIComponent(name)}`, location.href).href;

/** @param {Boards["boards"][0]} board */
function boardView({ title, scores }) {
  const rows = scores.map(({ name, score, text }) =>
    element(
      "li",
      "",
      element("b", "", name),
      element("span", "note", text),
      element("span", "score", String(score)),
    ),
  );
  const list = rows.length > 0 ? element("ol", "", ...rows) : element("p", "note", say("page.board_empty"));
  return [element("h2", "", ...title.split(/(\S+)$/).map((part) => element("span", "", part))), list];
}

/** @param {Boards["runs"][0]} run */
function runView({ name, depth, score }) {
  return Object.assign(element("a", "button", say("page.watch_run", { name, depth, score })), {
    href: watchAddress(name),
  });
}

/** @param {Boards["greeting"]} greeting Its first span is left out if it only repeats the heading. */
function showGreeting(greeting) {
  const parts = colored(greeting);
  const letters = (/** @type {string | null | undefined} */ text) => text?.replace(/\s/g, "").toLowerCase();
  if (parts.length > 1 && letters(parts[0].textContent) === letters(document.title)) {
    parts.shift();
    parts[0].textContent = parts[0].textContent?.replace(/^\n/, "") ?? "";
  }
  byId("greeting").replaceChildren(...parts);
}

async function showBoards() {
  if (byId("door").hidden || document.hidden) return;
  const response = await fetch("board.json").catch(() => null);
  /** @type {Boards | null} */
  const front = response?.ok ? await response.json().catch(() => null) : null;
  if (!front) return;
  await keepWordsAt(front.words);
  showGreeting(front.greeting);
  byId("guest").hidden = !front.guests;
  const live =
    front.runs.length > 0 ? [element("h2", "", say("page.being_played")), ...front.runs.map(runView)] : [];
  byId("boards").replaceChildren(...front.boards.flatMap(boardView), ...live);
  byId("boards").hidden = byId("boards").childElementCount === 0;
}

/** @param {HTMLFormElement} chosen */
function showForm(chosen) {
  for (const form of [login, create]) {
    form.hidden = form !== chosen;
    byId(`show-${form.id}`).ariaPressed = String(form === chosen);
  }
  chosen.querySelector("input")?.focus();
}

export const chooseNewCharacter = () => showForm(create);

/** @param {Session} session */
export function setUpDoor(session) {
  /** @param {{type: string, name?: string, password?: string}} form */
  const enter = (form) =>
    session.logIn(
      { ...form, screen_reader: inputById("screen-reader").checked, asks_again: true },
      inputById("remember").checked,
    );
  for (const form of [login, create]) {
    byId(`show-${form.id}`).addEventListener("click", () => showForm(form));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const {
        username,
        password,
        again = password,
      } = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
      if (again === password)
        enter({ type: form === login ? "connect" : "create", name: username, password });
      else byId("door-news").textContent = say("page.passwords_differ");
    });
  }
  byId("guest").addEventListener("click", () => enter({ type: "guest" }));
  setInterval(showBoards, BETWEEN_BOARDS_MS);
}

/**
 * @param {State} state
 * @param {string} news
 */
export function showDoor(state, news) {
  const wasEntering = forms.disabled;
  byId("door").hidden = state !== "out" && state !== "entering";
  const isAtDoor = state === "out" || state === "entering";
  byId("door-news").textContent = isAtDoor ? news : "";
  if (state === "entering" && !news) byId("door-news").textContent = say("page.one_moment");
  forms.disabled = state === "entering";
  if (state === "playing") [login, create].forEach((form) => form.reset());
  if (state !== "out") return;
  showBoards();
  const password = /** @type {HTMLInputElement} */ (login.elements.namedItem("password"));
  password.value = "";
  if (wasEntering && !login.hidden) password.focus();
}
