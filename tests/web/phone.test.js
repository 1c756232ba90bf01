// A phone, 390 px wide, by touch alone.
import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { browserTests, IS_FIREFOX, pause, PHONE } from "./rig.js";

const test = browserTests();
/** Longer than the page takes two taps to be one gesture. */
const BETWEEN_TAPS_MS = 420;

// Playwright cannot yet give Firefox a touch screen.
async function tap(target, options) {
  await target[IS_FIREFOX ? "click" : "tap"](options);
  await pause(BETWEEN_TAPS_MS);
}

/** The names of the controls in sight that are under 44 px either way. */
const smallTargets = (tab) =>
  tab.page.evaluate(() =>
    [...document.querySelectorAll("button, a, input:not([type=checkbox]), label.tick")]
      .map((node) => [node.outerHTML, node.getBoundingClientRect()])
      .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 44)
      .map(([html]) => html),
  );

async function enterDaily(open, device = PHONE) {
  const friend = await open({ device });
  await tap(friend.page.locator("#guest"));
  await tap(friend.button("south"));
  await tap(friend.button("Daily"));
  await friend.sees("#sheet", "A guest's score goes on no board");
  await tap(friend.button("Go ahead"));
  await friend.sees("#run", "Depth: 1");
  return friend;
}

test("every target is at least 44 px, and nothing is wider than the screen", async ({ open }) => {
  assert.deepEqual(await smallTargets(await open({ device: PHONE })), []);
  const friend = await enterDaily(open);
  await friend.picture("phone-class");
  for (const opener of ["Here", "Pack", "Skills", "Quests", "Group", "Chat", "Menu"]) {
    await tap(friend.button(opener));
    await friend.picture(`phone-${opener}`);
    assert.deepEqual(await smallTargets(friend), [], opener);
    assert.equal(await friend.page.evaluate("document.documentElement.scrollWidth"), 390);
  }
});

test("the first hint is in sight", async ({ open }) => {
  const friend = await (await open({ device: PHONE })).asGuest();
  await pause(500);
  const hint = await friend.page.locator("#log .text > div", { hasText: "Hint:" }).boundingBox();
  const log = await friend.page.locator("#log").boundingBox();
  assert.ok(hint.y >= log.y && hint.y + hint.height <= log.y + log.height + 1);
  await friend.picture("phone-town");
});

test("help's table keeps its columns", async ({ open }) => {
  const friend = await (await open({ device: PHONE })).asGuest();
  await friend.types("help", "Talking:");
  const starts = await friend.page.locator("#log .row span", { hasText: "Talking:" }).evaluate((row) => {
    const range = new Range();
    range.selectNodeContents(row);
    range.setStart(row.firstChild, row.textContent.indexOf("say"));
    const lefts = new Map(
      [...range.getClientRects()].reverse().map(({ top, left }) => [top, Math.round(left)]),
    );
    return [...lefts.values()];
  });
  assert.ok(starts.length > 1);
  assert.ok(Math.max(...starts) - Math.min(...starts) <= 1, `the lines start at ${starts}`);
});

test("a long answer is shown from its start, in the map's place", async ({ open }) => {
  const friend = await (await open({ device: PHONE })).asGuest();
  await friend.types("help", "Talking:");
  await friend.button("More").waitFor();
  const command = await friend.page.locator("#log .command").last().boundingBox();
  const log = await friend.page.locator("#log").boundingBox();
  assert.ok(Math.abs(command.y - log.y) < 12);
  await friend.picture("phone-reading");
  await tap(friend.button("north"));
  await friend.sees("#place", "Warden's Yard");
  assert.ok((await friend.page.locator("#view").boundingBox()).height > 60);
});

test("a mistake under the Chat tab is shown", async ({ open }) => {
  const friend = await (await open({ device: PHONE })).asGuest();
  await tap(friend.button("Chat"));
  await friend.types("say hello", "You say");
  assert.equal(await friend.page.getAttribute("body", "data-tab"), "chat");
  await friend.types("hello there", "There is no command");
  assert.equal(await friend.page.getAttribute("body", "data-tab"), "story");
});

