// When a maze is dealt anew, its old picture is cut into cards, which turn over one after another.

/** @typedef {CanvasRenderingContext2D} Brush */

const SWEEP_MS = 650;
const TURN_MS = 350;
const CARD_BACK = "#3d6f7a";

/** @param {HTMLCanvasElement} canvas */
function copyOf({ width, height }) {
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Brush} */ (copy.getContext("2d"));
}

export class Shuffle {
  #startedAt = performance.now();
  #before;
  #after;

  /** @param {HTMLCanvasElement} canvas With the old picture still on it. */
  constructor(canvas) {
    this.#before = copyOf(canvas);
    this.#after = copyOf(canvas);
    this.#before.drawImage(canvas, 0, 0);
  }

  get isOver() {
    return performance.now() - this.#startedAt > SWEEP_MS + TURN_MS;
  }

  /**
   * @param {Brush} brush Of the canvas, which has just had the new picture drawn on it.
   * @param {number} side Of a card, in the canvas's own pixels.
   */
  paint(brush, side) {
    const { width, height } = brush.canvas;
    this.#after.clearRect(0, 0, width, height);
    this.#after.drawImage(brush.canvas, 0, 0);
    brush.resetTransform();
    brush.clearRect(0, 0, width, height);
    brush.fillStyle = CARD_BACK;
    const elapsed = performance.now() - this.#startedAt;
    for (let y = 0; y < height; y += side) {
      for (let x = 0; x < width; x += side) {
        const turned = Math.max(
          0,
          Math.min((elapsed - (SWEEP_MS * (x + y)) / (width + height)) / TURN_MS, 1),
        );
        const shown = side * Math.abs(Math.cos(turned * Math.PI));
        const left = x + (side - shown) / 2;
        brush.globalAlpha = Math.sin(turned * Math.PI) * 0.7;
        brush.fillRect(left, y + 1, shown, side - 2);
        brush.globalAlpha = 1;
        brush.drawImage(
          (turned < 0.5 ? this.#before : this.#after).canvas,
          x,
          y,
          side,
          side,
          left,
          y,
          shown,
          side,
        );
      }
    }
  }
}
