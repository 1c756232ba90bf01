// The keyboard, the mouse, the map and the panels.
import assert from "node:assert/strict";
import { browserTests, PASSWORD, pause } from "./rig.js";

const test = browserTests();

/** Ada, as a builder, in that zone. */
async function adaIn(zone, { game, open }) {
  const ada = await (await open()).create("Ada");
  game.ctl("grant ada builder");
  await ada.types(`goto ${zone}`);
  await ada.page.locator("#place", { hasNotText: "Cardle Square" }).waitFor();
  return ada;
}

/** A lit grid, with a harmless dummy and a gem. */
function adaInGym(rig, { isHostile = true } = {}) {
  rig.game.write(
    "gym.toml",
    `map = '''\n------------\n|<...D.....|\n|......*..>|\n------------\n'''\nnext = "town"
     legend = { D.monster = "dummy", "*".item = "gem" }
     monsters.dummy = { hostile = ${isHostile}, hp = 9000, damage = 0, hittability = 1000, description = "It is stuffed with straw." }
     items.gem = {}`,
  );
  rig.game.ctl("reload");
  return adaIn("gym", rig);
}

const standsAt = (tab, cell) =>
  tab.page.waitForFunction(
    (at) => String(window.received.findLast(([name]) => name === "Tiles")[1].focus) === at,
    String(cell),
  );
const clickCell = async (tab, cell, options) =>
  tab.page.click("#map", { position: await tab.pointOf(cell), ...options });

test("the door and the game pass axe's checks", async (rig) => {
  const door = await rig.open();
  await door.sees("#boards", "the deal of");
  await door.isAccessible();
  await door.picture("door");
  const ada = await adaIn("descent", rig);
  await ada.isAccessible();
  await ada.types("explore");
  await pause(1500);
  await ada.picture("web");
});

test("players' text stays text", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.types("say <img src=x>", 'You say, "<img src=x>"');
  assert.equal(await ada.page.locator("#log img, #chat img").count(), 0);
});

test("after any click, typing reaches the line", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.button("north").click();
  await ada.page.keyboard.type("talk warden\n");
  await ada.sees("#log", "You receive a dagger");
  for (const clicked of ["#log", "#map", "#tabs [data-tab=pack]", "#place", "#menu"]) {
    await ada.page.click(clicked, { position: { x: 5, y: 5 } });
    await ada.page.keyboard.type("say hi there");
    assert.equal(await ada.page.inputValue("#line"), "say hi there", clicked);
    await ada.page.fill("#line", "");
  }
});

test("the arrows move after a click, and typing works after a grid", async (rig) => {
  const ada = await adaInGym(rig);
  await ada.page.click("#log");
  await ada.page.keyboard.press("ArrowRight");
  await standsAt(ada, [2, 1]);
  await ada.button("To the stairs").click();
  await ada.page.keyboard.type("goto town\nsay out again\n");
  await ada.sees("#log", 'You say, "out again"');
});

test("each single key does something", async (rig) => {
  const ada = await adaInGym(rig);
  await ada.types("keys", "Single keys are on");
  await ada.page.keyboard.press("l");
  await standsAt(ada, [2, 1]);
  for (const [key, begun] of Object.entries({
    w: "wear ",
    d: "drop ",
    a: "use ",
    z: "cast ",
    "'": "say ",
    T: "travel ",
  })) {
    await ada.page.keyboard.press(key);
    assert.equal(await ada.page.inputValue("#line"), begun);
    await ada.page.keyboard.press("Escape");
  }
  await ada.page.keyboard.press("?");
  await ada.sees("#sheet", "Single keys");
});

test("a paste that is too long is refused in words, and kept", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.page.locator("#line").evaluate((line) => (line.value = "x".repeat(70_000)));
  await ada.page.press("#line", "Enter");
  await ada.sees("#log", "70000 bytes long");
  assert.equal((await ada.page.inputValue("#line")).length, 70_000);
  await ada.types("score", "Health");
});

