import { button, capitalized } from "./dom.js";
import { showSheet } from "./sheet.js";
import { say } from "./words.js";

/** @import { Deed } from "./messages" */
/** @import { Session } from "./session.js" */

/** Taps that are closer than this are one gesture. */
const GESTURE_MS = 400;

/** Gives the commands that clicks and taps stand for, and holds back those that nobody meant. */
export class Doer {
  #lastTap = { at: -Infinity, line: "", wasTaken: false };
  #isAwaitingAnswer = false;
  #session;
  #onGiven;
  #onUnfinished;

  /**
   * @param {Session} session
   * @param {(shown: string) => void} onGiven
   * @param {(line: string) => void} onUnfinished
   */
  constructor(session, onGiven, onUnfinished) {
    this.#session = session;
    this.#onGiven = onGiven;
    this.#onUnfinished = onUnfinished;
  }

  /** The server has ended a command, or the link is new. */
  answered() {
    this.#isAwaitingAnswer = false;
  }

  /**
   * @param {Deed} deed
   * @param {string} shown In the log, if anything is to be.
   * @returns {void}
   */
  give({ label, line, warning }, shown) {
    if (warning)
      return showSheet(capitalized(label), warning, [
        { label: say("page.go_ahead"), act: () => this.give({ label, line }, shown) },
      ]);
    if (line.endsWith(" ")) return this.#onUnfinished(line);
    if (!this.#session.send({ type: "click", text: line })) return;
    this.#isAwaitingAnswer = true;
    this.#onGiven(shown);
  }

  /**
   * The buttons change under one's finger. So a second tap in haste counts only if it repeats a deed that is
   * made for that, and no other is taken before the last has had its answer.
   * @param {Deed} deed
   * @param {string} shown
   */
  tap(deed, shown) {
    const last = this.#lastTap;
    const isInHaste = performance.now() - last.at < GESTURE_MS;
    const isMeant = deed.repeats
      ? !isInHaste || (last.wasTaken && last.line === deed.line)
      : !isInHaste && !this.#isAwaitingAnswer;
    this.#lastTap = { at: performance.now(), line: deed.line, wasTaken: isMeant };
    if (isMeant) this.give(deed, shown);
  }

  /** @param {Deed} deed */
  button(deed, className = "") {
    return button(deed.label, () => this.tap(deed, deed.label), className);
  }
}
