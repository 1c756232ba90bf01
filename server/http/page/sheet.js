// A list of actions that lies over the page. Each page names the button that closes it, in `data-close`.
import { button, dialogById, element } from "./dom.js";

/** @typedef {{label: string, act: () => void}} Action */

const sheet = dialogById("sheet");
let wasPressedOutside = false;
// The press that opened it must not also close it.
sheet.addEventListener("pointerdown", (event) => (wasPressedOutside = event.target === sheet));
sheet.addEventListener("click", (event) => event.target === sheet && wasPressedOutside && sheet.close());

/**
 * @param {string} title
 * @param {string | HTMLElement} note
 * @param {Action[]} actions
 */
export function showSheet(title, note, actions) {
  const heading = Object.assign(element("h2", "", title), { id: "sheet-title" });
  const buttons = actions.map(({ label, act }) =>
    button(label, () => {
      sheet.close();
      act();
    }),
  );
  const about = typeof note === "string" ? element("p", "note", note) : note;
  const close = button(sheet.dataset.close ?? "", () => sheet.close(), "quiet");
  sheet.replaceChildren(element("div", "", heading, about, element("div", "actions", ...buttons), close));
  wasPressedOutside = false;
  if (!sheet.open) sheet.showModal();
}

export function closeSheet() {
  sheet.close();
  sheet.replaceChildren();
}
