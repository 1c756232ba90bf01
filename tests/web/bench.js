// What `scripts/bench page` runs. Its one argument, if any, is a folder of zones to time saves in.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Game } from "./game.js";
import { launchBrowser, PASSWORD, PHONE, Tab } from "./rig.js";

const STEPS = 100;
const SAVES = 20;
const WIDE_SCREEN = { viewport: { width: 1920, height: 1080 } };

function report(what, times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => `${sorted[Math.floor((sorted.length - 1) * share)].toFixed(1)} ms`;
  console.log(`${what}: median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
}

async function withGame(settings, zones, measure) {
  const game = await new Game(settings, zones).start();
  try {
    await measure(game, `http://127.0.0.1:${game.port}/`);
  } finally {
    game.destroy();
  }
}

async function weighPage(browser, url) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  await new Tab(page, url).asGuest();
  const sizes = await page.evaluate(() => performance.getEntries().flatMap((one) => one.transferSize ?? []));
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`The playing page: ${(bytes / 1000).toFixed(0)} KB in ${sizes.length} requests`);
  await page.close();
}

/** Runs in the page. Reading a pixel and a size makes the browser finish its drawing and its layout. */
function timeRedraws() {
  window.redraws = [];
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = ({ data: began }) => {
    const map = document.getElementById("map");
    map.getContext("2d").getImageData(map.clientWidth / 2, 0, 1, 1);
    window.redraws.push(performance.now() - began);
  };
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener(
        "message",
        ({ data }) => data.includes('["Tiles",') && port1.postMessage(performance.now()),
      );
    }
  };
}

async function timeSteps(browser, game, url, { name, device, zooms }) {
  const page = await browser.newPage(device);
  await page.addInitScript(timeRedraws);
  await page.goto(url);
  const tab = await new Tab(page, url).create(name);
  game.ctl(`grant ${name} builder`);
  const give = async (line) => {
    const earlier = await page.evaluate(() => window.redraws.length);
    await tab.types(line);
    await page.waitForFunction((count) => window.redraws.length > count, earlier);
  };
  for (let y = 0; y <= 60; y += 12) {
    for (let x = 0; x <= 120; x += 12) await give(`goto expanse:x${x}y${y}`);
  }
  await give("goto expanse:x60y30");
  for (let clicks = 0; clicks < zooms; clicks++) await page.click("#zoom-out");
  await page.evaluate(() => (window.redraws = []));
  for (let step = 0; step < STEPS; step++) await give(step % 2 === 0 ? "east" : "west");
  await tab.picture(`bench-${name}`);
  report(`A step on a full map, ${name}`, await page.evaluate(() => window.redraws));
  await page.close();
}

/** Runs in the page. The server answers a save once it is live. */
async function saveOverAndOver([file, count]) {
  const { CodeMirror: editor } = document.querySelector(".CodeMirror");
  const status = document.getElementById("status");
  const times = [];
  for (let save = 0; save < count; save++) {
    editor.replaceRange(`# ${file}, save ${save}\n`, { line: 0, ch: 0 });
    await new Promise((resolve) => setTimeout(resolve, 2000));
    const isLive = new Promise((resolve) => {
      new MutationObserver(() => status.textContent.includes("it is live") && resolve()).observe(status, {
        childList: true,
      });
    });
    const began = performance.now();
    document.getElementById("save").click();
    await isLive;
    times.push(performance.now() - began);
  }
  return times;
}

async function timeSaves(browser, game, url) {
  const sizeOf = (file) => statSync(join(game.folder, "zones", file)).size;
  const [file] = readdirSync(join(game.folder, "zones"))
    .filter((name) => name.endsWith(".toml") && /^\[rooms\./m.test(game.read(name)))
    .sort((one, other) => sizeOf(other) - sizeOf(one));
  await game.terminal(`create Bob ${PASSWORD}`);
  game.ctl(`grant bob builder ${file.replace(".toml", "")}`);
  const page = await browser.newPage();
  await page.goto(`${url}workshop`);
  await page.fill("[name=username]", "Bob");
  await page.fill("[name=password]", PASSWORD);
  await page.click("#login button");
  await page.getByRole("button", { name: file }).click();
  await page.waitForFunction(() => document.querySelector(".CodeMirror")?.CodeMirror.lineCount() > 1);
  const times = await page.evaluate(saveOverAndOver, [file, SAVES]);
  report(`A save of ${file} (${(sizeOf(file) / 1000).toFixed(0)} KB), until it is live`, times);
  await page.close();
}

/** As large as what the page is sent of a grid. Every third row is bare, and the others have pools and pillars. */
function expanse() {
  const cell = (x, y) => (y % 3 === 0 ? "." : "..~..~~...|"[(x * 7 + y * y) % 11]);
  const rows = Array.from({ length: 61 }, (_, y) =>
    Array.from({ length: 121 }, (_, x) => cell(x, y)).join(""),
  );
  return `map = '''\n<${rows.join("\n").slice(1)}\n'''\nterrain.water = { glyph = "~", color = "blue" }`;
}

const browser = await launchBrowser();
try {
  await withGame({}, undefined, async (game, url) => {
    await weighPage(browser, url);
    game.write("expanse.toml", expanse());
    game.ctl("reload");
    await timeSteps(browser, game, url, { name: "Phone", device: PHONE, zooms: 0 });
    await timeSteps(browser, game, url, { name: "Desktop", device: WIDE_SCREEN, zooms: 0 });
    await timeSteps(browser, game, url, { name: "Farthest", device: WIDE_SCREEN, zooms: 5 });
  });
  await withGame({ "http.workshop": true }, process.argv[2], (game, url) => timeSaves(browser, game, url));
} finally {
  await browser.close();
}
