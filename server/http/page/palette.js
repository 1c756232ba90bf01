// The map's colors. Those of the game's text come from base.css, so that the two agree.

export const GROUND = "#0b0e14";
export const ACCENT = "#f0b95a";
export const FONT = 'ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace';

const styles = getComputedStyle(document.documentElement);
/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} name As the server has it. */
export function inkOf(name) {
  if (!known.has(name)) known.set(name, styles.getPropertyValue(`--${name}`).trim() || "#dcd9cf");
  return /** @type {string} */ (known.get(name));
}
