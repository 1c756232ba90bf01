// The direction pad, and the buttons that fit the moment.
import { button, byId, capitalized, refill } from "./dom.js";

/** @import { Deed, Entry, Moment } from "./messages" */
/** @import { Doer } from "./doer.js" */
/** @import { Session } from "./session.js" */

/** Each with its key on a grid, and how far it turns the arrow. */
export const PAD = [
  { name: "northwest", key: "y", turn: -45 }, { name: "north", key: "k", turn: 0 }, { name: "northeast", key: "u", turn: 45 },
  { name: "west", key: "h", turn: -90 }, { name: "wait", key: ".", turn: null }, { name: "east", key: "l", turn: 90 },
  { name: "southwest", key: "b", turn: -135 }, { name: "south", key: "j", turn: 180 }, { name: "southeast", key: "n", turn: 135 },
]; // prettier-ignore
const LOOKS_OF_DEEDS = new Map([["Fight", "fight"], ["Heal", "way"]]); // prettier-ignore
const MOST_SKILLS_AT_HAND = 4;
/** @type {Moment} */
const NO_MOMENT = {
  ways: [],
  deeds: [],
  status: [],
  ending: [],
  busy: false,
  watching: false,
  shareable: false,
  builds: false,
};

export class Controls {
  moment = NO_MOMENT;
  /** @type {Entry[]} */
  skills = [];
  isOnGrid = false;
  #shown = "";
  #session;
  #doer;
  #pad;

  /**
   * @param {Session} session
   * @param {Doer} doer
   */
  constructor(session, doer) {
    this.#session = session;
    this.#doer = doer;
    this.#pad = PAD.map((side) => {
      const node = button("", () => this.#step(side), side.turn === null ? "middle" : "arrow");
      node.ariaLabel = node.title = side.name;
      node.style.setProperty("--turn", `${side.turn}deg`);
      return node;
    });
    byId("pad").append(...this.#pad);
  }

  clear() {
    Object.assign(this, { moment: NO_MOMENT, skills: [], isOnGrid: false });
    this.show();
  }

  show() {
    const { ways, deeds, busy, watching } = this.moment;
    const isFree = !watching && ways.length + deeds.length > 0;
    PAD.forEach(({ name }, index) => {
      const way = this.#wayTo(name);
      this.#pad[index].disabled = !isFree || !(this.isOnGrid || way || name === "wait");
      this.#pad[index].classList.toggle("shut", way?.line.startsWith("open") ?? false);
    });

    // A button that is replaced between press and release gets no click.
    const shown = JSON.stringify([this.moment.ways, deeds, busy, this.isOnGrid, this.#skillsAtHand()]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const stop = button("Stop", () => this.#doer.give({ label: "Stop", line: "stop" }, ""), "stop");
    const [first, ...rest] = deeds.map((deed) => this.#doer.button(deed, LOOKS_OF_DEEDS.get(deed.label)));
    const skills = this.#skillsAtHand().map(({ deeds, color }) =>
      this.#doer.button(deeds[0], color === "gray" ? "skill spent" : "skill"),
    );
    const exits = this.#namedWays().map((way) => this.#doer.button(way, "way"));
    const all = this.isOnGrid ? [first, ...skills, ...exits, ...rest] : [...exits, first, ...rest];
    refill(byId("deeds"), [...all.filter(Boolean), ...(busy ? [stop] : [])]);
  }

  /** @param {string} name */
  #wayTo(name) {
    return this.moment.ways.find((way) => way.label === name);
  }

  /** @returns {Deed[]} Those that the pad has no arrow for. */
  #namedWays() {
    return this.moment.ways
      .filter((way) => way.label === "wait" || !PAD.some(({ name }) => name === way.label))
      .map(({ label, line, warning }) => ({
        label: capitalized(line.startsWith("open") || this.isOnGrid ? line : label),
        line,
        warning,
      }));
  }

  #skillsAtHand() {
    const isFighting = this.moment.deeds.some(({ label }) => label === "Fight");
    return isFighting && this.isOnGrid ? this.skills.slice(0, MOST_SKILLS_AT_HAND) : [];
  }

  /** @param {typeof PAD[0]} side */
  #step({ name, key }) {
    if (this.isOnGrid) return this.#session.send({ type: "key", key });
    const way = name === "wait" ? { label: name, line: "wait" } : this.#wayTo(name);
    if (way) this.#doer.give(way, way.line.replace(/^go /, ""));
  }
}
