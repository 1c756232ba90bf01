// The panels that scripts show. Their titles stand in a row under the log, and one at a time is unfolded.
import { button, byId, colored, element, plain, refill } from "./dom.js";
import { onWords, say } from "./words.js";

/** @import { Deed, Message, PanelContent, ScriptPanel } from "./messages" */
/** @import { Doer } from "./doer.js" */
/** @import { Session } from "./session.js" */

export class ScriptPanels {
  /** @type {Map<string, PanelContent>} In the order in which they were opened. */
  #open = new Map();
  /** @type {Set<string>} Those that have changed while they were folded. */
  #changed = new Set();
  /** The id of the one that is unfolded, if any is. */
  #unfolded = "";
  /** @type {PanelContent | undefined} */
  #drawn;
  /** @type {Set<string>} Those that were open before this link. They come back as they were left. */
  #openBefore = new Set();
  #unfoldedBefore = "";
  #session;
  #doer;
  #onAllClosed;

  /**
   * @param {Session} session
   * @param {Doer} doer
   * @param {() => void} onAllClosed Is to take the focus, which the last panel had.
   */
  constructor(session, doer, onAllClosed) {
    this.#session = session;
    this.#doer = doer;
    this.#onAllClosed = onAllClosed;
    byId("script-panels").addEventListener("keydown", (event) => {
      // Here the arrows scroll. Anywhere else they would walk, or recall a line.
      if (event.key === "Escape" || /^Arrow/.test(event.key)) event.stopPropagation();
      if (event.key === "Escape" && this.#unfolded) this.#close(this.#unfolded);
    });
    onWords(() => this.#draw());
  }

  /** @param {Message[]} messages That have just come, of every kind. */
  review(messages) {
    /** @type {ScriptPanel[]} */
    const panels = messages.filter(([name]) => name === "ScriptPanel").map(([, body]) => body);
    // A change takes the place of the panel that is being read only if the player's own command has asked for it.
    const isAnswer = messages.some(([name]) => name === "Done");
    const mayUnfold = isAnswer && this.#unfolded !== "" && panels.every(({ id }) => id !== this.#unfolded);
    for (const { id, content } of panels) {
      if (content) this.#take(id, content, mayUnfold);
      else this.#forget(id);
    }
    if (isAnswer || panels.length > 0) this.#openBefore.clear();
    if (panels.length > 0) this.#draw();
  }

  /** The link is new, so the server is about to send each panel that is still open. */
  awaitResending() {
    const [ids, unfolded] = [new Set(this.#open.keys()), this.#unfolded];
    this.clear();
    this.#openBefore = ids;
    this.#unfoldedBefore = unfolded;
  }

  clear() {
    for (const collection of [this.#open, this.#changed, this.#openBefore]) collection.clear();
    this.#unfolded = "";
    this.#draw();
  }

  /**
   * @param {string} id
   * @param {PanelContent} content
   * @param {boolean} mayUnfold
   */
  #take(id, content, mayUnfold) {
    if (this.#openBefore.has(id)) {
      if (id === this.#unfoldedBefore) this.#unfolded = id;
    } else if (!this.#open.has(id) || mayUnfold) {
      this.#unfolded = id;
    } else {
      this.#changed.add(id);
    }
    this.#open.set(id, content);
  }

  /** @param {string} id */
  #forget(id) {
    this.#open.delete(id);
    this.#changed.delete(id);
    if (this.#unfolded === id) this.#unfolded = "";
  }

  /** @param {string} id */
  #close(id) {
    if (!this.#session.send({ type: "close_panel", id })) return;
    this.#forget(id);
    this.#draw();
  }

  /** @param {string} id */
  #toggle(id) {
    this.#unfolded = this.#unfolded === id ? "" : id;
    byId("script-panel").scrollTop = 0;
    this.#draw();
  }

  #draw() {
    const box = byId("script-panels");
    const body = byId("script-panel");
    const hadFocus = box.contains(document.activeElement);
    const content = this.#open.get(this.#unfolded);
    this.#changed.delete(this.#unfolded);
    const titles = [...this.#open].map(([id, { title }]) => this.#title(id, title));
    refill(byId("script-panel-titles"), titles);
    if (content !== this.#drawn) refill(body, content ? this.#parts(content) : []);
    if (content && content.title !== this.#drawn?.title) {
      body.scrollTop = 0;
      box.querySelector("[aria-expanded=true]")?.parentElement?.scrollIntoView({ block: "nearest" });
    }
    this.#drawn = content;
    body.setAttribute("aria-label", content?.title ?? "");
    body.hidden = !content;
    box.hidden = this.#open.size === 0;
    document.body.classList.toggle("has-panel", Boolean(content));
    if (!hadFocus) return;
    if (box.hidden) this.#onAllClosed();
    else if (!box.contains(document.activeElement) || (document.activeElement === body && !content))
      box.querySelector("button")?.focus();
  }

  /**
   * @param {string} id
   * @param {string} title
   */
  #title(id, title) {
    const toggle = button(title, () => this.#toggle(id), "title");
    toggle.setAttribute("aria-expanded", String(id === this.#unfolded));
    toggle.setAttribute("aria-controls", "script-panel");
    if (this.#changed.has(id)) {
      toggle.classList.add("new");
      toggle.setAttribute("aria-label", say("page.panel_changed", { title }));
    }
    const close = button("×", () => this.#close(id), "quiet");
    close.setAttribute("aria-label", say("page.close_panel", { title }));
    return element("div", "", toggle, close);
  }

  /** @param {PanelContent} content */
  #parts({ lines, rows, deeds }) {
    const items = rows.map((row) => {
      const about = element("div", "about", element("p", "", ...colored(row.text)));
      if (plain(row.detail)) about.append(element("p", "note", ...colored(row.detail)));
      return element("li", "", about, ...this.#buttons(row.deeds, plain(row.text)));
    });
    return [
      ...lines.map((line) => element("p", "", ...colored(line))),
      ...(items.length > 0 ? [element("ul", "", ...items)] : []),
      ...this.#buttons(deeds, ""),
    ];
  }

  /**
   * The log shows the command itself, since a script chooses the label.
   * @param {Deed[]} deeds
   * @param {string} name Of their row, which tells one row's button from the next for a screen reader.
   */
  #buttons(deeds, name) {
    const buttons = deeds.map((deed) => {
      const node = button(deed.label, () => this.#doer.tap(deed, deed.line));
      if (name) node.setAttribute("aria-label", say("page.deed_on_entry", { deed: deed.label, name }));
      return node;
    });
    return buttons.length > 0 ? [element("div", "deeds", ...buttons)] : [];
  }
}
