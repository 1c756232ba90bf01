// Drives the server's pages in a headless browser. BROWSER=firefox chooses that one, and SCREENSHOTS names a
// folder to save pictures in.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { Game } from "./game.js";
import { Relay } from "./relay.js";

export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = {
  viewport: { width: 390, height: 700 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const PASSWORD = "sesame-123";
/** Firefox reports a WebSocket that did not open as if the page's script had failed. */
const IS_ABOUT_THE_LINK = /^Firefox can.t establish a connection|^The connection to \S+ was interrupted/;

export function launchBrowser() {
  const pathOf = (program) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();
  return IS_FIREFOX
    ? firefox.launch({ channel: "moz-firefox", executablePath: pathOf("firefox-esr") })
    : chromium.launch({ executablePath: pathOf("chromium") });
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** One person's tab. */
export class Tab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  sees(where, text) {
    return this.page.locator(where, { hasText: text }).first().waitFor();
  }

  textOf(where) {
    return this.page.textContent(where);
  }

  isIn(state) {
    return this.page.locator(`body[data-state=${state}]`).waitFor({ state: "attached" });
  }

  async #fillForm(form, fields) {
    await this.page.click(`#show-${form}`);
    for (const [name, value] of Object.entries(fields))
      await this.page.fill(`#${form} [name=${name}]`, value);
    await this.page.click(`#${form} button`);
  }

  async create(username, password = PASSWORD) {
    await this.#fillForm("create", { username, password, again: password });
    await this.sees("#health", "Health");
    return this;
  }

  logIn(username, password = PASSWORD) {
    return this.#fillForm("login", { username, password });
  }

  async asGuest() {
    await this.page.click("#guest");
    await this.sees("#health", "Health");
    return this;
  }

  /** Sends a line, and waits for the log to show something more that matches. */
  async types(line, expected) {
    const shown = this.page.locator("#log > :not(.command)", { hasText: expected ?? "" });
    const earlier = await shown.count();
    await this.page.fill("#line", line);
    await this.page.press("#line", "Enter");
    if (expected) await shown.nth(earlier).waitFor({ state: "attached" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).first();
  }

  /** Where a cell of a grid, or a place of a graph, is within the map. */
  async pointOf([x, y], offset = 0.5) {
    const { origin, unit } = await this.page.evaluate(() => ({ ...document.getElementById("map").dataset }));
    const [[left, top], [width, height]] = [origin, unit].map((pair) => pair.split(",").map(Number));
    return { x: left + (x + offset) * width, y: top + (y + offset) * height };
  }

  /** The last message of that name that the page has had. */
  latest(name) {
    return this.page.evaluate((wanted) => window.received.findLast(([each]) => each === wanted)?.[1], name);
  }

  async picture(name) {
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }

  async isAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate("axe.run()");
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}

/** Runs in the page, ahead of its own scripts. */
export function noteMessages() {
  window.received = [];
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener(
        "message",
        ({ data }) => data.startsWith("[") && window.received.push(...JSON.parse(data)),
      );
    }
  };
}

/** Returns what declares a test. Each gets a server of its own, a relay before that, and a way to open tabs. */
export function browserTests() {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  return (name, body, settings = {}) =>
    test(name, { timeout: 240_000 }, async (t) => {
      const game = await new Game(settings).start();
      const relay = await new Relay().start(game.port);
      const contexts = [];
      const errors = [];
      t.after(async () => {
        await Promise.all(contexts.map((context) => context.close()));
        relay.stop();
        game.destroy();
      });

      /** `beside` is a tab of the same browser, `direct` goes around the relay, and `port` is another's. */
      const open = async ({ path = "", device = DESKTOP, beside, direct, port } = {}) => {
        if (!beside) {
          contexts.push(await browser.newContext(IS_FIREFOX ? { viewport: device.viewport } : device));
          await contexts.at(-1).addInitScript(noteMessages);
        }
        const page = await (beside?.page.context() ?? contexts.at(-1)).newPage();
        const url = direct || port ? `http://127.0.0.1:${port ?? game.port}/` : relay.url;
        page.setDefaultTimeout(25_000);
        page.on("pageerror", ({ message }) => IS_ABOUT_THE_LINK.test(message) || errors.push(message));
        page.on(
          "console",
          (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()),
        );
        await page.goto(url + path);
        return new Tab(page, url);
      };
      await body({ game, relay, open });
      assert.deepEqual(errors, []);
    });
}
