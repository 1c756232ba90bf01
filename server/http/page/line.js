// The input line. It owns the keyboard: wherever the focus is, what is typed comes here.
import { byId, dialogById, inputById } from "./dom.js";
import { isWordFor, lineFor, offers, onWords, say } from "./words.js";

/** @import { Session } from "./session.js" */

const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];
/** With single keys on, each of these begins a command. */
const BEGINNINGS = new Map([
  ["w", "wear"], ["d", "drop"], ["a", "use"], ["z", "cast"], ["'", "say"],
  ["T", "travel"], ["F", "throw"], ["R", "remove"], ["X", "examine"],
]); // prettier-ignore
const HOLDS_A_PASSWORD = /^\s*(passw\S*|setpass\S*\s+\S+)\s/i;
const hasKeyboard = matchMedia("(pointer: fine)");

/** @param {string} text */
function holdsAPassword(text) {
  const [first, ...rest] = text.trimStart().split(/\s+/);
  if (isWordFor("password", first)) return rest.length > 0;
  if (isWordFor("setpassword", first)) return rest.length > 1;
  return HOLDS_A_PASSWORD.test(text);
}

/**
 * Why the server would not take that line, or nothing.
 * @param {Session} session
 * @param {string} text
 */
export function faultInLine(session, text) {
  const bytes = new TextEncoder().encode(text).length;
  const most = session.welcome?.line_bytes ?? Infinity;
  return bytes > most ? say("page.line_too_long", { bytes, most }) : "";
}

/**
 * @typedef {object} Reactions
 * @property {(line: string) => void} sent
 * @property {(command: string) => void} begun By a single key.
 * @property {() => void} askedForKeys
 * @property {(text: string) => void} remark
 */

export class Line {
  #input = inputById("line");
  /** @type {string[]} */
  #history = [];
  #historyAt = 0;
  #isOnGrid = false;
  #wantsKeys = false;
  #typesOneLine = false;
  #session;
  #reactions;

  /**
   * @param {Session} session
   * @param {Reactions} reactions
   */
  constructor(session, reactions) {
    this.#session = session;
    this.#reactions = reactions;
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.#input.addEventListener("input", () => this.#show());
    onWords(() => this.#show());
    document.addEventListener("keydown", (event) => this.#takeKey(event));
    document.addEventListener("paste", () => this.#isListening() && this.#input.focus());
    // A click presses a button without giving it the keyboard.
    byId("game").addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button, canvas")) event.preventDefault();
    });
  }

  /** @param {boolean} isOnGrid */
  set isOnGrid(isOnGrid) {
    this.#isOnGrid = isOnGrid;
    this.#show();
  }

  /** @param {boolean} wantsKeys */
  set wantsKeys(wantsKeys) {
    this.#wantsKeys = wantsKeys;
    this.#show();
  }

  /** On a phone it would bring up the keyboard, so there it waits to be tapped. */
  focus() {
    if (hasKeyboard.matches) this.#input.focus();
  }

  /** @param {string} text For the player to finish. */
  begin(text) {
    this.#put(text);
    this.#input.focus();
  }

  /** A command that a single key began has been given by a click instead. */
  dropBeginning() {
    if ([...BEGINNINGS.values()].some((command) => lineFor(command, "") === this.#input.value)) this.#put("");
  }

  /** Empties the line, and returns what was in it. */
  take() {
    const text = this.#input.value;
    this.#put("");
    return text;
  }

  /** @param {string} command As the server echoed it, so it holds no password. */
  remember(command) {
    if (command && this.#history.at(-1) !== command) this.#history.push(command);
    this.#historyAt = this.#history.length;
  }

  clear() {
    this.#history = [];
    this.#historyAt = 0;
    this.#wantsKeys = false;
    this.#put("");
  }

  get #takesSingleKeys() {
    return this.#wantsKeys && this.#isOnGrid && !this.#typesOneLine && this.#input.value === "";
  }

  #isListening() {
    const isAnswering = byId("question").contains(document.activeElement);
    return !byId("game").hidden && !dialogById("secret").open && !isAnswering;
  }

  /** @param {string} text */
  #put(text) {
    this.#input.value = text;
    this.#show();
  }

  #show() {
    this.#input.classList.toggle("masked", holdsAPassword(this.#input.value));
    const hint = this.#isOnGrid && hasKeyboard.matches ? say("page.hint_on_grid") : say("page.hint");
    this.#input.placeholder = this.#takesSingleKeys ? say("page.hint_with_keys") : hint;
  }

  #submit() {
    const text = this.#input.value;
    const fault = faultInLine(this.#session, text);
    if (fault) return this.#reactions.remark(fault);
    if (!this.#session.send({ type: "line", text })) return this.#reactions.remark(say("page.line_not_sent"));
    this.#typesOneLine = false;
    this.#put("");
    this.#reactions.sent(text);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const isCharacter = [...event.key].length === 1;
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!this.#isListening() || isShortcut || event.isComposing) return;
    const isOnControl = event.target instanceof Element && event.target.matches("button, a");
    if (isOnControl && (event.key === " " || event.key === "Enter")) return;
    if (dialogById("sheet").open && !isCharacter) return;
    dialogById("sheet").close();

    if (ARROWS.includes(event.key)) return this.#takeArrow(event);
    if (event.key === "Escape") return this.#escape();
    if (isCharacter && this.#takesSingleKeys) {
      event.preventDefault();
      return this.#takeSingleKey(event.key);
    }
    if (isCharacter || event.key === "Backspace" || event.key === "Enter") this.#input.focus();
  }

  /** @param {KeyboardEvent} event */
  #takeArrow(event) {
    if (this.#isOnGrid && this.#input.value === "" && !event.shiftKey) {
      this.#session.send({ type: "key", key: event.key });
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      const step = event.key === "ArrowUp" ? -1 : 1;
      this.#historyAt = Math.max(0, Math.min(this.#history.length, this.#historyAt + step));
      this.begin(this.#history[this.#historyAt] ?? "");
    } else {
      return;
    }
    event.preventDefault();
  }

  #escape() {
    if (this.#takesSingleKeys) this.#wantsKeys = false;
    this.#typesOneLine = false;
    this.#put("");
  }

  /** @param {string} key */
  #takeSingleKey(key) {
    const command = BEGINNINGS.get(key);
    if (command) {
      if (!offers(command)) return;
      this.begin(lineFor(command, ""));
      this.#reactions.begun(command);
    } else if (key === ":") {
      this.#typesOneLine = true;
      this.begin("");
    } else if (key === "q") {
      this.wantsKeys = false;
    } else if (key === "?") {
      this.#reactions.askedForKeys();
    } else {
      this.#session.send({ type: "key", key });
    }
  }
}
