// The game's packs: what each adds, its options, and its files. They can be read here, but not changed.
import { button, element } from "../dom.js";
import { showSheet } from "../sheet.js";

/** @import { Server } from "./server.js" */
/** @import { Pack } from "./types" */

/** @param {string} text */
const scrollingText = (text) => Object.assign(element("pre", "", text), { tabIndex: 0 });

/** @param {Pack} pack */
function optionsAsToml({ name, options }) {
  const lines = options.map(({ key, value, help }) => `${help ? `# ${help}\n` : ""}${key} = ${value}`);
  return [`[packs.${name}]`, ...lines].join("\n");
}

export class PackShelf {
  /** @type {Pack[]} */
  packs = [];
  #server;
  #attempt;

  /**
   * @param {Server} server
   * @param {(work: () => Promise<unknown>) => Promise<void>} attempt Tells the builder if it fails.
   */
  constructor(server, attempt) {
    this.#server = server;
    this.#attempt = attempt;
  }

  /** The part of the shelf that lists them. A game with no packs has none. */
  sections() {
    if (this.packs.length === 0) return [];
    const buttons = this.packs.map((pack) => button(`${pack.name} ${pack.version}`, () => this.#show(pack)));
    return [element("section", "", element("h2", "note", "Packs"), ...buttons)];
  }

  /** @param {Pack} pack */
  #show(pack) {
    const facts = pack.adds.flatMap(({ heading, names }) => [
      element("dt", "", heading),
      element("dd", "", names),
    ]);
    const about = element("div", "pack", element("p", "", pack.description), element("dl", "", ...facts));
    if (pack.options.length > 0) {
      about.append(
        element("p", "note", "These are its options now. To change one, set it in any zone's file."),
        scrollingText(optionsAsToml(pack)),
      );
    }
    const files = pack.files.map((file) => ({
      label: file,
      act: () => this.#attempt(() => this.#showFile(pack, file)),
    }));
    showSheet(`${pack.name} ${pack.version}`, about, files);
  }

  /**
   * @param {Pack} pack
   * @param {string} file
   */
  async #showFile(pack, file) {
    const { text } = await this.#server.ask({ type: "pack_file", pack: pack.name, file });
    const back = { label: `Back to ${pack.name}`, act: () => this.#show(pack) };
    showSheet(`${pack.name}/${file}`, element("div", "pack", scrollingText(text)), [back]);
  }
}
