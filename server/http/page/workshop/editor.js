import { byId, element } from "../dom.js";

/** @import { Diagnostic } from "./types" */

const MODES = new Map([["toml", "toml"], ["lua", "lua"], ["play", "play"]]); // prettier-ignore

CodeMirror.defineMode("play", () => ({
  token(stream) {
    if (stream.sol() && stream.match(/^\s*#.*/)) return "comment";
    if (stream.sol() && stream.match(/^\s*(seed|start|wait|restart)\b/)) return "keyword";
    if (stream.sol() && stream.match(/^\s*\w+/)) return "atom";
    if (stream.match(/^ (reads|does not read|types|has|is at|joins)\b/)) return "keyword";
    if (stream.match(/^[:>].*/)) return "string";
    stream.next();
    return null;
  },
}));

export class Editor {
  #mirror = CodeMirror(byId("editor"), {
    lineNumbers: true,
    lineWrapping: true,
    indentUnit: 2,
    screenReaderLabel: "The file's text",
    // So that the keyboard can leave it.
    extraKeys: { Tab: false, "Shift-Tab": false },
  });
  /** @type {{clear(): void}[]} */
  #marks = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#mirror.on("changes", onChange);
  }

  get text() {
    return this.#mirror.getValue();
  }

  /** It can be undone like typing. */
  set text(text) {
    if (text !== this.text)
      this.#mirror.replaceRange(text, { line: 0, ch: 0 }, { line: this.#mirror.lineCount(), ch: 0 });
  }

  /**
   * @param {string} file
   * @param {string} text
   */
  open(file, text) {
    this.mark([]);
    this.#mirror.swapDoc(CodeMirror.Doc(text, MODES.get(file.split(".").at(-1) ?? "") ?? "null"));
    this.#mirror.refresh();
  }

  /** @param {Diagnostic[]} diagnostics Each is shown under its line. */
  mark(diagnostics) {
    this.#mirror.operation(() => {
      for (const mark of this.#marks) mark.clear();
      this.#marks = diagnostics.map(({ line, error, message }) =>
        this.#mirror.addLineWidget(
          Math.min(Math.max(line, 1), this.#mirror.lineCount()) - 1,
          element("div", error ? "mark error" : "mark warning", message),
        ),
      );
    });
  }

  /**
   * @param {number} line From 1, as is the column.
   * @param {number} column
   */
  goTo(line, column) {
    this.#mirror.setCursor(Math.max(line - 1, 0), Math.max(column - 1, 0));
    this.#mirror.focus();
  }
}
