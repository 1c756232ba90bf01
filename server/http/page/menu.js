// What there is to do at any time, and the list of single keys.
import { element } from "./dom.js";
import { chooseNewCharacter, watchAddress } from "./door.js";
import { showSheet } from "./sheet.js";

/** @import { Moment, Welcome } from "./messages" */
/** @import { Doer } from "./doer.js" */

const COMMANDS = {
  Help: "help",
  "Your score": "score",
  "Who is on": "who",
  "High scores": "scores",
  Mail: "mail",
  "Go home": "recall",
};
const KEYS = {
  "h j k l y u b n": "Move, as the arrows do. Walk into a monster to attack it",
  "x  T  < >": "Explore; travel; stairs",
  "f  z  F": "Fight or shoot; cast; throw",
  ".  r  s  t": "Wait; rest; search; talk",
  "g  d  a": "Get all; drop; use",
  "w  R  i  e": "Wear; remove; inventory; equipment",
  "v  X  c": "Scan; examine; look closer",
  "G  S  C": "Goal; score; cards",
  "'  :": "Say; any one command",
  "q  Esc": "Back to typing",
};

export function showKeys() {
  const rows = Object.entries(KEYS).flatMap(([keys, meaning]) => [
    element("dt", "", keys),
    element("dd", "", meaning),
  ]);
  showSheet("Single keys", element("dl", "", ...rows), []);
}

/**
 * @param {string} name
 * @param {Doer} doer
 */
function shareRun(name, doer) {
  doer.give({ label: "Share", line: "watchers on" }, "watchers on");
  const url = watchAddress(name);
  const address = Object.assign(element("a", "address", url), { href: url, target: "_blank" });
  const actions = [];
  // Browsers offer these two only to a page with HTTPS.
  if ("clipboard" in navigator)
    actions.push({ label: "Copy the link", act: () => navigator.clipboard.writeText(url) });
  if ("share" in navigator)
    actions.push({ label: "Send it", act: () => navigator.share({ url }).catch(() => {}) });
  actions.push({
    label: "Stop sharing",
    act: () => doer.give({ label: "Stop sharing", line: "watchers off" }, "watchers off"),
  });
  showSheet("Anyone with this link can watch", address, actions);
}

/**
 * @param {Welcome} welcome
 * @param {Moment} moment
 * @param {boolean} isOnGrid
 * @param {Doer} doer
 */
export function showMenu({ name, guest, workshop }, moment, isOnGrid, doer) {
  /** @param {[string, string]} command */
  const action = ([label, line]) => ({ label, act: () => doer.give({ label, line }, line) });
  const actions = Object.entries(COMMANDS).map(action);
  if (moment.shareable) actions.unshift({ label: "Share this run", act: () => shareRun(name, doer) });
  if (isOnGrid && matchMedia("(pointer: fine)").matches) actions.push(action(["Single keys", "keys"]));
  if (workshop && moment.builds)
    actions.push({ label: "Workshop", act: () => void window.open("workshop", "riffle-workshop") });
  const makeCharacter = () => {
    chooseNewCharacter();
    doer.give({ label: "Quit", line: "quit" }, "quit");
  };
  actions.push(
    guest
      ? { label: "Quit, and make a character", act: makeCharacter }
      : action(["Change password", "password"]),
  );
  actions.push(action(["Quit", "quit"]));
  showSheet(name, guest ? "Nothing of a guest's is kept." : "", actions);
}
