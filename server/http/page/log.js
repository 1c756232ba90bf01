import { colored, element, plain } from "./dom.js";

/** @import { Spans } from "./messages" */

const MOST_LINES = 1500;
const WIDEST_LABEL = 16;

/**
 * Spans, cut at each line feed.
 * @param {Spans} spans
 */
function linesOf(spans) {
  /** @type {Spans[]} */
  const lines = [[""]];
  spans.forEach((text, index) => {
    if (index % 2 === 1) return;
    text.split("\n").forEach((part, number) => {
      if (number > 0) lines.push([""]);
      lines[lines.length - 1].push(spans[index - 1] ?? "", part);
    });
  });
  return lines;
}

/**
 * An indented line is a row of a table. It wraps under its last column, so that a narrow screen keeps the table.
 * @param {Spans} spans
 */
function lineView(spans) {
  const text = plain(spans);
  const node = element("div", "", ...colored(spans));
  const indent = /^ */.exec(text)?.[0].length ?? 0;
  if (indent === 0) return node;
  const label = /^ +\S.*? {2,}/.exec(text)?.[0].length ?? Infinity;
  node.style.setProperty("--hang", `${label <= WIDEST_LABEL ? label : indent + 2}ch`);
  node.className = "row";
  return node;
}

/** Lines that scroll. It stays at its end, whatever happens to its size, unless the reader has scrolled back. */
export class Log {
  #node;
  #follows = true;
  /** @type {HTMLElement | null} */
  #lastCommand = null;

  /** @param {HTMLElement} node */
  constructor(node) {
    this.#node = node;
    let lastTop = 0;
    node.addEventListener("scroll", () => {
      const isAtEnd = node.scrollHeight - node.scrollTop - node.clientHeight < 30;
      if (isAtEnd || node.scrollTop < lastTop) this.#follows = isAtEnd;
      lastTop = node.scrollTop;
    });
    new ResizeObserver(() => this.settle()).observe(node);
  }

  /** @param {Spans} spans */
  addText(spans) {
    this.#add(element("div", "text", ...linesOf(spans).map(lineView)));
  }

  /** @param {Spans[]} rows */
  addPicture(rows) {
    this.#add(element("pre", "", ...rows.flatMap((row) => [...colored(row), "\n"])));
  }

  /** @param {string} command */
  addCommand(command) {
    this.#lastCommand = element("div", "command", `› ${command}`);
    this.#add(this.#lastCommand);
    this.#follows = true;
  }

  /** @param {string} text What the page has to say for itself. */
  addRemark(text) {
    this.#add(element("div", "remark", text));
    this.#follows = true;
    this.settle();
  }

  /** Whether all since the last command is too long to be seen at once. */
  get overflows() {
    return this.#topOfAnswer() < this.#node.scrollHeight - this.#node.clientHeight - 1;
  }

  /** Stays at the last command, until `follow`. */
  showStartOfAnswer() {
    this.#follows = !this.overflows;
    this.#node.scrollTop = this.#topOfAnswer();
  }

  follow() {
    this.#follows = true;
    this.settle();
  }

  /** After adding. */
  settle() {
    if (this.#follows) this.#node.scrollTop = this.#node.scrollHeight;
  }

  clear() {
    this.#node.replaceChildren();
  }

  #topOfAnswer() {
    if (!this.#lastCommand?.isConnected) return Infinity;
    return (
      this.#lastCommand.getBoundingClientRect().top -
      this.#node.getBoundingClientRect().top +
      this.#node.scrollTop
    );
  }

  /** @param {HTMLElement} entry */
  #add(entry) {
    this.#node.append(entry);
    if (this.#node.childElementCount > MOST_LINES) this.#node.firstElementChild?.remove();
  }
}
