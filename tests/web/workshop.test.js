import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { browserTests, PASSWORD } from "./rig.js";

const declare = browserTests();
const test = (name, body) => declare(name, body, { "http.workshop": true });

const MILL = `# The mill.\nname = "The Mill"\n\n[rooms.yard]\ntitle = "Mill Yard"\nexits = { out = "town" }\n`;
const WITH_LOFT = `${MILL.replace('"town" }', '"town", up = "loft" }')}\n[rooms.loft]\ntitle = "Flour Loft"\nexits = { down = "yard" }\n`;

const write = (tab, text) =>
  tab.page.evaluate((all) => document.querySelector(".CodeMirror").CodeMirror.setValue(all), text);
const written = (tab) => tab.page.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.getValue());
const pictureShows = (tab, text) =>
  tab.page.waitForFunction(
    (wanted) => decodeURIComponent(document.getElementById("picture").src).includes(wanted),
    text,
  );

async function logIn(tab, name) {
  await tab.page.fill("[name=username]", name);
  await tab.page.fill("[name=password]", PASSWORD);
  await tab.page.click("#login button");
}

/** Bob, who may build in the mill, has its file open. `terminal` is his connection to the game. */
async function bobAtTheMill({ game, open }) {
  game.write("mill.toml", MILL);
  game.ctl("reload");
  const terminal = await game.terminal(`create Bob ${PASSWORD}`);
  game.ctl("grant bob builder mill");
  const bob = await open({ path: "workshop" });
  await logIn(bob, "Bob");
  await pictureShows(bob, "Mill Yard");
  return Object.assign(bob, { terminal });
}

/** Sends requests as a page that had been changed might, and gives the answers. */
const askDirectly = (tab, requests, isLoggedIn = true) =>
  tab.page.evaluate(
    async ([all, resumes]) => {
      const socket = new WebSocket(`ws://${location.host}/workshop/socket`);
      const next = (name) => new Promise((resolve) => socket.addEventListener(name, resolve, { once: true }));
      const ask = async (request) => {
        socket.send(JSON.stringify(request));
        return JSON.parse((await next("message")).data);
      };
      await next("open");
      if (resumes) await ask({ type: "resume", token: JSON.parse(sessionStorage["riffle.login"]).token });
      const answers = [];
      for (const request of all) answers.push(await ask(request));
      return answers;
    },
    [requests, isLoggedIn],
  );

declare("it is off unless a setting turns it on", async ({ relay }) => {
  for (const path of ["workshop", "workshop/socket", "workshop/desk.js"]) {
    const response = await fetch(relay.url + path);
    assert.equal(response.status, 404);
    assert.match(await response.text(), /http\.workshop/);
  }
});

test("a builder adds a room, sees the map redraw, saves, and walks into it", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, WITH_LOFT);
  await pictureShows(bob, "Flour Loft");
  assert.equal(rig.game.read("mill.toml"), MILL);
  await bob.button("Save").click();
  await bob.sees("#status", "it is live");
  assert.equal(rig.game.read("mill.toml"), WITH_LOFT);
  await bob.button("Go there").click();
  await bob.sees("#status", "on the way");
  await bob.terminal("up", "Flour Loft");
  await bob.picture("workshop");
  await bob.isAccessible();
});

test("going there opens the game for one who is not in it", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await bob.terminal("quit", "Goodbye");
  const opened = bob.page.context().waitForEvent("page");
  await bob.button("Go there").click();
  await (await opened).locator("#place", { hasText: "Mill Yard" }).waitFor();
});

test("a mistake is shown at its line as one types, is not saved, and is not lost", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await bob.page.click(".CodeMirror");
  await bob.page.keyboard.type("drak = true");
  await bob.page
    .locator(".CodeMirror-code > div", { hasText: "drak = true" })
    .locator(".mark", { hasText: '"dark"' })
    .waitFor();
  await bob.page.keyboard.press("Control+s");
  await bob.sees("#status", "Not saved");
  assert.equal(rig.game.read("mill.toml"), MILL);
  await bob.picture("workshop-mistake");
  await bob.page.reload();
  await bob.sees("#status", "had not saved");
  assert.equal(await written(bob), `${MILL}drak = true`);
});

test("the linter's warnings are shown, and TOML is highlighted", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, `${MILL}[items.spoon]\n`);
  await bob.sees(".mark.warning", "nothing uses the item");
  await bob.sees(".cm-string", '"Mill Yard"');
});

test("a file over the limit is refused, by every request that takes one", async (rig) => {
  const bob = await bobAtTheMill(rig);
  const text = `${MILL}effects = [${'{ once = true, message = "x" },'.repeat(80_000)}]`;
  const requests = ["check", "test", "save"].map((type) => ({ type, file: "mill.lua", text, stamp: "" }));
  for (const answer of await askDirectly(bob, requests)) assert.match(answer.error, /workshop_file_bytes/);
});