test("a double click on a choice turns one page", async (rig) => {
  rig.game.write(
    "book.toml",
    "rooms.one.exits.'read on' = 'two'\nrooms.two.exits.'read on' = 'three'\nrooms.three.exits.'read on' = 'one'",
  );
  rig.game.ctl("reload");
  const ada = await adaIn("book", rig);
  await ada.page.dblclick("#deeds .way", { delay: 80 });
  await pause(600);
  await ada.types("stat", "book:two");
});

test("six taps on explore go no further than the first warning", async (rig) => {
  rig.game.write(
    "lane.toml",
    "map = '<#####################r'\nlegend.r.monster = 'rat'\nmonsters.rat = { hp = 99, damage = 0 }",
  );
  rig.game.ctl("reload");
  const ada = await adaIn("lane", rig);
  const { x, y } = await ada.button("Explore").boundingBox();
  for (let taps = 0; taps < 6; taps++) await ada.page.mouse.click(x + 20, y + 20, { delay: 60 });
  await ada.sees("#log", "You see a rat");
  await pause(500);
  assert.deepEqual(await ada.page.locator("#log .command").allTextContents(), ["› goto lane", "› Explore"]);
});

test("a walk has a button that stops it", async (rig) => {
  rig.game.write("lane.toml", `map = '<${"#".repeat(400)}'`);
  rig.game.ctl("reload");
  const ada = await adaIn("lane", rig);
  await ada.button("Explore").click();
  await ada.button("Stop").click();
  await ada.sees("#log", "You stop.");
  assert.ok((await ada.latest("Tiles")).focus[0] < 300);
});

test(
  "the gauge fills while one stands still",
  async (rig) => {
    rig.game.write("thorns.toml", "rooms.a.effects = [{ damage = 3 }]");
    rig.game.ctl("reload");
    const ada = await adaIn("thorns", rig);
    await ada.sees("#health", "17/20");
    await ada.sees("#health", "20/20");
  },
  { tick_ms: 15 },
);

test("the pack shows what is in a bag", async (rig) => {
  rig.game.write(
    "shed.toml",
    "rooms.a = {}\nitems = { sack.capacity = 9, torch = {} }\nspawn = [{ item = 'sack' }, { item = 'torch' }]",
  );
  rig.game.ctl("reload");
  const ada = await adaIn("shed", rig);
  await ada.button("Take all").click();
  await ada.button("Pack").click();
  await ada.button(/^A torch/).click();
  await ada.button("Put in the sack").click();
  await ada.page
    .locator("#pack li", { hasText: "A torch" })
    .getByRole("button", { name: "Take out" })
    .waitFor();
});

test("a click on the map travels", async (rig) => {
  const ada = await adaInGym(rig, { isHostile: false });
  await clickCell(ada, [3, 2]);
  await standsAt(ada, [3, 2]);
});

test("a click on a foe closes in, and then attacks", async (rig) => {
  const ada = await adaInGym(rig);
  for (let clicks = 0; clicks < 4; clicks++) await clickCell(ada, [5, 1]);
  await ada.sees("#log", /You (hit|miss) the dummy/);
});

test("a right click examines", async (rig) => {
  const ada = await adaInGym(rig);
  await clickCell(ada, [5, 1], { button: "right" });
  await ada.button("Examine").click();
  await ada.sees("#log", "stuffed with straw");
});

test("the map stands still under a step", async (rig) => {
  const ada = await adaInGym(rig);
  const before = await ada.pointOf([0, 0]);
  await ada.button("east").click();
  await standsAt(ada, [2, 1]);
  assert.deepEqual(await ada.pointOf([0, 0]), before);
});

test("a click on a visited room travels there", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.types("north", "Warden's Yard");
  await ada.types("south", "Cardle Square");
  await ada.types("south", "Gate");
  await ada.page.click("#map", { position: await ada.pointOf([0, -4], 0) });
  await ada.sees("#place", "Warden's Yard");
});

