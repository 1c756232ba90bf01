// What the server sends only ever becomes text nodes.

/** @import { Spans } from "./messages" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} action
 */
export function button(label, action, className = "") {
  const node = element("button", className, label);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

/** @param {Spans} spans */
export function colored(spans) {
  return spans.flatMap((text, index) =>
    index % 2 === 0 && text ? [element("span", spans[index - 1], text)] : [],
  );
}

/** @param {Spans} spans */
export const plain = (spans) => spans.filter((_, index) => index % 2 === 0).join("");

/** @param {string} text */
export const capitalized = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/**
 * Replaces a node's children. If one of them had the focus, whatever takes its place gets it.
 * @param {HTMLElement} node
 * @param {Node[]} children
 */
export function refill(node, children) {
  const buttons = () => [...node.querySelectorAll("button")];
  const focused = buttons().findIndex((one) => one === document.activeElement);
  node.replaceChildren(...children);
  if (focused >= 0) (buttons()[focused] ?? buttons()[0])?.focus();
}

/** @param {string} path Beside this page. */
export function socketAddress(path) {
  const address = new URL(path, location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  return address;
}
