import { plain } from "./dom.js";
import { Link, reasonForRefusal, retryDelayMs } from "./link.js";
import { forgetLogin, isRemembered, leaveNote, savedLogin, saveLogin, takeNote } from "./tokens.js";
import { keepWordsAt, say } from "./words.js";

/** @import { Message, Refusal, Welcome } from "./messages" */
/** @import { Login } from "./tokens.js" */

/** @typedef {"out" | "entering" | "playing" | "lost"} State */

/** A password may have to wait its turn, or wait out earlier wrong ones. */
const PATIENCE_WITH_A_PASSWORD_MS = 90_000;

/** The one state of the connection, which every control follows. */
export class Session {
  /** @type {State} */
  state = "out";
  /** @type {Welcome | null} */
  welcome = null;
  /** @type {Link | null} */
  #link = null;
  /** @type {Login | null} */
  #login = null;
  #linkName = takeNote("link");
  #remembers = false;
  #failures = 0;
  #retry = 0;
  #isFinal = false;
  #onState;
  #onMessages;

  /**
   * @param {(state: State, news: string) => void} onState
   * @param {(messages: Message[]) => void} onMessages Gets those of the game.
   */
  constructor(onState, onMessages) {
    this.#onState = onState;
    this.#onMessages = onMessages;
    // Only as the page goes, so that a copy of this tab cannot take the link from it.
    addEventListener("pagehide", () => leaveNote("link", this.#linkName));
    addEventListener("pageshow", () => takeNote("link"));
    addEventListener("online", () => this.#hurry());
    document.addEventListener("visibilitychange", () => this.#hurry());
  }

  start() {
    this.#login = savedLogin();
    if (!this.#login) return this.#become("out");
    this.#remembers = isRemembered(this.#login.name);
    this.#become("lost", say("page.connecting"));
    this.#resume();
  }

  /**
   * @param {{type: string, name?: string, password?: string, screen_reader: boolean, asks_again: boolean}} form
   * @param {boolean} remembers
   */
  logIn(form, remembers) {
    this.#remembers = remembers;
    this.#become("entering");
    this.#connect(form).patienceMs = PATIENCE_WITH_A_PASSWORD_MS;
  }

  /**
   * False if there is no link to send it on.
   * @param {object} message
   */
  send(message) {
    if (this.state === "playing") this.#link?.send(message);
    return this.state === "playing";
  }

  /** @param {string} news */
  leave(news, keepsToken = false) {
    this.#link?.abandon();
    clearTimeout(this.#retry);
    if (this.#login && !keepsToken) forgetLogin(this.#login.token);
    this.#link = this.#login = this.welcome = null;
    this.#linkName = "";
    this.#become("out", news);
  }

  /** @param {State} state */
  #become(state, news = "") {
    this.state = state;
    this.#onState(state, news);
  }

  /** @param {object} login */
  #connect(login) {
    this.#isFinal = false;
    let isPastGreeting = false;
    let hasHeard = false;
    const take = (/** @type {Message[]} */ messages) => {
      hasHeard = true;
      const ofTheGame = [];
      for (const message of messages) {
        if (this.#take(message)) continue;
        if (this.state === "playing") ofTheGame.push(message);
        if (this.state === "entering" && isPastGreeting && message[0] === "Text")
          this.#become("entering", plain(message[1]));
        isPastGreeting ||= message[0] === "Ask";
      }
      if (this.state === "playing") this.#onMessages(ofTheGame);
    };
    const end = () => {
      this.#lose();
      if (!hasHeard) this.#askWhy();
    };
    return (this.#link = new Link("play", [{ type: "hello" }, login], take, end));
  }

  /** Trying again is no use if the server refuses this page. */
  async #askWhy() {
    const why = await reasonForRefusal();
    if (why && (this.state === "lost" || this.state === "out")) this.leave(why, true);
  }

  #resume() {
    this.#connect({ type: "resume", token: this.#login?.token, link: this.#linkName });
  }

  #hurry() {
    if (this.state !== "lost" || this.#link || document.hidden) return;
    clearTimeout(this.#retry);
    this.#resume();
  }

  #lose(news = say("page.link_lost")) {
    this.#link?.abandon();
    this.#link = null;
    if (!this.#login) return this.leave(say("page.no_answer"));
    if (this.state !== "lost") this.#become("lost", news);
    this.#retry = setTimeout(() => this.#resume(), retryDelayMs(this.#failures++));
  }

  /**
   * Returns whether the message was about the session itself.
   * @param {Message} message
   */
  #take([name, body]) {
    if (!this.#link) return true;
    if (name === "Welcome") this.#enter(body);
    else if (name === "Refused") this.#beRefused(body);
    else if (name === "Words") keepWordsAt(body);
    else if (name === "Parting") this.#isFinal = body === "for_good";
    else if (name === "Goodbye" && this.#isFinal) this.leave(body);
    else if (name === "Goodbye") this.#lose(say("page.reconnecting", { why: body }));
    else return false;
    return true;
  }

  /** @param {Welcome} welcome */
  #enter(welcome) {
    this.welcome = welcome;
    this.#linkName = welcome.link;
    this.#login = { token: welcome.token, name: welcome.name, guest: welcome.guest };
    saveLogin(this.#login, this.#remembers && !welcome.guest);
    this.#failures = 0;
    if (this.#link) this.#link.patienceMs = Link.PATIENCE_MS;
    if (this.state !== "playing") this.#become("playing");
  }

  /** @param {Refusal} refusal */
  #beRefused({ kind, why }) {
    if (kind === "in_play") return this.leave(say("page.play_here_instead", { why }), true);
    if (kind === "refused") return this.leave(why);
    this.leave(
      this.#login?.guest
        ? say("page.guest_gone", { name: this.#login.name })
        : say("page.log_in_again", { why }),
    );
  }
}