test("a zone can have only so many files, and only so many bytes", async (rig) => {
  const bob = await bobAtTheMill(rig);
  const saves = (count, name, text) =>
    Array.from({ length: count }, (_, n) => ({
      type: "save",
      file: `mill-${name}${n}.play`,
      text,
      stamp: "",
    }));
  const large = await askDirectly(bob, saves(5, "large", `# ${"x".repeat(1_000_000)}`));
  assert.equal(large[3].outcome, "saved");
  assert.match(large[4].error, /workshop_zone_bytes/);
  const small = await askDirectly(bob, saves(46, "small", "# x"));
  assert.equal(small[44].outcome, "saved");
  assert.match(small[45].error, /workshop_zone_files/);
});

test("a builder cannot read another closed zone, by a spawn or by a test", async (rig) => {
  rig.game.write(
    "vault.toml",
    'closed = true\nrooms.a.description = "plugh"\nitems.note.description = "plugh"',
  );
  const bob = await bobAtTheMill(rig);
  const [spawn, played] = await askDirectly(bob, [
    { type: "check", file: "mill.toml", text: `spawn = [{ item = "vault:note" }]\n${MILL}` },
    { type: "test", file: "mill.play", text: "Ada is at: vault:a\nAda reads: nothing" },
  ]);
  assert.match(spawn.diagnostics[0].message, /vault is closed/);
  assert.match(played.tests[0].why, /vault is closed/);
});

test("a save that would have to guess at a spent gift is refused", async (rig) => {
  const bob = await bobAtTheMill(rig);
  const withGift = (words) => `${MILL}effects = [{ once = "player", message = "${words}" }]\n`;
  rig.game.write("mill.toml", withGift("A gfit."));
  rig.game.ctl("reload");
  await bob.terminal("goto mill", "A gfit.");
  const [{ stamp }] = await askDirectly(bob, [{ type: "open", file: "mill.toml" }]);
  const [saved] = await askDirectly(bob, [
    { type: "save", file: "mill.toml", text: withGift("A gift."), stamp },
  ]);
  assert.match(saved.diagnostics[0].message, /add id = "once-/);
  assert.equal(rig.game.read("mill.toml"), withGift("A gfit."));
});

test("a maze is pictured for any seed", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, 'name = "Twists"\nback = "town"\nmaze = { shape = "hex", size = [9, 7] }');
  await pictureShows(bob, "Twists");
  const first = await bob.page.getAttribute("#picture", "src");
  await bob.page.fill("#seed", "77");
  await bob.page.waitForFunction((old) => document.getElementById("picture").src !== old, first);
  await bob.page.fill("#seed", "1");
  await bob.page.waitForFunction((old) => document.getElementById("picture").src === old, first);
});

test("a builder's text stays text, in the picture too", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, `${MILL.replace("Mill Yard", "<script>x</script>")}[items."<b>"]\n`);
  await pictureShows(bob, "&lt;script&gt;");
  await bob.sees("#messages", "<b>");
  assert.equal(await bob.page.locator("#shop b, #shop script").count(), 0);
});

test("a save is refused if the file changed on disk, and both versions are shown", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, WITH_LOFT);
  await pictureShows(bob, "Flour Loft");
  rig.game.write("mill.toml", `${MILL}# By hand.\n`);
  await bob.button("Save").click();
  await bob.sees("#compare mark", "By hand");
  await bob.sees("#compare mark", "Flour Loft");
  assert.match(rig.game.read("mill.toml"), /By hand/);
  await bob.picture("workshop-conflict");
  await bob.button("Go on with mine").click();
  await bob.button("Save").click();
  await bob.sees("#status", "it is live");
});

test("a save is refused if the zone was changed in the game", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, WITH_LOFT);
  await pictureShows(bob, "Flour Loft");
  await bob.terminal("goto mill", "Mill Yard");
  await bob.terminal("describe Dusty.", "Described");
  await bob.button("Save").click();
  await bob.sees("#compare mark", "Dusty");
});

test("an earlier version is listed with its maker, and can be brought back", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, WITH_LOFT);
  await bob.button("Save").click();
  await bob.sees("#status", "it is live");
  await bob.button("Versions").click();
  await bob.sees("#sheet", "Bob · Saved in the workshop");
  await bob.button(/on disk/).click();
  await bob.button("Put that in the editor").click();
  assert.equal(await written(bob), MILL);
});

test("a version from before the zone was opened can be saved", async (rig) => {
  const bob = await bobAtTheMill(rig);
  rig.game.ctl("closezone mill");
  rig.game.ctl("openzone mill");
  await bob.button("Versions").click();
  await bob.button(/is closed to players/).click();
  await bob.button("Put that in the editor").click();
  assert.equal(await written(bob), MILL);
});

