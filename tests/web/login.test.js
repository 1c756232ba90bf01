// Logging in, and staying in through whatever happens to the link.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, get } from "node:http";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { browserTests, PASSWORD, pause } from "./rig.js";

const test = browserTests();

/** All that a page shows, holds in a field or has stored. */
const allKeptBy = (tab) =>
  tab.page.evaluate(() =>
    JSON.stringify([
      document.body.textContent,
      [...document.querySelectorAll("input")].map(({ value }) => value),
      { ...sessionStorage },
      { ...localStorage },
    ]),
  );
const tokenOf = async (tab) => (await tab.latest("Welcome")).token;

/** How the server answers that token on a link of its own: "Welcome", or the kind of its refusal. */
const answerTo = (tab, token) =>
  tab.page.evaluate(
    (held) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/play`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "resume", token: held }));
        socket.onmessage = ({ data }) => {
          const answer = JSON.parse(data).find(([name]) => name === "Welcome" || name === "Refused");
          if (answer) resolve(answer[1].kind ?? "Welcome");
        };
      }),
    token,
  );

async function answerSecretly(tab, question, text) {
  await tab.sees("#secret-question", question);
  await tab.page.keyboard.type(`${text}\n`);
}

async function changePassword(tab, password) {
  await tab.types("password");
  await answerSecretly(tab, "Old", PASSWORD);
  await answerSecretly(tab, "New", password);
  await answerSecretly(tab, "Repeat", password);
  await tab.sees("#log", "Your password is changed");
}

test("the forms are such as password managers know", async ({ open }) => {
  const { page } = await open();
  const fields = (form) =>
    page
      .locator(`#${form} input`)
      .evaluateAll((all) => all.map(({ type, autocomplete }) => `${type} ${autocomplete}`));
  assert.deepEqual(await fields("login"), ["text username", "password current-password"]);
  assert.deepEqual(await fields("create"), [
    "text username",
    "password new-password",
    "password new-password",
  ]);
});

test("a wrong password is told, and neither it nor the right one is kept", async ({ game, open }) => {
  await game.terminal(`create Ada ${PASSWORD}`);
  const ada = await open();
  await ada.logIn("Ada", "sesame-wrong");
  await ada.sees("#door-news", "Wrong password.");
  await ada.logIn("Ada");
  await ada.isIn("playing");
  assert.doesNotMatch(await allKeptBy(ada), /sesame/);
});

test(
  "one can take any time over the form",
  async ({ open }) => {
    const ada = await open();
    await pause(1500);
    await ada.create("Ada");
  },
  { "limits.login_time": 1 },
);

test("a reload resumes", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.types("north", "Warden's Yard");
  await ada.page.reload();
  await ada.sees("#place", "Warden's Yard");
});

test("a restart resumes, with no banner, even for a password that ends in a space", async ({
  game,
  open,
}) => {
  const ada = await (await open()).create("Ada", "sesame 123 ");
  await game.stop();
  await ada.sees("#status", "shutting down");
  await game.start();
  await ada.sees("#log", "Welcome back, Ada");
  assert.doesNotMatch(await ada.textOf("#log"), /R I F F L E|Type your name/);
});

test("a restart resumes after the password was changed, and the old token has ended", async ({
  game,
  open,
}) => {
  const ada = await (await open()).create("Ada");
  const oldToken = await tokenOf(ada);
  await changePassword(ada, "sesame-456");
  await game.restart();
  await ada.sees("#log", "Welcome back, Ada");
  assert.equal(await answerTo(ada, oldToken), "token_ended");
  assert.doesNotMatch(await allKeptBy(ada), /sesame/);
});

test("a password that is being typed when the link drops goes nowhere", async ({ relay, open }) => {
  const ada = await (await open()).create("Ada");
  await ada.types("password");
  await ada.sees("#secret-question", "Old");
  await ada.page.keyboard.type("sesame-1");
  relay.drop();
  await ada.isIn("lost");
  relay.mend();
  await ada.isIn("playing");
  await ada.page.keyboard.type("23\nsesame-456\nsesame-456\n");
  await ada.sees("#secret-remark", "The link was lost");
  assert.equal(await ada.page.inputValue("#line"), "");
  await ada.button("Cancel").click();
  await ada.types("score", "Health");
  assert.doesNotMatch(await allKeptBy(ada), /sesame/);
});

