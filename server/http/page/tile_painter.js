// Draws a grid: what is in sight in warm light, and what is remembered in cold.
import { ACCENT, FONT, GROUND, inkOf } from "./palette.js";
import { say } from "./words.js";

/** @import { Figure, Point, Tiles } from "./messages" */
/** @typedef {CanvasRenderingContext2D} Brush */
/** @typedef {{origin: Point, size: number, width: number, height: number}} Frame Where cell 0, 0 is, and how large. */

const WALL = "X";
const SMALLEST_LEGIBLE_TILE = 16;
const LOOKS = {
  lit: {
    floor: "#4a4034",
    check: "#453b30",
    passage: "#3b352e",
    wall: "#9a8667",
    face: "#5e503c",
    door: "#c98f3f",
  },
  remembered: {
    floor: "#1c2331",
    check: "#1a212e",
    passage: "#1d2533",
    wall: "#39455c",
    face: "#262f41",
    door: "#7d6a4b",
  },
};
const NAMES = new Map([
  ["<", "page.tile_stairs_up"],
  [">", "page.tile_stairs_down"],
  ["+", "page.tile_doorway"],
  ["D", "page.tile_closed_door"],
  ["=", "page.tile_locked_door"],
]);

/**
 * A blank, for what is unknown.
 * @param {Tiles} tiles
 * @param {Point} cell
 */
export const tileAt = ({ rows, corner }, [x, y]) => rows[y - corner[1]]?.[x - corner[0]] ?? " ";

/** @param {string} tile */
export const isOpen = (tile) => tile !== " " && tile !== WALL;

/**
 * @param {Tiles} tiles
 * @param {string} tile
 */
const terrainOf = (tiles, tile) => tiles.terrain[tile.charCodeAt(0) - "a".charCodeAt(0)];

/**
 * @param {Tiles} tiles
 * @param {Point} cell
 */
export function nameOfTile(tiles, cell) {
  const tile = tileAt(tiles, cell);
  const id = NAMES.get(tile);
  return terrainOf(tiles, tile)?.name ?? (id ? say(id) : "");
}

/**
 * The one on top.
 * @param {Tiles} tiles
 * @param {Point} cell
 */
export const figureAt = (tiles, [x, y]) =>
  tiles.figures.findLast(({ at, glyphs }) => at[1] === y && x >= at[0] && x < at[0] + glyphs.length);

/**
 * @param {Brush} brush
 * @param {string} tile
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function paintStairs(brush, tile, x, y, size) {
  brush.fillStyle = GROUND;
  brush.fillRect(x + size * 0.08, y + size * 0.08, size * 0.84, size * 0.84);
  brush.fillStyle = inkOf("bright_cyan");
  for (let step = 0; step < 3; step++) {
    const width = size * (0.7 - 0.2 * (tile === ">" ? step : 2 - step));
    brush.fillRect(x + (size - width) / 2, y + size * (0.18 + step * 0.24), width, size * 0.15);
  }
}

/**
 * @param {Brush} brush
 * @param {string} tile
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function paintDoor(brush, tile, x, y, size) {
  const inset = size * 0.16;
  if (tile === "+") {
    brush.strokeStyle = brush.fillStyle;
    brush.lineWidth = Math.max(size / 14, 1);
    return brush.strokeRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset);
  }
  brush.fillRect(x + inset / 2, y + inset / 2, size - inset, size - inset);
  brush.fillStyle = tile === "=" ? "#b3261e" : GROUND;
  brush.fillRect(x + size * 0.42, y + size * 0.35, size * 0.16, size * 0.3);
}

/**
 * @param {Brush} brush
 * @param {Tiles} tiles
 * @param {Frame} frame
 * @param {Point} cell
 */
