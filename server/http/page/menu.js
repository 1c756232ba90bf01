// What there is to do at any time, and the list of single keys.
import { capitalized, element } from "./dom.js";
import { chooseNewCharacter, watchAddress } from "./door.js";
import { showSheet } from "./sheet.js";
import { lineFor, offers, say, wordsOf } from "./words.js";

/** @import { Moment, Welcome } from "./messages" */
/** @import { Doer } from "./doer.js" */

const COMMANDS = {
  help: "page.menu_help",
  score: "page.menu_score",
  who: "page.menu_who",
  scores: "page.menu_scores",
  mail: "page.menu_mail",
  recall: "page.menu_recall",
};
/** Each row has keys, with what they mean and the command that they need, if any. */
const KEYS = [
  [["h j k l y u b n", "page.key_move"]],
  [["x", "page.key_explore", "explore"], ["T", "page.key_travel", "travel"], ["< >", "page.key_stairs"]],
  [["f", "page.key_fight", "fight"], ["z", "page.key_cast", "cast"], ["F", "page.key_throw", "throw"]],
  [[".", "page.key_wait", "wait"], ["r", "page.key_rest", "rest"], ["s", "page.key_search", "search"], ["t", "page.key_talk", "talk"]],
  [["g", "page.key_get", "get"], ["d", "page.key_drop", "drop"], ["a", "page.key_use", "use"]],
  [["w", "page.key_wear", "wear"], ["R", "page.key_remove", "remove"],
   ["i", "page.key_inventory", "inventory"], ["e", "page.key_equipment", "equipment"]],
  [["v", "page.key_scan", "scan"], ["X", "page.key_examine", "examine"], ["c", "page.key_look", "look"]],
  [["G", "page.key_goal", "goal"], ["S", "page.key_score", "score"], ["C", "page.key_cards", "cards"]],
  [["'", "page.key_say", "say"], [":", "page.key_command"]],
  [["q  Esc", "page.key_back"]],
]; // prettier-ignore

export function showKeys() {
  const rows = KEYS.map((row) => row.filter(([, , command]) => !command || offers(command)))
    .filter((row) => row.length > 0)
    .flatMap((row) => [
      element("dt", "", row.map(([key]) => key).join("  ")),
      element("dd", "", capitalized(row.map(([, id]) => say(id)).join("; "))),
    ]);
  showSheet(say("page.single_keys"), element("dl", "", ...rows), []);
}

/**
 * @param {Doer} doer
 * @param {string} line
 */
const giveAndLog = (doer, line) => doer.give({ label: "", line }, line);

/**
 * @param {string} name
 * @param {Doer} doer
 */
function shareRun(name, doer) {
  giveAndLog(doer, lineFor("watchers", wordsOf("switch.on")[0]));
  const url = watchAddress(name);
  const address = Object.assign(element("a", "address", url), { href: url, target: "_blank" });
  const actions = [];
  // Browsers offer these two only to a page with HTTPS.
  if ("clipboard" in navigator)
    actions.push({ label: say("page.copy_link"), act: () => navigator.clipboard.writeText(url) });
  if ("share" in navigator)
    actions.push({ label: say("page.send_link"), act: () => navigator.share({ url }).catch(() => {}) });
  actions.push({
    label: say("page.stop_sharing"),
    act: () => giveAndLog(doer, lineFor("watchers", wordsOf("switch.off")[0])),
  });
  showSheet(say("page.anyone_can_watch"), address, actions);
}

/**
 * @param {Welcome} welcome
 * @param {Moment} moment
 * @param {boolean} isOnGrid
 * @param {Doer} doer
 */
export function showMenu({ name, guest, workshop }, moment, isOnGrid, doer) {
  /** @param {[command: string, id: string]} entry */
  const action = ([command, id]) => ({ label: say(id), act: () => giveAndLog(doer, lineFor(command)) });
  const actions = Object.entries(COMMANDS)
    .filter(([command]) => offers(command))
    .map(action);
  if (moment.shareable && offers("watchers"))
    actions.unshift({ label: say("page.share_run"), act: () => shareRun(name, doer) });
  if (isOnGrid && offers("keys") && matchMedia("(pointer: fine)").matches)
    actions.push(action(["keys", "page.single_keys"]));
  if (workshop && moment.builds)
    actions.push({ label: say("page.workshop"), act: () => void window.open("workshop", "riffle-workshop") });
  const makeCharacter = () => {
    chooseNewCharacter();
    giveAndLog(doer, lineFor("quit"));
  };
  actions.push(
    guest
      ? { label: say("page.quit_and_create"), act: makeCharacter }
      : action(["password", "page.change_password"]),
  );
  actions.push(action(["quit", "page.quit"]));
  showSheet(name, guest ? say("page.guest_note") : "", actions);
}
