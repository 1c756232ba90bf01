// Two texts of one file, side by side.
import { button, dialogById, element } from "../dom.js";

/** @import { Action } from "../sheet.js" */
/** @typedef {{title: string, text: string}} Side */

/**
 * The lines that the other side lacks are marked.
 * @param {Side} side
 * @param {Side} other
 */
function sideView({ title, text }, other) {
  /** @type {Map<string, number>} */
  const spare = new Map();
  for (const line of other.text.split("\n")) spare.set(line, (spare.get(line) ?? 0) + 1);
  const lines = text.split("\n").map((line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left > 0 || line === "" ? `${line}\n` : element("mark", "", `${line}\n`);
  });
  const listing = element("pre");
  for (const line of lines) listing.append(line);
  listing.tabIndex = 0;
  return element("section", "", element("h3", "", title), listing);
}

/**
 * @param {string} title
 * @param {Side} left
 * @param {Side} right
 * @param {Action[]} actions
 */
export function compare(title, left, right, actions) {
  const dialog = dialogById("compare");
  const buttons = [{ label: "Close", act: () => {} }, ...actions].map(({ label, act }) =>
    button(label, () => {
      dialog.close();
      act();
    }),
  );
  const heading = Object.assign(element("h2", "", title), { id: "compare-title" });
  const sides = element("div", "sides", sideView(left, right), sideView(right, left));
  dialog.replaceChildren(element("div", "", heading, sides, element("div", "row", ...buttons)));
  dialog.showModal();
  for (const listing of dialog.querySelectorAll("pre"))
    listing.querySelector("mark")?.scrollIntoView({ block: "center" });
}