function paintTile(brush, tiles, { origin, size }, cell) {
  const tile = tileAt(tiles, cell);
  if (tile === " ") return;
  const [x, y] = [origin[0] + cell[0] * size, origin[1] + cell[1] * size];
  const isLit = tiles.light[cell[1] - tiles.corner[1]][cell[0] - tiles.corner[0]] === "*";
  const look = isLit ? LOOKS.lit : LOOKS.remembered;
  const floor = (cell[0] + cell[1]) % 2 === 0 ? look.floor : look.check;
  brush.fillStyle = tile === WALL ? look.wall : tile === "#" ? look.passage : floor;
  brush.fillRect(x, y, size, size);

  const terrain = terrainOf(tiles, tile);
  if (tile === WALL && tileAt(tiles, [cell[0], cell[1] + 1]) !== WALL) {
    brush.fillStyle = look.face;
    brush.fillRect(x, y + Math.round(size * 0.62), size, size - Math.round(size * 0.62));
  } else if (tile === "<" || tile === ">") {
    paintStairs(brush, tile, x, y, size);
  } else if (NAMES.has(tile)) {
    brush.fillStyle = look.door;
    paintDoor(brush, tile, x, y, size);
  } else if (terrain) {
    brush.fillStyle = inkOf(terrain.color);
    brush.globalAlpha = isLit ? 0.3 : 0.12;
    brush.fillRect(x, y, size, size);
    brush.globalAlpha = isLit ? 0.9 : 0.4;
    if (size >= SMALLEST_LEGIBLE_TILE) brush.fillText(terrain.glyph, x + size / 2, y + size * 0.54);
    brush.globalAlpha = 1;
  }
}

/**
 * A creature is a token, and a thing lies flat.
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {Figure} figure
 */
function paintFigure(brush, { origin, size }, { kind, at, glyphs, color, health }) {
  const [x, y] = [origin[0] + at[0] * size, origin[1] + at[1] * size];
  const width = size * glyphs.length;
  const isCreature = kind !== "thing" && kind !== "remembered";
  if (isCreature) {
    brush.beginPath();
    brush.roundRect(
      x + size * 0.06,
      y + size * 0.06,
      width - size * 0.12,
      size * 0.88,
      kind === "foe" ? size * 0.2 : size,
    );
    brush.fillStyle = kind === "you" ? ACCENT : kind === "foe" ? "#3a1416" : "#14261b";
    brush.strokeStyle = kind === "you" ? "#fff4d6" : kind === "foe" ? inkOf("red") : inkOf("green");
    brush.lineWidth = Math.max(size / 18, 1);
    brush.fill();
    brush.stroke();
  }
  brush.globalAlpha = kind === "remembered" ? 0.55 : 1;
  brush.fillStyle = kind === "you" ? GROUND : inkOf(color);
  [...glyphs].forEach((glyph, index) => brush.fillText(glyph, x + size * (index + 0.5), y + size * 0.53));
  brush.globalAlpha = 1;
  if (!isCreature || health >= 4) return;
  brush.fillStyle = GROUND;
  brush.fillRect(x, y + size * 0.86, width, size * 0.14);
  brush.fillStyle = inkOf(health >= 2 ? "yellow" : "red");
  brush.fillRect(x, y + size * 0.88, (width * (health + 0.5)) / 4, size * 0.1);
}

/**
 * A foe that is in sight, but not on the screen, is marked at the nearest edge.
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {Figure} foe
 */
function pointToFoe(brush, { origin, size, width, height }, { at }) {
  const MARGIN = 10;
  const [x, y] = at.map((cell, axis) => origin[axis] + (cell + 0.5) * size);
  if (x > 0 && x < width && y > 0 && y < height) return;
  const [edgeX, edgeY] = [
    Math.max(MARGIN, Math.min(x, width - MARGIN)),
    Math.max(MARGIN, Math.min(y, height - MARGIN)),
  ];
  brush.save();
  brush.translate(edgeX, edgeY);
  brush.rotate(Math.atan2(y - edgeY, x - edgeX));
  brush.fillStyle = inkOf("bright_red");
  brush.fill(new Path2D("M9 0L-6 -9L-6 9Z"));
  brush.restore();
}

/**
 * @param {Brush} brush
 * @param {Tiles} tiles
 * @param {Frame} frame
 */
export function paintTiles(brush, tiles, frame) {
  const { origin, size, width, height } = frame;
  brush.font = `bold ${Math.round(size * 0.66)}px ${FONT}`;
  for (let y = Math.floor(-origin[1] / size); origin[1] + y * size < height; y++) {
    for (let x = Math.floor(-origin[0] / size); origin[0] + x * size < width; x++)
      paintTile(brush, tiles, frame, [x, y]);
  }

  const [x, y] = tiles.focus.map((cell, axis) => origin[axis] + (cell + 0.5) * size);
  const reach = size * 5;
  const glow = brush.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0, "#ffbe5a38");
  glow.addColorStop(1, "#ffbe5a00");
  brush.fillStyle = glow;
  brush.globalCompositeOperation = "source-atop";
  brush.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  brush.globalCompositeOperation = "source-over";
  for (const figure of tiles.figures) paintFigure(brush, frame, figure);
  for (const figure of tiles.figures) if (figure.kind === "foe") pointToFoe(brush, frame, figure);
}
