// The first login of a player who was moved from a tbaMUD game.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM } from "./game.js";
import { browserTests } from "./rig.js";

const test = browserTests();

const WHOLE_PASSWORD = "tidewater-eels";
/** What DES makes of its first eight characters. */
const OLD_HASH = "Ad1bPy5LdKmuo";

/** Puts an imported world in the game's place, with Ada as its only character. */
async function moveAdaInto(game) {
  await game.stop();
  const [zones, data, lib] = ["zones", "data", "lib"].map((name) => join(game.folder, name));
  for (const folder of [zones, data]) rmSync(folder, { recursive: true });
  mkdirSync(join(lib, "plrfiles/A-E"), { recursive: true });
  writeFileSync(
    join(lib, "plrfiles/A-E/ada.plr"),
    `Name: Ada\nPass: ${OLD_HASH}\nId  : 1\nLevl: 5\nHit : 20/20\n`,
  );
  const runImport = (...words) => execFileSync(PROGRAM, ["import", ...words], { stdio: "pipe" });
  runImport("circle", "tests/fixtures/duels", "--out", zones);
  runImport("circle-players", lib, "--zones", zones, "--data", data);
  await game.start();
}

test("an old password is confirmed in the form, and a slip locks nobody out", async ({ game, open }) => {
  await moveAdaInto(game);
  const ada = await open();
  for (const password of ["tidewater-eesl", WHOLE_PASSWORD]) {
    await ada.logIn("Ada", password);
    await ada.sees("#door-news", "please type your whole password again");
  }
  await ada.logIn("Ada", WHOLE_PASSWORD);
  await ada.sees("#log", "Welcome back, Ada.");

  const other = await open();
  await other.logIn("Ada", "tidewater-eesl");
  await other.sees("#door-news", "Wrong password.");
});