test(
  "the labyrinth's visited rooms are all in the panel while they fit",
  async (rig) => {
    const ada = await adaIn("labyrinth", rig);
    for (let walks = 0; walks < 8; walks++) await ada.types("explore", /Exits|explored/);
    await ada.page.waitForFunction(() => !window.received.findLast(([name]) => name === "Moment")[1].busy);
    const { rooms } = await ada.latest("Rooms");
    const { width, height } = await ada.page.locator("#map").boundingBox();
    assert.ok(rooms.length > 8);
    for (const { at } of rooms) {
      const { x, y } = await ada.pointOf(at, 0);
      assert.ok(x > 0 && x < width && y > 0 && y < height, `the room at ${at} is cropped`);
    }
    await ada.picture("labyrinth");
  },
  { seed: 4, tick_ms: 10 },
);

test("the walls are seen to move when a maze is dealt anew", async (rig) => {
  const ada = await adaIn("descent", rig);
  const turning = ada.page.waitForFunction(() => document.getElementById("map").dataset.dealing === "true");
  await ada.types("reset");
  await turning;
  await pause(250);
  await ada.picture("shuffle");
  await ada.page.locator("#map[data-dealing=false]").waitFor();
});

test("the arena leaves the map when one stops watching", async ({ open }) => {
  const ada = await (await open()).create("Ada");
  await ada.types("watch arena", "to start");
  await ada.button("Start").click();
  await ada.page.locator("body.on-grid").waitFor();
  await pause(500);
  await ada.picture("arena");
  await ada.button("Stop watching").click();
  await ada.page.locator("body:not(.on-grid)").waitFor();
});

test("chat is kept apart from the story, and its tab is marked", async ({ game, open }) => {
  const bram = await game.terminal(`create Bram ${PASSWORD}`);
  const ada = await (await open()).create("Ada");
  await bram("chat Anyone for the crypt");
  await ada.sees("#toast", "Anyone for the crypt");
  await ada.page.click("#tabs .new");
  await ada.sees("#chat", "Anyone for the crypt");
  assert.doesNotMatch(await ada.textOf("#log"), /Anyone/);
});

test("an invitation is accepted with a click", async ({ game, open }) => {
  const bram = await game.terminal(`create Bram ${PASSWORD}`);
  const ada = await (await open()).create("Ada");
  await bram("group ada");
  await ada.page.click("#tabs [data-tab=company]");
  await ada.button("Join their group").click();
  await ada.sees("#company", /Bram.*leader/);
});

test("a screen reader is told a grid in words", async ({ open }) => {
  const ada = await open();
  await ada.page.check("#screen-reader");
  await ada.create("Ada");
  await ada.types("south", "Gate");
  await ada.types("crypt", /Ways: (north|east|south|west) \d/);
});

test("the day's board is seen without logging in", async ({ game, open }) => {
  const bram = await game.terminal(`create Bram ${PASSWORD}`);
  game.ctl("grant bram builder");
  for (const line of ["south", "daily", "spawn gold 77", "get all", "recall"]) await bram(line);
  await bram("yes", "Cardle Square");
  await (await open()).sees("#boards li", /Bram.*aided.*77/);
});

test("a run is watched from its link, but today's deal is not", async ({ game, open }) => {
  const ada = await (await open()).create("Ada");
  await ada.types("south", "Gate");
  await ada.types("descent", "steps fold away");
  await ada.button("Menu").click();
  await ada.button("Share this run").click();
  const friend = await open({ path: new URL(await ada.textOf("#sheet .address")).search });
  await friend.sees("#run", "Shuffle: 300");
  await ada.page.keyboard.type("wait\n");
  await friend.sees("#run", "Shuffle: 299");
  assert.deepEqual(await friend.latest("Tiles"), await ada.latest("Tiles"));
  assert.match(game.ctl("status"), /players: 1\n/);
  await friend.picture("watching");

  await ada.types("recall", "ends your run");
  await ada.types("yes", "Cardle Square");
  await ada.sees("#sheet", "Your run is over");
  await friend.sees("#log", "Ada's run is over");
  await ada.page.keyboard.type("south\n");
  await ada.sees("#place", "Gate");
  await ada.types("daily", "steps fold away");
  await friend.sees("#run", "today's deal, which stays a secret");
});
