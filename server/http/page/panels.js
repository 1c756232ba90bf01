// The tabs, and the lists under them.
import { button, byId, capitalized, element, refill } from "./dom.js";
import { showSheet } from "./sheet.js";

/** @import { Deed, Entry, Panel, Quest } from "./messages" */
/** @import { Doer } from "./doer.js" */

const WHEN_EMPTY = {
  here: "Nothing is in sight.",
  pack: "You carry nothing.",
  skills: "You have no skills or spells yet.",
  quests: "You are on no quest. People may have one for you, if you talk to them.",
  company: "You are in no group. To start one, choose a player under Here.",
};
/** As in page.css. There the log has no place of its own, and is one of the tabs. */
export const isNarrow = matchMedia("(max-width: 820px), (max-height: 480px)");
const tabs = [...byId("tabs").querySelectorAll("button")];

/** @param {string} name */
export function showTab(name) {
  const chosen = name === "story" && !isNarrow.matches ? "here" : name;
  document.body.dataset.tab = chosen;
  for (const tab of tabs) {
    tab.ariaPressed = String(tab.dataset.tab === chosen);
    if (tab.dataset.tab === chosen) tab.classList.remove("new");
  }
  for (const section of byId("panels").querySelectorAll("section"))
    section.hidden = section.dataset.tab !== chosen;
}

/** So that the answer to a command can be seen. */
export function showStory() {
  if (isNarrow.matches) showTab("story");
}

/**
 * Marks a tab as having news, and returns whether that was needed.
 * @param {string} name
 */
export function markTab(name) {
  const isOutOfSight = document.body.dataset.tab !== name;
  if (isOutOfSight) tabs.find((tab) => tab.dataset.tab === name)?.classList.add("new");
  return isOutOfSight;
}

/**
 * @param {Entry} entry
 * @param {Deed} deed
 */
const asLogged = (entry, deed) => (deed.label === entry.name ? deed.label : `${deed.label}: ${entry.name}`);

export class Panels {
  /** @type {Entry[]} */
  #inSight = [];
  #doer;

  /** @param {Doer} doer */
  constructor(doer) {
    this.#doer = doer;
    for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.dataset.tab ?? ""));
    isNarrow.addEventListener("change", () => showTab("story"));
  }

  /** @param {string} key */
  entryInSight(key) {
    return this.#inSight.find((entry) => key !== "" && entry.key === key);
  }

  /** @param {Entry} entry */
  offerDeeds(entry) {
    const actions = entry.deeds.map((deed) => ({
      label: deed.label,
      act: () => this.#doer.give(deed, asLogged(entry, deed)),
    }));
    showSheet(capitalized(entry.name), capitalized(entry.note), actions);
  }

  /** @param {Panel} panel */
  show({ kind, title, entries }) {
    if (kind === "choice") return this.#showChoice(title, entries);
    if (kind === "here") this.#inSight = entries;
    if (kind === "company" && entries.some(({ note }) => note === "invites you")) markTab(kind);
    const rows = entries.map((entry) => this.#row(entry));
    this.#fill(kind, title ? [element("h2", "", title)] : [], rows);
  }

  /** @param {Quest[]} quests */
  showQuests(quests) {
    const rows = quests
      .filter(({ finished }) => !finished)
      .map(({ name, step, done, needed }) =>
        this.#row({
          name,
          note: needed > 1 ? `${step} ${done}/${needed}` : step,
          color: "bright_yellow",
          key: "",
          depth: 0,
          deeds: [
            { label: "Read", line: "quests" },
            { label: "Abandon", line: `quests abandon ${name}` },
          ],
        }),
      );
    if (rows.length > 0) markTab("quests");
    this.#fill("quests", [], rows);
  }

  clear() {
    for (const kind of /** @type {const} */ (["choice", "here", "pack", "skills", "company"]))
      this.show({ kind, title: "", entries: [] });
    this.showQuests([]);
    for (const tab of tabs) tab.classList.remove("new");
    showTab("story");
  }

  /**
   * @param {keyof WHEN_EMPTY} kind
   * @param {HTMLElement[]} heading
   * @param {HTMLElement[]} rows
   */
  #fill(kind, heading, rows) {
    refill(byId(kind), [
      ...heading,
      rows.length > 0 ? element("ul", "", ...rows) : element("p", "note", WHEN_EMPTY[kind]),
    ]);
  }

  /**
   * Its name opens all its deeds, and the likeliest is beside that.
   * @param {Entry} entry
   */
  #row(entry) {
    const about = button("", () => this.offerDeeds(entry), "entry");
    about.append(element("span", entry.color, capitalized(entry.name)), element("span", "note", entry.note));
    const row = element("li", "", about);
    row.style.setProperty("--depth", String(entry.depth));
    const [first] = entry.deeds;
    if (first)
      row.append(
        button(first.label === entry.name ? "Use" : first.label, () =>
          this.#doer.tap(first, asLogged(entry, first)),
        ),
      );
    return row;
  }

  /**
   * @param {string} title
   * @param {Entry[]} entries
   */
  #showChoice(title, entries) {
    const cards = entries
      .filter(({ deeds }) => deeds.length > 0)
      .map(({ name, note, deeds }) => {
        const card = button("", () => this.#doer.tap(deeds[0], name), "option");
        card.append(element("b", "", name), element("span", "", note));
        return card;
      });
    const asides = entries
      .filter(({ deeds }) => deeds.length === 0)
      .map(({ name }) => button(name, () => (byId("choice").hidden = true), "primary"));
    refill(byId("choice"), [element("h2", "", title), element("div", "", ...cards), ...asides]);
    byId("choice").hidden = entries.length === 0;
  }
}
