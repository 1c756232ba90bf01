// On a phone the log has few lines, so a long answer takes the map's place until the player goes on.
import { byId } from "./dom.js";
import { isNarrow } from "./panels.js";
import { say } from "./words.js";

/** @import { Log } from "./log.js" */
/** @import { Message } from "./messages" */

export class Reading {
  #awaitsAnswer = false;
  #health = 0;
  #log;

  /** @param {Log} log */
  constructor(log) {
    this.#log = log;
    byId("read-on").addEventListener("click", () => this.#turnPage());
    byId("log").addEventListener("scroll", () => this.#showButton());
  }

  /** A command has been put in the log. */
  begin() {
    this.end();
    this.#awaitsAnswer = true;
  }

  end() {
    if (!this.#isOn) return;
    document.body.classList.remove("reading");
    byId("read-on").hidden = true;
    this.#log.follow();
  }

  /** @param {Message[]} messages That have just been shown. */
  review(messages) {
    const bodyOf = (/** @type {string} */ wanted) => messages.findLast(([name]) => name === wanted)?.[1];
    const health = bodyOf("Char.Vitals")?.hp ?? this.#health;
    const isEventful = health < this.#health || bodyOf("Tiles") !== undefined;
    const isAnswer = this.#awaitsAnswer && bodyOf("Done") !== undefined;
    this.#health = health;
    this.#awaitsAnswer &&= !isAnswer && !isEventful;
    if (isEventful) return this.end();
    if (!isAnswer || !isNarrow.matches || !this.#log.overflows) return;
    document.body.classList.add("reading");
    this.#log.showStartOfAnswer();
    this.#showButton();
  }

  get #isOn() {
    return document.body.classList.contains("reading");
  }

  get #isAtEnd() {
    const { scrollTop, scrollHeight, clientHeight } = byId("log");
    return scrollHeight - scrollTop - clientHeight < 8;
  }

  #showButton() {
    byId("read-on").hidden = !this.#isOn;
    byId("read-on").textContent = this.#isAtEnd ? say("page.back_to_map") : say("page.more");
  }

  #turnPage() {
    if (this.#isAtEnd) this.end();
    else byId("log").scrollBy(0, byId("log").clientHeight * 0.8);
  }
}
