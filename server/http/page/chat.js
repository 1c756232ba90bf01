// Speech, apart from the fight.
import { button, byId, colored } from "./dom.js";
import { Log } from "./log.js";
import { markTab } from "./panels.js";
import { lineFor, offers, onWords, say } from "./words.js";

/** @import { Spans } from "./messages" */

const TOAST_MS = 6000;
const CHANNELS = {
  say: "page.channel_say",
  chat: "page.channel_chat",
  newbie: "page.channel_newbie",
  reply: "page.channel_reply",
  gtell: "page.channel_group",
};

export class Chat {
  #log = new Log(byId("chat"));
  #toastTimer = 0;

  /** @param {(line: string) => void} begin */
  constructor(begin) {
    onWords(() => {
      const offered = Object.entries(CHANNELS).filter(([command]) => offers(command));
      byId("channels").replaceChildren(
        ...offered.map(([command, id]) => button(say(id), () => begin(lineFor(command, "")))),
      );
    });
  }

  /**
   * @param {Spans} spans
   * @param {boolean} isOnlyHere The story does not have it too.
   */
  add(spans, isOnlyHere) {
    this.#log.addText(spans);
    this.#log.settle();
    if (!isOnlyHere || !markTab("chat")) return;
    byId("toast").replaceChildren(...colored(spans));
    byId("toast").hidden = false;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST_MS);
  }

  clear() {
    this.#log.clear();
    byId("toast").replaceChildren();
    byId("toast").hidden = true;
  }
}
