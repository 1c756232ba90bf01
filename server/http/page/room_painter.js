// Draws the rooms that have been visited, as a graph.
import { ACCENT, GROUND, inkOf } from "./palette.js";
import { lineFor, offers, say, withoutGo, wordsOf } from "./words.js";

/** @import { Point, Rooms } from "./messages" */
/** @typedef {CanvasRenderingContext2D} Brush */
/** @typedef {{origin: Point, unit: Point}} Frame Where the player's room is, and half the way to the next. */

const LINE = "#5a6a88";
const LEAST_WIDTH_FOR_TITLES = 64;
const MARKS = new Map([["<", "▲"], [">", "▼"], ["+", "✦"]]); // prettier-ignore

/**
 * @param {Frame} frame
 * @param {Point} at
 * @returns {Point}
 */
const pixelOf = ({ origin, unit }, [x, y]) => [origin[0] + x * unit[0], origin[1] + y * unit[1]];

/**
 * The command for a tap on a room, or on a way out of the player's own. Nothing if it hit neither.
 * @param {Rooms} graph
 * @param {Frame} frame
 * @param {Point} pixel
 */
export function deedAt({ rooms, links }, frame, pixel) {
  /** @param {Point} at */
  const isHit = (at) =>
    pixelOf(frame, at).every((middle, axis) => Math.abs(middle - pixel[axis]) <= frame.unit[axis]);
  const way = links.find(({ line, to }) => line && isHit(to));
  if (way) return { label: withoutGo(way.line), line: way.line };
  const room = rooms.find(({ at }) => isHit(at));
  if (!room) return undefined;
  const { title, line } = room;
  if (line === lineFor("look")) return offers("look") ? { label: line, line } : undefined;
  return offers("travel") ? { label: say("page.travel_to", { room: title }), line } : undefined;
}

/**
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {Rooms["links"][0]} link
 */
function paintLink(brush, frame, { kind, from, to, line }) {
  const start = pixelOf(frame, from);
  const reach = kind === "known" || kind === "named" ? 1 : line ? 0.8 : 0.55;
  const [x, y] = pixelOf(frame, to).map((end, axis) => start[axis] + (end - start[axis]) * reach);
  brush.strokeStyle = brush.fillStyle = kind === "shut" ? inkOf("red") : line ? ACCENT : LINE;
  brush.lineWidth = Math.min(frame.unit[1] / 5, 3);
  brush.setLineDash(kind === "named" ? [4, 5] : []);
  brush.beginPath();
  brush.moveTo(...start);
  brush.lineTo(x, y);
  brush.stroke();
  brush.setLineDash([]);
  if (reach === 1) return;
  brush.beginPath();
  brush.arc(x, y, Math.min(frame.unit[1] / (line ? 3 : 5), line ? 7 : 4), 0, 2 * Math.PI);
  brush.fill();
}

/**
 * @param {Brush} brush
 * @param {string} title
 * @param {number} width
 */
function inTwoLines(brush, title, width) {
  const lines = [""];
  const words = title.split(" ");
  if (words.length > 1 && wordsOf("page.articles_left_off_map").includes(words[0].toLowerCase()))
    words.shift();
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (longer === word || brush.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > 2 ? [lines[0], `${lines[1]}…`] : lines;
}

/**
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {Rooms["rooms"][0]} room
 * @param {boolean} isHere
 */
function paintRoom(brush, frame, { at, title, marks }, isHere) {
  const [x, y] = pixelOf(frame, at);
  const [width, height] = [frame.unit[0] * (frame.unit[0] > frame.unit[1] ? 1.6 : 1.3), frame.unit[1] * 1.3];
  brush.beginPath();
  brush.roundRect(x - width / 2, y - height / 2, width, height, Math.min(height / 4, 8));
  brush.fillStyle = isHere ? ACCENT : "#232c3d";
  brush.strokeStyle = isHere ? "#fff4d6" : LINE;
  brush.lineWidth = 1.5;
  brush.fill();
  brush.stroke();

  const hasTitle = title !== "" && width >= LEAST_WIDTH_FOR_TITLES;
  brush.fillStyle = isHere ? GROUND : inkOf("plain");
  brush.font = `${isHere ? 600 : 400} 12px system-ui, sans-serif`;
  const lines = hasTitle ? inTwoLines(brush, title, width - 8) : [];
  lines.forEach((line, index) =>
    brush.fillText(line, x, y + (index - (lines.length - 1) / 2) * 13, width - 6),
  );
  const signs = [...marks].map((mark) => MARKS.get(mark)).join("");
  brush.fillStyle = isHere && !hasTitle ? GROUND : inkOf("bright_cyan");
  brush.font = "10px system-ui, sans-serif";
  brush.fillText(signs, hasTitle ? x + width / 2 - 6 : x, hasTitle ? y - height / 2 - 5 : y);
}

/**
 * @param {Brush} brush
 * @param {Rooms} graph
 * @param {Frame} frame
 */
export function paintRooms(brush, { rooms, links }, frame) {
  for (const link of links.toReversed()) paintLink(brush, frame, link);
  rooms.forEach((room, index) => paintRoom(brush, frame, room, index === 0));
}
