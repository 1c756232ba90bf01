// What a tap on the map means.
import { PAD } from "./controls.js";
import { capitalized } from "./dom.js";
import { showSheet } from "./sheet.js";
import { figureAt, isOpen, nameOfTile, tileAt } from "./tile_painter.js";
import { directionName, lineFor, offers, say, wordsOf } from "./words.js";

/** @import { Point, Tiles } from "./messages" */
/** @import { Controls } from "./controls.js" */
/** @import { Doer } from "./doer.js" */
/** @import { Reactions } from "./map.js" */
/** @import { Panels } from "./panels.js" */
/** @import { Session } from "./session.js" */

/** @param {Point} cell */
const travelTo = ([x, y]) => ({ label: say("page.go_there"), line: lineFor("travel", `x${x}y${y}`) });

/**
 * A finger is wider than a passage, so a tap on a wall means the open cell beside it.
 * @param {Tiles} tiles
 * @param {Point} cell
 */
function openCellNear(tiles, [x, y]) {
  /** @type {Point[]} */
  const around = [[x, y], [x, y + 1], [x, y - 1], [x + 1, y], [x - 1, y]]; // prettier-ignore
  return around.find((cell) => isOpen(tileAt(tiles, cell)) && String(cell) !== String(tiles.focus));
}

/**
 * @param {{session: Session, doer: Doer, panels: Panels, controls: Controls}} page
 * @returns {Reactions}
 */
export function mapTaps({ session, doer, panels, controls }) {
  /** @type {Reactions["heldCell"]} */
  function heldCell(tiles, cell) {
    const figure = figureAt(tiles, cell);
    const entry = panels.entryInSight(figure?.key ?? "");
    const name = figure?.name ?? nameOfTile(tiles, cell);
    if (session.state !== "playing" || !name) return;
    if (entry) return panels.offerDeeds(entry);
    const deeds = [];
    if (figure?.kind === "you" && offers("score"))
      deeds.push({ label: say("page.score"), line: lineFor("score") });
    if (figure?.kind !== "you" && offers("travel")) deeds.push(travelTo(cell));
    const actions = deeds.map((deed) => ({ label: deed.label, act: () => doer.give(deed, "") }));
    showSheet(capitalized(name), "", controls.moment.watching ? [] : actions);
  }

  /** Stairs, or what lies underfoot, or else a turn's wait. */
  function actHere() {
    const { ways, deeds } = controls.moment;
    const takeAll = lineFor("get", wordsOf("parser.all")[0]);
    const deed =
      deeds.find(({ line }) => line === takeAll) ?? ways.find(({ label }) => label === directionName("down"));
    if (deed) doer.tap(deed, "");
    else if (offers("wait")) doer.tap({ label: "", line: lineFor("wait"), repeats: true }, "");
  }

  /** @type {Reactions["tappedCell"]} */
  function tappedCell(tiles, cell) {
    const figure = figureAt(tiles, cell);
    const entry = panels.entryInSight(figure?.key ?? "");
    if (controls.moment.watching || figure?.kind === "bystander" || figure?.kind === "player")
      return heldCell(tiles, cell);
    if (figure?.kind === "you") return actHere();
    if (figure?.kind === "foe" && entry) return doer.tap(entry.deeds[0], "");
    const goal = openCellNear(tiles, cell);
    if (!goal) return;
    const [across, down] = goal.map((place, axis) => place - tiles.focus[axis]);
    const isBeside = Math.max(Math.abs(across), Math.abs(down)) === 1 && (across === 0 || down === 0);
    if (isBeside) session.send({ type: "key", key: PAD[(down + 1) * 3 + across + 1].key });
    else if (offers("travel")) doer.tap(travelTo(goal), "");
  }

  return { tappedCell, heldCell, tappedRoom: (deed) => doer.tap(deed, deed.label) };
}