test("tests are run on the text in the editor", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await bob.button("+ a test").click();
  await bob.sees("#status", "mill.play");
  await write(bob, "Ada: up\nAda reads: Flour Loft\n");
  await bob.button("Save").click();
  await bob.sees("#status", "Saved mill.play");
  await bob.button("Run tests").click();
  await bob.sees("#results", /mill.play:2 .*cannot go/s);
  await bob.button("mill.toml").click();
  await bob.sees("#status", "mill.toml");
  await write(bob, WITH_LOFT);
  await bob.button("Run tests").click();
  await bob.sees("#status", "1 test, 0 failed");
});

test("a zone builder's script is confined as it is saved", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await bob.button("+ a script").click();
  await bob.sees("#status", "mill.lua");
  await write(bob, 'world:on("heard", function() end)\n');
  await bob.sees(".mark.error", "confined to the zone mill");
  await write(bob, 'zone:on("entered", function(e) e.actor:tell("Creak.") end)\n');
  await bob.button("Save").click();
  await bob.sees("#status", "it is live");
  assert.match(rig.game.read("mill.lua"), /^-- confined:/m);
  await bob.terminal("goto mill", "Creak.");
});

test("a zone builder cannot save a rule", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, `${MILL}[classes.miller]\n`);
  await bob.button("Save").click();
  await bob.sees("#status", "Not saved");
  await bob.sees(".mark.error", "your rights cannot change it");
});

test("no name reaches a file outside one's zones", async (rig) => {
  rig.game.write("mill-race.toml", "rooms.a = {}");
  const bob = await bobAtTheMill(rig);
  const before = readdirSync(join(rig.game.folder, "zones"));
  const names = ["town.toml", "TOWN.toml", "town.lua", "descent_cards.lua", "mill-race.play", "mill-race-2.play", "mill.trg", "mill.json", "other.toml", "../data/riffle.db", "../zones/mill.toml", "mill-/../../x.play", join(rig.game.folder, "x.play"), ".mill.play", "mill.toml\0.play", ""]; // prettier-ignore
  const requests = names.flatMap((file) =>
    ["open", "check", "save", "test", "versions"].map((type) => ({ type, file, text: "", stamp: "" })),
  );
  for (const [index, answer] of (await askDirectly(bob, requests)).entries()) {
    assert.match(answer.error ?? "", /You have no file/, JSON.stringify(requests[index]));
  }
  assert.deepEqual(readdirSync(join(rig.game.folder, "zones")), before);
  assert.ok(!existsSync(join(rig.game.folder, "x.play")));
});

test("nothing is answered before a login", async (rig) => {
  const [answer] = await askDirectly(
    await rig.open({ path: "workshop" }),
    [{ type: "open", file: "town.toml" }],
    false,
  );
  assert.deepEqual(answer, { error: "That login has ended.", shut_out: true });
});

test("a player is told how to get a zone", async ({ game, open }) => {
  await game.terminal(`create Ada ${PASSWORD}`);
  const ada = await open({ path: "workshop" });
  await logIn(ada, "Ada");
  await ada.sees("#door-news", "grant Ada builder ZONE");
});

test("rights end at once on revoke, and the text is there when they are back", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await write(bob, WITH_LOFT);
  await pictureShows(bob, "Flour Loft");
  rig.game.ctl("revoke bob");
  await bob.button("Save").click();
  await bob.sees("#door-news", "has no zone to build in");
  assert.equal(rig.game.read("mill.toml"), MILL);
  rig.game.ctl("grant bob builder mill");
  await logIn(bob, "Bob");
  await pictureShows(bob, "Flour Loft");
});

test("a save works after a dropped link and a restart", async (rig) => {
  const bob = await bobAtTheMill(rig);
  rig.relay.drop();
  await write(bob, WITH_LOFT);
  await bob.sees("#status", "did not answer");
  await rig.game.restart();
  rig.relay.mend();
  await bob.button("Save").click();
  await bob.sees("#status", "it is live");
  assert.match(rig.game.log, /audit: Bob ran: save mill.toml/);
});

test("a file far over the limit for a player's message is saved", async (rig) => {
  const bob = await bobAtTheMill(rig);
  const long = MILL + "# A line of a long comment.\n".repeat(20_000);
  await write(bob, long);
  await bob.button("Save").click();
  await bob.sees("#status", "it is live");
  assert.equal(rig.game.read("mill.toml"), long);
});

test("a pack is shown with its commands, its options and its README", async (rig) => {
  const bob = await bobAtTheMill(rig);
  await bob.page.click("#shelf button:has-text('market')");
  await bob.sees("#sheet dl", "Commands");
  await bob.sees("#sheet pre", "[packs.market]");
  await bob.button("README.md").click();
  await bob.sees("#sheet-title", "market/README.md");
  const [script] = await askDirectly(bob, [{ type: "pack_file", pack: "market", file: "market.lua" }]);
  assert.match(JSON.stringify(script), /no such file for you/);
});
