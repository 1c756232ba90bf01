// The side of the page: the zone's picture, the linter's messages, and how the tests went.
import { button, byId, element } from "../dom.js";

/** @import { Diagnostic, TestResult } from "./types" */
/** @typedef {(file: string, line: number, column: number) => unknown} Jump */

const picture = /** @type {HTMLImageElement} */ (byId("picture"));
picture.addEventListener("click", () => picture.classList.toggle("whole"));

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * As an image, in which no script can run.
 * @param {string | undefined} svg Undefined if the text has a mistake, and then the last picture stays.
 */
export function showPicture(svg) {
  picture.classList.toggle("stale", svg === undefined);
  if (svg === undefined) return;
  picture.hidden = svg === "";
  if (svg) picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * @param {Diagnostic[]} diagnostics
 * @param {Jump} jump
 */
export function showMessages(diagnostics, jump) {
  const errors = diagnostics.filter(({ error }) => error).length;
  byId("verdict").textContent =
    diagnostics.length === 0
      ? "No mistakes"
      : `${counted(errors, "mistake")}, ${counted(diagnostics.length - errors, "warning")}`;
  const rows = diagnostics.map(({ file, line, column, error, message }) =>
    element(
      "li",
      "",
      button(
        `${file}${line ? `:${line}` : ""}  ${message}`,
        () => jump(file, line, column),
        error ? "error" : "warning",
      ),
    ),
  );
  byId("messages").replaceChildren(...rows);
}

/**
 * Returns them in a sentence.
 * @param {TestResult[]} results
 * @param {Jump} jump
 */
export function showResults(results, jump) {
  const rows = results.map(({ file, holds, expectations, line = 0, why }) => {
    const text = holds
      ? `${file} holds, with ${counted(expectations, "expectation")}`
      : `${file}:${line}  ${why}`;
    return element(
      "li",
      "",
      button(text, () => jump(file, line, 1), holds ? "holds" : "error"),
    );
  });
  byId("results").replaceChildren(...rows);
  return `${counted(results.length, "test")}, ${results.filter(({ holds }) => !holds).length} failed.`;
}
