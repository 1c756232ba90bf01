// The tabs, and the lists under them.
import { button, byId, capitalized, element, refill } from "./dom.js";
import { showSheet } from "./sheet.js";
import { lineFor, offers, onWords, say } from "./words.js";

/** @import { Deed, Entry, Panel, Quest } from "./messages" */
/** @import { Doer } from "./doer.js" */

const WHEN_EMPTY = {
  here: "page.empty_here",
  pack: "page.empty_pack",
  skills: "page.empty_skills",
  quests: "page.empty_quests",
  company: "page.empty_group",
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
const asLogged = (entry, deed) =>
  deed.label === entry.name ? deed.label : say("page.deed_on_entry", { deed: deed.label, name: entry.name });

/**
 * @param {Quest} quest
 * @returns {Entry}
 */
function entryOfQuest({ name, step, done, needed }) {
  const deeds = [
    { label: say("page.quest_read"), line: lineFor("quests") },
    { label: say("page.quest_abandon"), line: lineFor("quests", "abandon", name) },
  ];
  const note = needed > 1 ? `${step} ${done}/${needed}` : step;
  return { name, note, color: "bright_yellow", key: "", depth: 0, deeds: offers("quests") ? deeds : [] };
}

export class Panels {
  /** @type {Entry[]} */
  #inSight = [];
  /** @type {Map<keyof WHEN_EMPTY, () => void>} What draws each list again, for when the words change. */
  #redraws = new Map();
  #doer;

  /** @param {Doer} doer */
  constructor(doer) {
    this.#doer = doer;
    for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.dataset.tab ?? ""));
    isNarrow.addEventListener("change", () => showTab("story"));
    onWords(() => this.#redraws.forEach((redraw) => redraw()));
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
    if (kind === "company" && entries.some(({ note }) => note === say("panels.invites_you"))) markTab(kind);
    this.#fill(kind, title, () => entries);
  }

  /** @param {Quest[]} quests */
  showQuests(quests) {
    const open = quests.filter(({ finished }) => !finished);
    if (open.length > 0) markTab("quests");
    this.#fill("quests", "", () => open.map(entryOfQuest));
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
   * @param {string} title
   * @param {() => Entry[]} entries
   */
  #fill(kind, title, entries) {
    const draw = () => {
      const rows = entries().map((entry) => this.#row(entry));
      refill(byId(kind), [
        ...(title ? [element("h2", "", title)] : []),
        rows.length > 0 ? element("ul", "", ...rows) : element("p", "note", say(WHEN_EMPTY[kind])),
      ]);
    };
    this.#redraws.set(kind, draw);
    draw();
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
        button(first.label === entry.name ? say("page.use") : first.label, () =>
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
