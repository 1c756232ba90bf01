// A script's question, as a form. It is answered with the lines that a player in a terminal would type.
import { button, byId, inputById, refill } from "./dom.js";
import { faultInLine } from "./line.js";

/** @import { Question } from "./messages" */
/** @import { Session } from "./session.js" */

/**
 * What gives the server's editor this text in place of its own. A slash keeps a line from being read as a command.
 * @param {string} text
 */
function linesForEditor(text) {
  const lines = text.trim() === "" ? [] : text.trimEnd().split("\n");
  return ["/clear", ...lines.map((line) => (/^[/.]/.test(line) ? `/${line}` : line)), "."];
}

export class QuestionForm {
  #box = byId("question");
  #line = inputById("question-line");
  #text = /** @type {HTMLTextAreaElement} */ (byId("question-text"));
  /** @type {Question | null} */
  #question = null;
  /** How many lines of the last answer the server has yet to take. A second answer would be run as a command. */
  #linesAwaited = 0;
  #session;
  #reactions;

  /**
   * @param {Session} session
   * @param {{answered: (shown: string) => void, ended: () => void}} reactions
   */
  constructor(session, reactions) {
    this.#session = session;
    this.#reactions = reactions;
    byId("question-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#question?.kind === "line") this.#send([this.#line.value], this.#line.value);
      if (this.#question?.kind === "text") this.#send(linesForEditor(this.#text.value), "");
    });
    byId("question-back").addEventListener("click", () => this.#send([this.#question?.back_line ?? ""], ""));
  }

  /** @param {Question | null} question If it is the one that is shown, what has been typed stays. */
  show(question) {
    const earlier = this.#question;
    this.#question = question;
    if (question?.number === earlier?.number && question?.prompt === earlier?.prompt) return;
    this.#linesAwaited = 0;
    this.#line.value = "";
    this.#text.value = question?.text ?? "";
    byId("question-fault").textContent = "";
    byId("question-prompt").textContent = question?.prompt ?? "";
    const options = (question?.options ?? []).map((option, index) =>
      button(option, () => this.#send([`#${index + 1}`], option)),
    );
    refill(byId("question-options"), options);
    this.#box.hidden = !question;
    if (!question) return this.#reactions.ended();

    this.#line.hidden = question.kind !== "line";
    this.#text.hidden = question.kind !== "text";
    byId("question-options").hidden = question.kind !== "choice";
    byId("question-answer").hidden = question.kind === "choice";
    byId("question-back").hidden = !question.back_line;
    // One who is in the middle of typing a line keeps the keyboard.
    if (inputById("line").value !== "") return;
    if (question.kind === "line") this.#line.focus();
    if (question.kind === "text") this.#text.focus();
  }

  /** The server has taken a line. */
  noteDone() {
    this.#linesAwaited = Math.max(this.#linesAwaited - 1, 0);
  }

  /** The link has ended or is new, so no line is on its way. */
  lapse() {
    this.#linesAwaited = 0;
  }

  clear() {
    this.show(null);
  }

  /**
   * @param {string[]} lines
   * @param {string} shown In the log, if anything is to be.
   */
  #send(lines, shown) {
    if (!this.#question || this.#linesAwaited > 0 || this.#session.state !== "playing") return;
    const fault = lines.map((line) => faultInLine(this.#session, line)).find(Boolean);
    byId("question-fault").textContent = fault ?? "";
    if (fault) return;
    for (const text of lines) this.#session.send({ type: "click", text });
    this.#linesAwaited = lines.length;
    this.#reactions.answered(shown);
  }
}