test("passwords that are typed ahead on a slow link never show", async ({ relay, open }) => {
  const ada = await (await open()).create("Ada");
  relay.delayMs = 400;
  await ada.page.keyboard.type(`password\n${PASSWORD}\nsesame-456\nsesame-456\n`);
  await ada.sees("#log", "Your password is changed");
  assert.doesNotMatch(await allKeptBy(ada), /sesame/);
});

test("a password on a command's line is hidden, and is in neither log nor history", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.page.keyboard.type(`passw ${PASSWORD} sesame-456`);
  assert.equal(await ada.page.getAttribute("#line", "class"), "masked");
  await ada.page.keyboard.press("Enter");
  await ada.sees("#log", "in full");
  await ada.page.keyboard.press("ArrowUp");
  assert.equal(await ada.page.inputValue("#line"), "passw");
  assert.doesNotMatch(await allKeptBy(ada), /sesame/);
});

test("the password's questions can be given up", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.types("password");
  await answerSecretly(ada, "Old", PASSWORD);
  await ada.sees("#secret-question", "New");
  await ada.page.keyboard.press("Escape");
  await ada.sees("#log", "Your password is as it was");
});

test("a tab that is retrying does not take the character from one that has logged in", async ({
  game,
  relay,
  open,
}) => {
  const first = await (await open()).create("Ada");
  relay.drop();
  await game.restart();
  const second = await open({ direct: true });
  await second.logIn("Ada");
  await second.isIn("playing");
  relay.mend();
  await first.sees("#door-news", "is being played from somewhere else");
  await second.types("score", "Health");
});

test("a remembered login opens in a new tab, but not beside a live one", async ({ open }) => {
  const first = await open();
  await first.page.check("#remember");
  await first.create("Ada");
  const second = await open({ beside: first });
  await second.sees("#door-news", "is being played from somewhere else");
  await first.page.close();
  await pause(300);
  await second.page.reload();
  await second.isIn("playing");
});

test("a silent link is noticed and replaced, and a tell from meanwhile is told", async ({
  game,
  relay,
  open,
}) => {
  const bram = await game.terminal(`create Bram ${PASSWORD}`);
  const ada = await (await open()).create("Ada");
  relay.silence();
  // Or else the page can be back before its state is next looked at.
  relay.refuse();
  await bram("tell ada Are you there");
  await ada.isIn("lost");
  relay.mend();
  await ada.sees("#log", /While your link was down.*Are you there/);
  await ada.types("score", "Health");
});

test("a second drop before the first prompt still ends in the game", async ({ relay, open }) => {
  const ada = await (await open()).create("Ada");
  relay.drop();
  await ada.isIn("lost");
  relay.delayMs = 400;
  relay.mend();
  await pause(1700);
  relay.drop();
  relay.delayMs = 0;
  relay.mend();
  await ada.sees("#log", "You take up where you were");
  await ada.isIn("playing");
});

test("with no link the controls are off, and a line is kept and not logged", async ({ relay, open }) => {
  const ada = await (await open()).create("Ada");
  relay.drop();
  await ada.isIn("lost");
  assert.ok(await ada.button("north").isDisabled());
  assert.ok(await ada.button("Look").isDisabled());
  await ada.types("go up", "That was not sent");
  assert.equal(await ada.page.inputValue("#line"), "go up");
  assert.equal(await ada.page.locator("#log .command").count(), 0);
});

test(
  "a guest who was dropped for too long is told that the character is gone",
  async ({ relay, open }) => {
    const guest = await (await open()).asGuest();
    relay.drop();
    await pause(1500);
    relay.mend();
    await guest.sees("#door-news", "Guest1 is gone");
  },
  { "player.linger": 1 },
);

test("a guest outlasts a reload", async ({ open }) => {
  const guest = await (await open()).asGuest();
  await guest.page.reload();
  await guest.sees("#log", "You take up where you were, Guest1");
});

