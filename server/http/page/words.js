// The game's words. The page comes with them, and fetches them again when a reload has changed them.
// ../page_messages.cpp has the English of each id.
import { byId, capitalized } from "./dom.js";

/** @import { Branch, Pattern, Words } from "./messages" */
/** @typedef {Record<string, string | number>} Fillings */

/** @type {Words} */
let words = JSON.parse(byId("words").textContent ?? "");
let wantedEdition = words.edition;
/** @type {(() => void)[]} */
const listeners = [];

/** The server takes some tags that a browser does not, such as "es-x". Their first part is always good. */
function locale() {
  try {
    return new Intl.Locale(words.language);
  } catch {
    return new Intl.Locale(words.language.split("-")[0]);
  }
}

/**
 * @param {Branch} branch
 * @param {string | number} filling
 */
function applies({ always, equals, category }, filling) {
  if (category && typeof filling === "number")
    return new Intl.PluralRules(locale().baseName).select(filling) === category;
  return always || equals === filling;
}

/**
 * @param {Pattern} pattern
 * @param {Fillings} fillings
 * @returns {string}
 */
function filled(pattern, fillings) {
  const pieces = pattern.map((part) => {
    if (typeof part === "string") return part;
    const filling = fillings[part.slot];
    if (part.branches)
      return filled(part.branches.find((branch) => applies(branch, filling))?.pattern ?? [], fillings);
    return part.capital ? capitalized(String(filling)) : String(filling);
  });
  return pieces.join("");
}

/**
 * A message as plain text. What fills its slots is never read as a pattern.
 * @param {string} id
 * @param {Fillings} fillings
 */
export const say = (id, fillings = {}) => filled(words.messages[id] ?? [id], fillings);

/**
 * The first is the one to show.
 * @param {string} id
 */
export const wordsOf = (id) => words.lists[id];

/** @param {string} direction Its English name. */
export const directionName = (direction) => words.directions[direction];

/** @param {string} measure */
export const shows = (measure) => !words.hidden.includes(measure);

/** @param {string} command Its English name, here and below. */
export const offers = (command) => !words.removed.includes(command);

/**
 * A line that gives a command in this game.
 * @param {string} command
 * @param {string[]} args With an empty one last, the line ends with a blank, for the player to finish.
 */
export const lineFor = (command, ...args) => [words.commands[command]?.[0] ?? command, ...args].join(" ");

/**
 * Whether a typed word is one of a command's, in any case and with or without accents.
 * @param {string} command
 * @param {string} typed
 */
export const isWordFor = (command, typed) =>
  [command, ...(words.commands[command] ?? [])].some(
    (word) => word.localeCompare(typed, "en", { sensitivity: "base" }) === 0,
  );

/**
 * A line with no `go` before the exit, as one would type it.
 * @param {string} line
 */
export const withoutGo = (line) =>
  line.startsWith(lineFor("go", "")) ? line.slice(lineFor("go", "").length) : line;

/** @param {() => void} listener It is called now, and whenever the words change. */
export function onWords(listener) {
  listeners.push(listener);
  listener();
}

/** @param {string} edition That of the words which the server has now. */
export async function keepWordsAt(edition) {
  wantedEdition = edition;
  if (edition === words.edition) return;
  const response = await fetch("words.json").catch(() => null);
  const fetched = response?.ok ? await response.json().catch(() => null) : null;
  if (!fetched || edition !== wantedEdition) return;
  words = fetched;
  for (const listener of listeners) listener();
}

onWords(() => {
  document.documentElement.lang = words.language;
  for (const node of document.querySelectorAll("[data-say], [data-label], [data-needs]")) {
    if (!(node instanceof HTMLElement)) continue;
    const { say: text, label, needs } = node.dataset;
    if (text) node.textContent = say(text);
    if (label) node.setAttribute("aria-label", say(label));
    if (needs) node.hidden = !offers(needs);
  }
});
