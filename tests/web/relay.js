// Stands between a browser and the server, on loopback, and makes the link as bad as a test wants it.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  /** Each way. */
  delayMs = 0;
  #isRefusing = false;
  #links = new Set();
  #listener = createServer((browser) => this.#join(browser));
  #serverPort;

  async start(serverPort) {
    this.#serverPort = serverPort;
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#listener.address().port}/`;
    return this;
  }

  /** Cuts every link, and takes no new one until `mend`. */
  drop() {
    this.#isRefusing = true;
    for (const link of this.#links) link.ends.forEach((end) => end.destroy());
  }

  /** The links that are open pass nothing more, and neither end is told. */
  silence() {
    for (const link of this.#links) link.isSilent = true;
  }

  /** Takes no new link until `mend`. */
  refuse() {
    this.#isRefusing = true;
  }

  mend() {
    this.#isRefusing = false;
  }

  stop() {
    this.drop();
    this.#listener.close();
  }

  #join(browser) {
    if (this.#isRefusing) return browser.destroy();
    const server = connect(this.#serverPort, "127.0.0.1");
    const link = { ends: [browser, server], isSilent: false };
    this.#links.add(link);
    this.#pass(link, browser, server);
    this.#pass(link, server, browser);
  }

  #pass(link, from, to) {
    let earlier = Promise.resolve();
    const later = (act) => {
      const delay = new Promise((resolve) => setTimeout(resolve, this.delayMs));
      earlier = Promise.all([earlier, delay]).then(() => link.isSilent || act());
    };
    from.setNoDelay();
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }
}
