import { byId } from "./dom.js";

/** @import { Vitals } from "./messages" */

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

/** @param {Vitals} vitals */
export function showVitals({ hp, maxhp, mp, maxmp, xp, maxxp, level, gold }) {
  showGauge("health", `Health ${hp}/${maxhp}`, hp / maxhp);
  showGauge("mana", `Mana ${mp}/${maxmp}`, mp / maxmp);
  showGauge("level", `Level ${level} · ${gold} gold`, xp / maxxp);
  byId("health").classList.toggle("hurt", hp * 3 <= maxhp * 2);
  byId("health").classList.toggle("low", hp * 3 <= maxhp);
}

export function clearVitals() {
  for (const id of ["health", "mana", "level"]) showGauge(id, "", 0);
}
