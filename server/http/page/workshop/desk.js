// The file that is being worked on, and all that can be done with it.
import { byId, inputById } from "../dom.js";
import { showSheet } from "../sheet.js";
import { leaveNote } from "../tokens.js";
import { compare } from "./compare.js";
import { Editor } from "./editor.js";
import { showMessages, showPicture, showResults } from "./findings.js";
import { PackShelf } from "./packs.js";
import { filesOf, showShelf } from "./shelf.js";

/** @import { Drafts } from "./drafts.js" */
/** @import { Server } from "./server.js" */
/** @import { Diagnostic, Version, Zone } from "./types" */

const PAUSE_BEFORE_CHECK_MS = 300;
const FIRST_TEXTS = new Map([
  ["lua", '-- zone:on("entered", function(e)\n--   e.actor:tell("Welcome.")\n-- end)\n'],
  ["play", "# Ada starts at the zone's entrance.\nAda: look\nAda reads: Exits\n"],
]);
const NO_FILE = { file: "", zone: "", stamp: "", savedText: "" };

/** @param {string} text */
export const tell = (text) => (byId("status").textContent = text);

export class Desk {
  /** @type {Drafts | null} */
  drafts = null;
  /** @type {Zone[]} */
  #zones = [];
  /**
   * `savedText` is null while the file on disk is another than the one that the draft was begun on.
   * @type {{file: string, zone: string, stamp: string, savedText: string | null}}
   */
  #open = NO_FILE;
  #editor = new Editor(() => this.#noteChange());
  #checkTimer = 0;
  #server;
  #attempt;
  #packShelf;

  /**
   * @param {Server} server
   * @param {(work: () => Promise<unknown>) => Promise<void>} attempt Tells the builder if it fails.
   */
  constructor(server, attempt) {
    this.#server = server;
    this.#attempt = attempt;
    this.#packShelf = new PackShelf(server, attempt);
  }

  async start() {
    await this.#list();
    const zones = this.#zones.filter(({ id }) => id);
    if (zones.length === 0) return tell("None of your zones is in the folder just now.");
    const wanted = decodeURIComponent(location.hash.slice(1));
    const isKnown = this.#zones.some(({ files }) => files.includes(wanted)) || this.drafts?.of(wanted);
    await this.open(isKnown ? wanted : filesOf(zones[0])[0]);
  }

