// The map's canvas: its camera and zoom, and what a pointer does on it.
import { byId } from "./dom.js";
import { deedAt, paintRooms } from "./room_painter.js";
import { Shuffle } from "./shuffle.js";
import { figureAt, nameOfTile, paintTiles } from "./tile_painter.js";

/** @import { Deed, Point, Rooms, Tiles } from "./messages" */

const TILE_SIZES = [8, 12, 16, 20, 24, 28, 36, 44, 56];
const USUAL_ZOOM = 5;
const LONG_PRESS_MS = 450;
/** A finger that moves further than this is dragging the map. */
const SLACK_PX = 10;
const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {object} Reactions
 * @property {(tiles: Tiles, cell: Point) => void} tappedCell
 * @property {(tiles: Tiles, cell: Point) => void} heldCell Or clicked with the other button.
 * @property {(deed: Deed) => void} tappedRoom
 */

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * Where on the screen the player's room goes, along one axis. What fits is put in the middle, and what does not
 * leaves no margin empty.
 * @param {number[]} bounds How far the graph reaches to each side of that room.
 * @param {number} room How much of it there is on the screen.
 */
function placeGraph([least, most], room) {
  return most - least <= room ? (room - least - most) / 2 : clamp(room / 2, room - most, -least);
}

export class MapView {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("map"));
  #brush = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  /** @type {Tiles | Rooms | null} */
  #scene = null;
  /** @type {Point} Where cell 0, 0 or the player's room is. */
  #origin = [0, 0];
  /** @type {Point} */
  #unit = [1, 1];
  /** @type {Point} */
  #size = [0, 0];
  #zoom = USUAL_ZOOM;
  /** @type {Shuffle | null} */
  #shuffle = null;
  #nextFrame = 0;
  #reactions;

  /** @param {Reactions | null} reactions Null for one who only watches. */
  constructor(reactions) {
    this.#reactions = reactions;
    new ResizeObserver(() => this.#resize()).observe(this.#canvas);
    byId("zoom-in").addEventListener("click", () => this.#zoomBy(1));
    byId("zoom-out").addEventListener("click", () => this.#zoomBy(-1));
    this.#canvas.addEventListener("pointerdown", (event) => this.#follow(event));
    this.#canvas.addEventListener("pointermove", (event) => this.#describe(event));
    // A tap's own click would land on whatever the tap has opened.
    for (const name of ["contextmenu", "touchend"])
      this.#canvas.addEventListener(name, (event) => event.preventDefault());
  }

  /** @param {Tiles | Rooms | null} scene */
  show(scene) {
    const isSameLevel = scene?.level === this.#scene?.level;
    const isDealtAnew = isSameLevel && scene?.deal !== this.#scene?.deal;
    if (isDealtAnew && !prefersCalm.matches && this.#canvas.width * this.#canvas.height > 0)
      this.#shuffle = new Shuffle(this.#canvas);
    this.#scene = scene;
    this.#aim(!isSameLevel);
    this.#paint();
  }

  #resize() {
    this.#size = [this.#canvas.clientWidth, this.#canvas.clientHeight];
    [this.#canvas.width, this.#canvas.height] = this.#size.map((side) => Math.round(side * devicePixelRatio));
    this.#aim(true);
    this.#paint();
  }

  /** @param {number} steps */
  #zoomBy(steps) {
    this.#zoom = clamp(this.#zoom + steps, 0, TILE_SIZES.length - 1);
    this.#aim(true);
    this.#paint();
  }

  /** @param {boolean} isAfresh */
  #aim(isAfresh) {
    if (this.#scene && "rows" in this.#scene) this.#aimAtTiles(this.#scene, isAfresh);
    else if (this.#scene) this.#aimAtRooms(this.#scene);
  }

  /**
   * The camera stays where it is until the player nears an edge. A show is seen whole.
   * @param {Tiles} tiles
   * @param {boolean} isAfresh
   */
  #aimAtTiles({ focus, rows, corner, figures }, isAfresh) {
    const isShow = !figures.some(({ kind }) => kind === "you") && this.#zoom === USUAL_ZOOM;
    const extent = [Math.max(...rows.map((row) => row.length)), rows.length];
    const fitting = Math.floor(Math.min(...extent.map((cells, axis) => this.#size[axis] / cells)));
    const size = isShow ? clamp(fitting, TILE_SIZES[0], TILE_SIZES[USUAL_ZOOM]) : TILE_SIZES[this.#zoom];
    this.#unit = [size, size];
    for (const axis of [0, 1]) {
      const room = this.#size[axis];
      const isWhole = isShow && extent[axis] * size <= room;
      const middle = isWhole ? corner[axis] + extent[axis] / 2 : focus[axis] + 0.5;
      const isNearEdge =
        Math.abs(this.#origin[axis] + middle * size - room / 2) > Math.max(room / 2 - 5 * size, 0);
      if (isAfresh || isWhole || isNearEdge) this.#origin[axis] = Math.round(room / 2 - middle * size);
    }
  }

  /** @param {Rooms} graph */
  #aimAtRooms({ rooms }) {
    const hasTitles = rooms.filter(({ title }) => title).length * 2 > rooms.length;
    const [least, most, shape] = hasTitles ? [22, 36, 2] : [11, 28, 1];
    // With a margin, for the ways out.
    const bounds = [0, 1].map((axis) => {
      const places = rooms.map(({ at }) => at[axis]);
      return [Math.min(...places) - 2, Math.max(...places) + 2];
    });
    const [across, down] = bounds.map(([from, to], axis) => this.#size[axis] / (to - from));
    const unit =
      (clamp(Math.min(across / shape, down), least, most) * TILE_SIZES[this.#zoom]) / TILE_SIZES[USUAL_ZOOM];
    this.#unit = [unit * shape, unit];
    for (const axis of [0, 1]) {
      this.#origin[axis] = placeGraph(
        bounds[axis].map((bound) => bound * this.#unit[axis]),
        this.#size[axis],
      );
    }
  }

  #paint() {
    const [brush, scene, origin, unit] = [this.#brush, this.#scene, this.#origin, this.#unit];
    const [width, height] = this.#size;
    brush.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    brush.clearRect(0, 0, width, height);
    Object.assign(brush, { textAlign: "center", textBaseline: "middle" });
    if (scene && "rows" in scene) paintTiles(brush, scene, { origin, size: unit[0], width, height });
    else if (scene) paintRooms(brush, scene, { origin, unit });

    if (this.#shuffle?.isOver || width * height === 0) this.#shuffle = null;
    this.#shuffle?.paint(brush, Math.round(48 * devicePixelRatio));
    cancelAnimationFrame(this.#nextFrame);
    if (this.#shuffle) this.#nextFrame = requestAnimationFrame(() => this.#paint());
    // For whatever drives the page from outside, since a canvas cannot be asked.
    Object.assign(this.#canvas.dataset, {
      origin: origin.join(),
      unit: unit.join(),
      dealing: String(this.#shuffle !== null),
    });
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #cellUnder({ offsetX, offsetY }) {
    return [
      Math.floor((offsetX - this.#origin[0]) / this.#unit[0]),
      Math.floor((offsetY - this.#origin[1]) / this.#unit[1]),
    ];
  }

  /** @param {PointerEvent} event */
  #describe(event) {
    const scene = this.#scene;
    if (!scene || !("rows" in scene)) return this.#canvas.removeAttribute("title");
    this.#canvas.title =
      figureAt(scene, this.#cellUnder(event))?.name ?? nameOfTile(scene, this.#cellUnder(event));
  }

  /**
   * @param {PointerEvent} press
   * @param {boolean} isHeld
   */
  #choose(press, isHeld) {
    const scene = this.#scene;
    if (!scene || !this.#reactions) return;
    if ("rows" in scene)
      return this.#reactions[isHeld ? "heldCell" : "tappedCell"](scene, this.#cellUnder(press));
    const deed = deedAt(scene, { origin: this.#origin, unit: this.#unit }, [press.offsetX, press.offsetY]);
    if (deed) this.#reactions.tappedRoom(deed);
  }

  /**
   * A press is a tap, a hold or a drag.
   * @param {PointerEvent} press
   */
  #follow(press) {
    const start = [...this.#origin];
    const gesture = new AbortController();
    const { signal } = gesture;
    let isDrag = false;
    const drag = (/** @type {PointerEvent} */ move) => {
      const moved = [move.clientX - press.clientX, move.clientY - press.clientY];
      isDrag ||= Math.hypot(...moved) > SLACK_PX;
      if (!isDrag) return;
      this.#origin = [Math.round(start[0] + moved[0]), Math.round(start[1] + moved[1])];
      this.#paint();
    };
    const release = (/** @type {PointerEvent} */ up) => {
      gesture.abort();
      const isHeld = press.button !== 0 || up.timeStamp - press.timeStamp > LONG_PRESS_MS;
      if (!isDrag) this.#choose(press, isHeld);
    };
    addEventListener("pointermove", drag, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", () => gesture.abort(), { signal });
  }
}