test("quit ends the token, and leaves nothing for the next person", async ({ game, open }) => {
  await game.terminal(`create Bram ${PASSWORD}`);
  const tab = await (await open()).create("Ada");
  const token = await tokenOf(tab);
  await tab.types("tell bram A private word", "You tell Bram");
  await tab.types("quit");
  await tab.isIn("out");
  assert.equal(await answerTo(tab, token), "token_ended");
  await tab.asGuest();
  await tab.page.keyboard.press("ArrowUp");
  assert.doesNotMatch(await allKeptBy(tab), /private word|Ada/);
});

for (const order of [
  "kick ada We are shutting down",
  "ban ada shutting down",
  "ban 127.0.0.1 shutting down",
]) {
  test(`"${order}" is final, through a restart too`, async ({ game, open }) => {
    const ada = await (await open()).create("Ada");
    const token = await tokenOf(ada);
    game.ctl(order);
    await ada.sees("#door-news", "shutting down");
    if (order.startsWith("ban")) game.ctl(`unban ${order.split(" ")[1]}`);
    await game.restart();
    assert.equal(await answerTo(ada, token), "token_ended");
  });
}

test("a kick ends the token of one whose link is down", async ({ game, relay, open }) => {
  const ada = await (await open()).create("Ada");
  relay.drop();
  await ada.isIn("lost");
  game.ctl("kick ada");
  relay.mend();
  await ada.sees("#door-news", "That login has ended");
});

test(
  "a token expires",
  async ({ relay, open }) => {
    const ada = await (await open()).create("Ada");
    relay.drop();
    await pause(2100);
    relay.mend();
    await ada.sees("#door-news", "That login has ended");
  },
  { "http.token_lifetime": 1 },
);

test("a token is in no file of the server's, nor in its log", async ({ game, open }) => {
  const token = await tokenOf(await (await open()).create("Ada"));
  await game.stop();
  assert.match(token, /^[0-9a-f]{64}$/);
  const files = readdirSync(join(game.folder, "data")).filter((name) => name.startsWith("riffle.db"));
  assert.ok(files.length > 0);
  for (const name of files)
    assert.ok(!readFileSync(join(game.folder, "data", name), "latin1").includes(token));
  assert.ok(!game.log.includes(token));
});

test("a client of release 0.1.0 gets the messages that it knows, and no others", async ({ open }) => {
  const { page } = await open();
  const names = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/play`);
        const seen = new Set();
        const lines = ["guest", "quit"].map((text) => ({ type: "line", text }));
        socket.onopen = () =>
          [{ type: "window", columns: 60, rows: 20 }, ...lines].forEach((one) =>
            socket.send(JSON.stringify(one)),
          );
        socket.onmessage = ({ data }) => JSON.parse(data).forEach(([name]) => seen.add(name));
        socket.onclose = () => resolve([...seen].sort());
      }),
  );
  assert.deepEqual(names, [
    "Ask",
    "Char.Vitals",
    "Color",
    "Goodbye",
    "Image",
    "Map",
    "Prompt",
    "Riffle.Goal",
    "Riffle.Inventory",
    "Room.Info",
    "Text",
  ]);
});

test("a guest's page comes back by itself after an upgrade", async ({ game, open }) => {
  const guest = await (await open()).asGuest();
  game.ctl("upgrade");
  await guest.sees("#log", "You take up where you were, Guest1");
});

test("a deleted character's page is shown the door", async ({ game, open }) => {
  const ada = await (await open()).create("Ada");
  const token = await tokenOf(ada);
  game.ctl("delete ada confirm");
  await ada.sees("#door-news", "An admin has deleted this character");
  assert.equal(await answerTo(ada, token), "token_ended");
});

test(
  "a game with no guests offers no button for them",
  async ({ open }) => {
    const { page } = await open();
    await page.locator("#guest").waitFor({ state: "hidden" });
  },
  { guests: false },
);

test("a page that the server refuses says why", async ({ game, open }) => {
  // A proxy that does not pass the Host header on.
  const proxy = createServer((request, response) => {
    const headers = { ...request.headers, host: "localhost" };
    get({ host: "127.0.0.1", port: game.port, path: request.url, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  try {
    const tab = await open({ port: proxy.address().port });
    await tab.page.click("#guest");
    await tab.sees("#door-news", "That page may not connect");
  } finally {
    proxy.close().closeAllConnections();
  }
});
