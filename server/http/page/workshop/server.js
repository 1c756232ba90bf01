// Requests to the server, which answers them in order.
import { socketAddress } from "../dom.js";

/** A test may take twenty seconds, and wait behind another's. */
const PATIENCE_MS = 60_000;

export class Refusal extends Error {
  /**
   * @param {string} why
   * @param {boolean} isShutOut The login has ended, or has no rights.
   */
  constructor(why, isShutOut = false) {
    super(why);
    this.isShutOut = isShutOut;
  }
}

/** It connects when it is needed, so a lost link costs only the requests that were under way. */
export class Server {
  token = "";
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /**
   * @param {{type: string} & Record<string, unknown>} request
   * @returns {Promise<any>} It fails with a `Refusal`.
   */
  ask(request) {
    const answer = this.#turn.then(async () => {
      if (this.#socket?.readyState === WebSocket.OPEN) return this.#exchange(this.#socket, request);
      const socket = (this.#socket = new WebSocket(socketAddress("workshop/socket")));
      await this.#next(socket, "open");
      if (request.type !== "connect" && request.type !== "resume")
        await this.#exchange(socket, { type: "resume", token: this.token });
      return this.#exchange(socket, request);
    });
    this.#turn = answer.catch(() => {});
    return answer;
  }

  /**
   * @param {WebSocket} socket
   * @param {object} request
   */
  async #exchange(socket, request) {
    socket.send(JSON.stringify(request));
    const answer = JSON.parse(/** @type {MessageEvent} */ (await this.#next(socket, "message")).data);
    if (answer.shut_out) socket.close();
    if (answer.error) throw new Refusal(answer.error, answer.shut_out);
    return answer;
  }

  /**
   * @param {WebSocket} socket
   * @param {"open" | "message"} name
   * @returns {Promise<Event>}
   */
  #next(socket, name) {
    const waiting = new AbortController();
    const { signal } = waiting;
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        socket.close();
        reject(new Refusal("The server did not answer. Your text is kept here, so you can try again."));
      };
      const timer = setTimeout(giveUp, PATIENCE_MS);
      signal.addEventListener("abort", () => clearTimeout(timer));
      socket.addEventListener(name, resolve, { signal });
      socket.addEventListener("close", giveUp, { signal });
    }).finally(() => waiting.abort());
  }
}
