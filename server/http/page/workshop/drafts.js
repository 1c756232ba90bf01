// Text that has not been saved. It outlasts a reload, a lost link and the end of a login.
import { ifAllowed } from "../tokens.js";

/** @typedef {{text: string, stamp: string}} Draft With the stamp of the file that it was begun on. */

export class Drafts {
  /** @type {Map<string, Draft>} For a browser whose storage is off or full. */
  #held = new Map();
  #prefix;

  /** @param {string} builder */
  constructor(builder) {
    this.#prefix = `riffle.draft.${builder}.`;
  }

  /**
   * @param {string} file
   * @returns {Draft | null}
   */
  of(file) {
    return (
      this.#held.get(file) ?? ifAllowed(() => JSON.parse(localStorage.getItem(this.#prefix + file) ?? ""))
    );
  }

  /** The files that have one. */
  get files() {
    const stored = ifAllowed(() => Object.keys(localStorage)) ?? [];
    const own = stored
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return [...new Set([...this.#held.keys(), ...own])];
  }

  /** Whether closing the page would lose any. */
  get areAtRisk() {
    return this.#held.size > 0;
  }

  /**
   * @param {string} file
   * @param {Draft} draft
   */
  keep(file, draft) {
    this.drop(file);
    const wasStored =
      ifAllowed(() => localStorage.setItem(this.#prefix + file, JSON.stringify(draft))) !== null;
    if (!wasStored) this.#held.set(file, draft);
  }

  /** @param {string} file */
  drop(file) {
    this.#held.delete(file);
    ifAllowed(() => localStorage.removeItem(this.#prefix + file));
  }
}
