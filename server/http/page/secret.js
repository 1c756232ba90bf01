// The questions of the password command. Their answers have a field of their own, which never shows them.
import { byId, dialogById, inputById } from "./dom.js";
import { say } from "./words.js";

/** @import { Session } from "./session.js" */

export class SecretDialog {
  #dialog = dialogById("secret");
  #answer = inputById("secret-answer");
  #isGivingUp = false;
  #isAsked = false;
  #hasLapsed = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("secret-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(this.#answer.value);
    });
    byId("secret-cancel").addEventListener("click", () => this.#giveUp());
    this.#dialog.addEventListener("cancel", () => this.#giveUp());
  }

  /**
   * It may come ahead of the server's question, so that nothing typed meanwhile shows.
   * @param {string} typedAhead
   */
  open(typedAhead) {
    if (this.#dialog.open) return;
    inputById("secret-name").value = this.#session.welcome?.name ?? "";
    byId("secret-question").textContent = say("account.ask_old_password");
    byId("secret-remark").textContent = "";
    this.#answer.value = typedAhead;
    this.#dialog.showModal();
    this.#answer.focus();
  }

  /**
   * @param {string} question
   * @param {string} typedAhead
   */
  ask(question, typedAhead) {
    this.#isAsked = true;
    this.#hasLapsed = false;
    if (this.#isGivingUp) return this.#send("");
    this.open(typedAhead);
    byId("secret-question").textContent = question.trim();
    this.#answer.autocomplete =
      question.trim() === say("account.ask_old_password") ? "current-password" : "new-password";
  }

  /** @param {string} text What the server has said meanwhile. */
  remark(text) {
    if (this.#dialog.open && !this.#hasLapsed) byId("secret-remark").textContent = text;
  }

  /** The link is gone. More of a password may be on its way, so the field stays until the player closes it. */
  lapse() {
    this.#isGivingUp = this.#isAsked = false;
    this.#hasLapsed = this.#dialog.open;
    byId("secret-remark").textContent = say("page.questions_lapsed");
  }

  close() {
    if (this.#hasLapsed) return;
    this.#isGivingUp = this.#isAsked = false;
    this.#answer.value = "";
    this.#dialog.close();
  }

  /** @param {string} text */
  #send(text) {
    if (!this.#hasLapsed) this.#session.send({ type: "answer", text });
    this.#isAsked = false;
    this.#answer.value = "";
  }

  /** Empty answers end the server's questions. */
  #giveUp() {
    this.#isGivingUp = !this.#hasLapsed;
    this.#hasLapsed = false;
    if (this.#isAsked) this.#send("");
    this.#answer.value = "";
    this.#dialog.close();
  }
}
