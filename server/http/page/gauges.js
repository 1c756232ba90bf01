import { byId } from "./dom.js";
import { onWords, say, shows } from "./words.js";

/** @import { Vitals } from "./messages" */

/** @type {Vitals | null} */
let shown = null;

/**
 * @param {string} id
 * @param {string} text
 * @param {number} share
 */
function showGauge(id, text, share) {
  const gauge = byId(id);
  gauge.style.setProperty("--share", String(Math.max(0, Math.min(share || 0, 1))));
  /** @type {HTMLElement} */ (gauge.lastElementChild).textContent = text;
}

/** @param {Record<string, string>} fields The prompt's own, which scripts fill in. */
function showFields(fields) {
  const filled = Object.entries(fields).filter(([, text]) => text !== "");
  byId("fields").textContent = filled
    .map(([name, text]) => `${name.replaceAll("_", " ")}: ${text}`)
    .join(" · ");
  byId("fields").hidden = filled.length === 0;
}

/** @param {Vitals} vitals */
export function showVitals(vitals) {
  shown = vitals;
  const { hp, maxhp, mp, maxmp, xp, maxxp, level, gold } = vitals;
  showGauge("health", say("page.gauge_health", { now: hp, most: maxhp }), hp / maxhp);
  showGauge("mana", say("page.gauge_mana", { now: mp, most: maxmp }), mp / maxmp);
  const standing = [];
  if (shows("level")) standing.push(say("page.gauge_level", { level }));
  if (shows("gold")) standing.push(say("page.gauge_gold", { amount: gold }));
  showGauge("level", standing.join(" · "), shows("experience") ? xp / maxxp : 0);
  byId("health").classList.toggle("hurt", hp * 3 <= maxhp * 2);
  byId("health").classList.toggle("low", hp * 3 <= maxhp);
  showFields(vitals.fields ?? {});
}

export function clearVitals() {
  shown = null;
  for (const id of ["health", "mana", "level"]) showGauge(id, "", 0);
  showFields({});
}

onWords(() => {
  byId("health").hidden = !shows("health");
  byId("mana").hidden = !shows("mana");
  byId("level").hidden = !shows("level") && !shows("gold");
  if (shown) showVitals(shown);
});
