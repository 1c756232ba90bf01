// The page in a game's own words, and a script's questions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { PROGRAM } from "./game.js";
import { browserTests, PASSWORD } from "./rig.js";

const test = browserTests();

function useWords(game, toml) {
  game.write("own.toml", `rooms.nook = {}\n${toml}`);
  game.ctl("reload");
}

test("the door is in the game's words, which are never markup", async ({ game, open }) => {
  useWords(game, `words.language = "es"\nmessages."page.play_as_guest" = "</script><b>Jugar</b>"`);
  const door = await open();
  await door.sees("#guest", "</script><b>Jugar</b>");
  assert.equal(await door.page.getAttribute("html", "lang"), "es");
});

/** The printed catalog, packs and all, with a full-width letter for each plain one outside its slots. */
function markedCatalog() {
  const fullWidth = (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0);
  const mark = (text) =>
    text.replace(/\\.|\{[^|}]*|\|[a-z_0-9]+=|([A-Za-z])/g, (all, letter) =>
      letter ? fullWidth(letter) : all,
    );
  return execFileSync(PROGRAM, ["messages", "--zones", "conf/zones"], { encoding: "utf8" }).replace(
    /^(\S+ = ")(.*)("( #.*)?)$/gm,
    (_, start, text, end) => start + mark(text) + end,
  );
}

/** The plain words in the page's text and labels, apart from those places that show the zones' own. */
function unmarkedWords({ page }) {
  return page.evaluate(() => {
    const body = globalThis.document.body.cloneNode(true);
    const ofZones = "#greeting, #boards, #log, #place, #here, #choice div, #image, #map";
    for (const part of body.querySelectorAll(`script, noscript, #secret-remark, ${ofZones}`)) part.remove();
    const labels = [...body.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
    );
    return [...new Set([body.textContent, ...labels].join(" ").match(/[A-Za-z]{2,}/g))];
  });
}

test("with a catalog that marks every sentence, the page shows no word of its own", async ({
  game,
  open,
}) => {
  const ada = await (await open()).create("Ada");
  await ada.page.click("#menu");
  assert.ok((await unmarkedWords(ada)).includes("Send"));
  game.write("marks.toml", markedCatalog());
  game.ctl("reload");
  await ada.sees("#send", "Ｓｅｎｄ");
  await ada.page.keyboard.press("Escape");
  await ada.page.click("#menu");
  assert.deepEqual(await unmarkedWords(ada), ["Riffle", "Ada"]);
  assert.deepEqual(await unmarkedWords(await open()), ["Riffle"]);
});

test("an open page takes up a reload's words, with their plurals", async ({ game, open }) => {
  const ada = await (await open()).create("Ada");
  assert.ok(await ada.page.isVisible("#mana"));
  useWords(
    game,
    `words = { health = "hull", hidden = ["mana"] }
     messages."page.send" = "Transmit"
     messages."page.gauge_level" = "{level} {level|one=stripe|stripes}!"`,
  );
  await ada.sees("#send", "Transmit");
  await ada.sees("#health", "Hull");
  await ada.sees("#level", "1 stripe!");
  assert.ok(await ada.page.isHidden("#mana"));
});

test("the menu gives a renamed command by its new name, and lacks a removed one", async ({ game, open }) => {
  const ada = await (await open()).create("Ada");
  useWords(
    game,
    `commands = { remove = ["mail"], names = { score = "sheet" } }\nmessages."page.send" = "Transmit"`,
  );
  await ada.sees("#send", "Transmit");
  await ada.page.click("#menu");
  await ada.button("Your score").waitFor();
  assert.equal(await ada.button("Mail").count(), 0);
  await ada.button("Your score").click();
  await ada.sees("#log .command", "sheet");
  await ada.sees("#log", "Ada, level 1");
});

test("a name in another script logs in, and is found by a link to watch it", async ({ game, open }) => {
  await game.terminal(`create иван ${PASSWORD}`);
  const ivan = await open();
  await ivan.logIn("ИВАН");
  await ivan.sees("#health", "Health");
  const viewer = await open({ path: `?watch=${encodeURIComponent("Иван")}` });
  await viewer.sees("#place", "Watching Иван");
  await viewer.sees("#run", "When there is a run to see");
});

test("a new character answers a script's questions in forms, ahead of the first room", async ({
  game,
  open,
}) => {
  game.write(
    "own.lua",
    `world:on("created", function(e)
       local species = e.actor:choose("Which species?", { "human", "vesk" })
       local callsign = e.actor:ask("Your callsign?")
       local log = e.actor:edit("An old entry.")
       e.actor:tell(species .. "/" .. callsign .. ": " .. log:gsub("\\n", "|"))
     end)`,
  );
  useWords(game, "");
  const guest = await open();
  await guest.page.click("#guest");
  await guest.sees("#question", "Which species?");
  await guest.isAccessible();
  await guest.button("vesk").click();
  await guest.sees("#question", "Your callsign?");
  await guest.page.fill("#question-line", "north");
  await guest.button("Answer").click();
  await guest.page.fill("#question-text", "first\n.\n/clear");
  await guest.button("Answer").click();
  await guest.sees("#log", "vesk/north: first|.|/clear");
  await guest.page.locator("#question").waitFor({ state: "hidden" });
});

test("a text that is being written outlasts news, and Back ends the question", async ({ game, open }) => {
  game.write("own.lua", `world:command("logbook", function(e) e.actor:edit("") end)`);
  useWords(game, "");
  const ada = await (await open()).create("Ada");
  await ada.types("logbook");
  await ada.page.fill("#question-text", "Half a thought");
  const bram = await game.terminal(`create Bram ${PASSWORD}`);
  await bram("say hello");
  await ada.sees("#log", "hello");
  assert.equal(await ada.page.inputValue("#question-text"), "Half a thought");
  await ada.button("Back").click();
  await ada.page.locator("#question").waitFor({ state: "hidden" });
});
