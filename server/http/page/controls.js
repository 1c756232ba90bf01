// The direction pad, and the buttons that fit the moment.
import { button, byId, capitalized, refill } from "./dom.js";
import { directionName, lineFor, offers, onWords, say, withoutGo } from "./words.js";

/** @import { Deed, Entry, Moment } from "./messages" */
/** @import { Doer } from "./doer.js" */
/** @import { Session } from "./session.js" */

/** Each with its key on a grid, and how far it turns the arrow. */
export const PAD = [
  { name: "northwest", key: "y", turn: -45 }, { name: "north", key: "k", turn: 0 }, { name: "northeast", key: "u", turn: 45 },
  { name: "west", key: "h", turn: -90 }, { name: "wait", key: ".", turn: null }, { name: "east", key: "l", turn: 90 },
  { name: "southwest", key: "b", turn: -135 }, { name: "south", key: "j", turn: 180 }, { name: "southeast", key: "n", turn: 135 },
]; // prettier-ignore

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
  question: null,
};

/** @param {Deed} deed */
const isFight = ({ line }) => line === lineFor("fight") || line === lineFor("kill");
/** @param {Deed | undefined} way */
const isShut = (way) => way?.line.startsWith(lineFor("open", "")) ?? false;

/** @param {Deed} deed */
function lookOf(deed) {
  if (isFight(deed)) return "fight";
  return deed.label === say("buttons.heal") ? "way" : "";
}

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
      node.style.setProperty("--turn", `${side.turn}deg`);
      return node;
    });
    byId("pad").append(...this.#pad);
    onWords(() => {
      PAD.forEach(({ name }, index) => {
        const node = this.#pad[index];
        node.ariaLabel = node.title = name === "wait" ? lineFor("wait") : directionName(name);
        node.style.visibility = name === "wait" && !offers("wait") ? "hidden" : "";
      });
      this.#shown = "";
      this.show();
    });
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
      this.#pad[index].classList.toggle("shut", isShut(way));
    });

    // A button that is replaced between press and release gets no click.
    const shown = JSON.stringify([this.moment.ways, deeds, busy, this.isOnGrid, this.#skillsAtHand()]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const stop = button(
      say("page.stop"),
      () => this.#doer.give({ label: "", line: lineFor("stop") }, ""),
      "stop",
    );
    const [first, ...rest] = deeds.map((deed) => this.#doer.button(deed, lookOf(deed)));
    const skills = this.#skillsAtHand().map(({ deeds, color }) =>
      this.#doer.button(deeds[0], color === "gray" ? "skill spent" : "skill"),
    );
    const exits = this.#namedWays().map((way) => this.#doer.button(way, "way"));
    const all = this.isOnGrid ? [first, ...skills, ...exits, ...rest] : [...exits, first, ...rest];
    refill(byId("deeds"), [...all.filter(Boolean), ...(busy && offers("stop") ? [stop] : [])]);
  }

  /** @param {string} name */
  #wayTo(name) {
    return this.moment.ways.find((way) => way.label === directionName(name));
  }

  /** @returns {Deed[]} Those that the pad has no arrow for. */
  #namedWays() {
    return this.moment.ways
      .filter((way) => !PAD.some(({ name }) => directionName(name) === way.label))
      .map(({ label, line, warning }) => ({
        label: capitalized(isShut({ label, line }) || this.isOnGrid ? line : label),
        line,
        warning,
      }));
  }

  #skillsAtHand() {
    const isFighting = this.moment.deeds.some(isFight);
    return isFighting && this.isOnGrid ? this.skills.slice(0, MOST_SKILLS_AT_HAND) : [];
  }

  /** @param {typeof PAD[0]} side */
  #step({ name, key }) {
    if (this.isOnGrid) return this.#session.send({ type: "key", key });
    const way = name === "wait" ? { label: name, line: lineFor("wait") } : this.#wayTo(name);
    if (way) this.#doer.give(way, withoutGo(way.line));
  }
}
