import { socketAddress } from "./dom.js";

/** @import { Message } from "./messages" */

const QUIET_BEFORE_PING_MS = 3000;
const LONGEST_RETRY_MS = 10_000;

/** One WebSocket, with a heartbeat. It reports its end once, whether it closed or went silent. */
export class Link {
  static PATIENCE_MS = 5000;
  /** How long an answer may take. */
  patienceMs = Link.PATIENCE_MS;
  #socket;
  #heartbeat;
  #onEnd;
  #heardAt = performance.now();
  /** @type {number | null} */
  #askedAt = performance.now();

  /**
   * @param {string} path
   * @param {object[]} opening Sent first.
   * @param {(messages: Message[]) => void} onMessages
   * @param {() => void} onEnd
   */
  constructor(path, opening, onMessages, onEnd) {
    this.#onEnd = onEnd;
    this.#socket = new WebSocket(socketAddress(path));
    this.#socket.onopen = () => opening.splice(0).forEach((message) => this.send(message));
    this.#socket.onmessage = (event) => {
      this.#heardAt = performance.now();
      this.#askedAt = null;
      onMessages(JSON.parse(event.data));
    };
    this.#socket.onclose = () => this.#end();
    this.#heartbeat = setInterval(() => this.#beat(), 500);
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Closes it, and reports nothing more. */
  abandon() {
    clearInterval(this.#heartbeat);
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
  }

  #end() {
    this.abandon();
    this.#onEnd();
  }

  // A tab in the background gets few beats, so silence counts only from a ping.
  #beat() {
    const now = performance.now();
    if (this.#askedAt !== null) {
      if (now - this.#askedAt > this.patienceMs) this.#end();
    } else if (now - this.#heardAt > QUIET_BEFORE_PING_MS) {
      this.#askedAt = now;
      this.send({ type: "ping" });
    }
  }
}

/** Why the server will not let this page connect, or nothing. A WebSocket does not say why it failed. */
export async function reasonForRefusal() {
  const response = await fetch(`play?from=${location.origin}`).catch(() => null);
  return response?.status === 403 ? (await response.text().catch(() => "")).trim() : "";
}

/**
 * Longer after each failure, and uneven, so that a restarted server is not met by everyone at once.
 * @param {number} failures
 */
export const retryDelayMs = (failures) =>
  Math.min(400 * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