  /** Nothing of the last builder's stays in sight. */
  clear() {
    clearTimeout(this.#checkTimer);
    this.#open = NO_FILE;
    this.#editor.open("", "");
    for (const id of ["shelf", "messages", "results"]) byId(id).replaceChildren();
    showPicture("");
  }

  /** @param {string} file */
  async open(file) {
    const { text, stamp, zone } = await this.#server.ask({ type: "open", file });
    const draft = this.drafts?.of(file);
    if (zone !== this.#open.zone) {
      showPicture("");
      byId("results").replaceChildren();
    }
    this.#open = {
      file,
      zone,
      stamp: draft?.stamp ?? stamp,
      savedText: draft && draft.stamp !== stamp ? null : text,
    };
    this.#editor.open(
      file,
      draft?.text ?? (stamp ? text : (FIRST_TEXTS.get(file.split(".").at(-1) ?? "") ?? "")),
    );
    history.replaceState(null, "", `#${encodeURIComponent(file)}`);
    tell(
      draft
        ? `${file}, with the changes that you had not saved`
        : stamp
          ? file
          : `${file}, which is not saved yet`,
    );
    this.#showShelf();
    await this.check();
  }

  /** Takes up what was changed in the game, unless something here would be lost. */
  async refresh() {
    const open = this.#open;
    if (!open.stamp || this.drafts?.of(open.file)) return;
    const { text, stamp } = await this.#server.ask({ type: "open", file: open.file });
    if (open === this.#open && stamp !== open.stamp && !this.drafts?.of(open.file)) this.#adopt(text, stamp);
  }

  async check() {
    const [open, text] = [this.#open, this.#editor.text];
    if (!open.file) return;
    const seed = Math.abs(Math.trunc(inputById("seed").valueAsNumber)) || 0;
    const { diagnostics, picture } = await this.#server.ask({ type: "check", file: open.file, text, seed });
    if (open.file !== this.#open.file || text !== this.#editor.text) return;
    showPicture(picture);
    this.#showDiagnostics(diagnostics);
  }

  async save() {
    const [open, sent] = [this.#open, this.#editor.text];
    tell("Saving…");
    const { outcome, text, stamp, diagnostics } = await this.#server.ask({
      type: "save",
      file: open.file,
      text: sent,
      stamp: open.stamp,
    });
    if (open !== this.#open)
      return this.#finishEarlierSave(open.file, sent, outcome === "saved" ? stamp : "");
    if (outcome === "conflict") return this.#showConflict(text, stamp);
    if (outcome === "mistakes") {
      this.#showDiagnostics(diagnostics);
      return tell("Not saved, since it has mistakes. Your text is kept here.");
    }
    this.#adopt(text, stamp, this.#editor.text === sent);
    tell(open.file.endsWith(".play") ? `Saved ${open.file}.` : `Saved ${open.file}, and it is live.`);
    // What was saved may be a new file, or may set a pack's options.
    if (!open.stamp || this.#packShelf.packs.length > 0) await this.#list();
    this.#showShelf();
  }

  async test() {
    tell("Running the tests…");
    const { tests } = await this.#server.ask({
      type: "test",
      file: this.#open.file,
      text: this.#editor.text,
    });
    const summary = showResults(tests, this.#jump);
    tell(tests.length > 0 ? summary : "This zone has no tests yet. To write one, choose + a test.");
  }

  async goThere() {
    const { zone } = this.#open;
    const { playing } = await this.#server.ask({ type: "go", zone });
    if (playing) return tell(`Your character is on the way to ${zone}. See your game's window.`);
    // The new tab starts with a copy of this one's notes and login.
    leaveNote("goto", zone);
    tell(
      window.open("./", "_blank")
        ? "The game has opened in another tab."
        : "Log in to the game first, or allow this page to open it.",
    );
    leaveNote("goto", "");
  }

  async listVersions() {
    const { file } = this.#open;
    /** @type {{versions: Version[]}} */
    const { versions } = await this.#server.ask({ type: "versions", file });
    const actions = versions.map((version) => ({
      label: `${new Date(version.time * 1000).toLocaleString()} · ${version.by || "on disk"} · ${version.change}${version.undone ? " (undone)" : ""}`,
      act: () => this.#attempt(() => this.#showVersion(version)),
    }));
    showSheet(
      `Versions of ${file}`,
      versions.length > 0 ? "The newest comes first." : "It has not been changed from here yet.",
      actions,
    );
  }

  /** @param {Version} version */
  async #showVersion({ number, by }) {
    const { text } = await this.#server.ask({ type: "version", file: this.#open.file, number });
    compare(
      `An earlier version of ${this.#open.file}`,
      { title: "In the editor", text: this.#editor.text },
      { title: by ? `As ${by} saved it` : "As it was on disk", text },
      [{ label: "Put that in the editor", act: () => (this.#editor.text = text) }],
    );
  }

  /**
   * @param {string} text
   * @param {string} stamp
   */
  #showConflict(text, stamp) {
    tell("Not saved: the file has changed since you opened it. Your text is kept here.");
    const keepOwn = () => {
      this.#adopt(text, stamp, false);
      tell("Your next save replaces their version. To keep parts of it, see Versions first.");
    };
    compare(
      `${this.#open.file} has changed meanwhile`,
      { title: "Yours", text: this.#editor.text },
      { title: "Now on the server", text },
      [
        { label: "Take theirs", act: () => this.#adopt(text, stamp) },
        { label: "Go on with mine", act: keepOwn },
      ],
    );
  }

  /**
   * The builder has opened another file meanwhile.
   * @param {string} file
   * @param {string} sent
   * @param {string} stamp Empty if it was not saved.
   */
  #finishEarlierSave(file, sent, stamp) {
    const draft = this.drafts?.of(file);
    if (stamp && draft?.text === sent) this.drafts?.drop(file);
    else if (stamp && draft) this.drafts?.keep(file, { text: draft.text, stamp });
    tell(stamp ? `Saved ${file}.` : `${file} was not saved. Open it, and try again.`);
  }

  /**
   * Makes this the text that further changes start from.
   * @param {string} text
   * @param {string} stamp
   */
  #adopt(text, stamp, replacesEditor = true) {
    this.#open = { ...this.#open, stamp, savedText: text };
    if (replacesEditor) this.#editor.text = text;
    this.#noteChange();
  }

  #noteChange() {
    const { file, stamp, savedText } = this.#open;
    if (!file) return;
    const text = this.#editor.text;
    if (text === savedText) this.drafts?.drop(file);
    else this.drafts?.keep(file, { text, stamp });
    this.#showShelf();
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#attempt(() => this.check()), PAUSE_BEFORE_CHECK_MS);
  }

  #showShelf() {
    showShelf(this.#zones, this.#open, this.drafts?.files ?? [], (file) =>
      this.#attempt(() => this.open(file)),
    );
    byId("shelf").append(...this.#packShelf.sections());
  }

  async #list() {
    const { zones, packs } = await this.#server.ask({ type: "list" });
    this.#zones = zones;
    this.#packShelf.packs = packs;
  }

  /** @param {Diagnostic[]} diagnostics */
  #showDiagnostics(diagnostics) {
    this.#editor.mark(diagnostics.filter(({ file }) => file === this.#open.file));
    showMessages(diagnostics, this.#jump);
  }

  /** @type {import("./findings.js").Jump} */
  #jump = (file, line, column) =>
    this.#attempt(async () => {
      if (file !== this.#open.file) await this.open(file);
      this.#editor.goTo(line, column);
    });
}
