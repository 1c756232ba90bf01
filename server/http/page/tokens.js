// The page keeps no password. It keeps a token: for this tab, or if the player asks, for this device.

/** @typedef {{token: string, name: string, guest: boolean}} Login */

const LOGIN = "riffle.login";

/**
 * A browser may refuse all storage. Then a login lasts as long as the page.
 * @template Result
 * @param {() => Result} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {"sessionStorage" | "localStorage"} storage */
const loginIn = (storage) =>
  /** @type {Login | null} */ (ifAllowed(() => JSON.parse(window[storage].getItem(LOGIN) ?? "")));

export const savedLogin = () => loginIn("sessionStorage") ?? loginIn("localStorage");

/** @param {string} name */
export const isRemembered = (name) => loginIn("localStorage")?.name === name;

/**
 * @param {Login} login
 * @param {boolean} onThisDevice
 */
export function saveLogin(login, onThisDevice) {
  ifAllowed(() => sessionStorage.setItem(LOGIN, JSON.stringify(login)));
  if (onThisDevice) ifAllowed(() => localStorage.setItem(LOGIN, JSON.stringify(login)));
}

/** @param {string} token */
export function forgetLogin(token) {
  for (const storage of /** @type {const} */ (["sessionStorage", "localStorage"])) {
    if (loginIn(storage)?.token === token) window[storage].removeItem(LOGIN);
  }
}

/**
 * Leaves a word for the next page in this tab.
 * @param {string} key
 * @param {string} value
 */
export const leaveNote = (key, value) => ifAllowed(() => sessionStorage.setItem(`riffle.${key}`, value));

/** @param {string} key */
export function takeNote(key) {
  const value = ifAllowed(() => sessionStorage.getItem(`riffle.${key}`));
  ifAllowed(() => sessionStorage.removeItem(`riffle.${key}`));
  return value ?? "";
}