test("on its side, a phone shows all of a choice", async ({ open }) => {
  const friend = await enterDaily(open, { ...PHONE, viewport: { width: 700, height: 390 } });
  await friend.picture("phone-sideways");
  assert.ok(await friend.page.locator("#choice").evaluate((all) => all.scrollHeight <= all.clientHeight));
});

test("a guest is led to the form for a character", async ({ open }) => {
  const friend = await (await open({ device: PHONE })).asGuest();
  await tap(friend.button("Menu"));
  await tap(friend.button("Quit, and make a character"));
  await friend.button("Make this character").waitFor();
  await friend.picture("phone-door");
});

test("a maze of rooms has buttons to walk and explore it", async ({ open }) => {
  const friend = await (await open({ device: PHONE })).asGuest();
  await tap(friend.button("south"));
  await tap(friend.button("Hedge"));
  await tap(friend.button("Explore"));
  assert.ok((await friend.latest("Rooms")).rooms.length > 1);
  await friend.picture("phone-labyrinth");
});

test("a quest is followed in its tab", async ({ game, open }) => {
  game.write(
    "errand.toml",
    "[quests.cat]\nname = 'The Lost Cat'\ngiver = 'town:warden'\nsteps = [{ arrive = 'town:gate', text = 'Look at the gate.' }]",
  );
  game.ctl("reload");
  const friend = await (await open({ device: PHONE })).asGuest();
  await tap(friend.button("north"));
  await tap(friend.button("Here"));
  await tap(friend.button("Talk"));
  await tap(friend.button("Quests"));
  await friend.sees("#quests", /The Lost Cat.*Look at the gate/);
});

test(
  "the daily Descent is played to its second level, and given up",
  async ({ game, open }) => {
    // The day's deal differs in each world, so this one's is small, and its knight cannot lose.
    rmSync(join(game.folder, "zones/packs/descent.shipped"));
    cpSync("packs/descent", join(game.folder, "zones/packs/descent"), { recursive: true });
    const file = "packs/descent/descent.toml";
    const descent = game
      .read(file)
      .replace("size = [26, 8]", "size = [12, 5]")
      .replace("shuffle = 300", "shuffle = 9000");
    game.write(file, descent.replace(/(\[classes\.knight\][^]*?health = )"\d+"/, '$1"5000"'));
    game.ctl("reload");
    const friend = await enterDaily(open);
    await friend.sees("#health", "5000");
    await tap(friend.button(/^Poacher/));
    await friend.sees("#choice", "Your class is poacher");
    await tap(friend.button(/^Knight/));
    await tap(friend.button("Go on as knight"));

    const isOffered = async (label) =>
      (await friend.page.locator("#deeds button").allTextContents()).includes(label);
    const cards = friend.page.locator("#choice", { hasText: "Keep one" });
    for (let taps = 0; !(await cards.isVisible()); taps++) {
      assert.ok(taps < 300, "no stairs were reached");
      await friend.page.waitForFunction(
        () => !window.received.findLast(([name]) => name === "Moment")[1].busy,
      );
      for (const label of ["Go down", "Fight", "To the stairs", "Explore"]) {
        if (!(await isOffered(label))) continue;
        // The stairs may be in sight before a way to them is.
        if (label === "To the stairs" && /You know no way to ">"\.$/.test(await friend.textOf("#log")))
          continue;
        if (label === "Fight") await friend.picture("phone-fight");
        await tap(friend.button(label));
        break;
      }
    }
    await friend.picture("phone-cards");
    await tap(friend.page.locator(".option").first());
    await friend.sees("#run", "Depth: 2");

    await tap(friend.button("Menu"));
    await tap(friend.button("Go home"));
    await tap(friend.button("Yes"));
    await friend.sees("#sheet", /Your run is over.*Score/s);
    await friend.picture("phone-ending");
    await friend.sees("#place", "Cardle Square");
  },
  { tick_ms: 5 },
);
