// Drives the real server's page in headless Chromium. SCREENSHOTS names a folder to save pictures in.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

async function serve(data, port) {
  const flags = [
    "serve",
    "--data",
    data,
    "--listen",
    "127.0.0.1:0",
    "--set",
    `http.listen=127.0.0.1:${port}`,
    "--set",
    "seed=3",
  ];
  const server = spawn("build/release/riffle", flags, { stdio: ["ignore", "pipe", "inherit"] });
  let log = "";
  while (!/http:\S+\//.test(log)) log += await once(server.stdout, "data");
  server.stdout.resume();
  return { server, url: new URL(/http:\S+\//.exec(log)[0]) };
}

test("a newcomer plays in the browser, through a restart", { timeout: 180_000 }, async (t) => {
  const data = mkdtempSync(join(tmpdir(), "riffle-web-"));
  let { server, url } = await serve(data, 0);
  t.after(() => {
    server.kill("SIGKILL");
    rmSync(data, { recursive: true, maxRetries: 5 });
  });
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 680 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.url().startsWith(url.origin) || errors.push(request.url()));
  const sees = (where, text) => page.locator(where, { hasText: text }).first().waitFor();
  const types = async (text, where, expected) => {
    await page.fill("#line", text);
    await page.press("#line", "Enter");
    await sees(where, expected);
  };
  const picture = (name) =>
    process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, name) });

  assert.match((await page.goto(url.href)).headers()["content-security-policy"], /default-src 'none'/);
  await sees("#log", "guest");
  await types("Ada", "#prompt", "y/n");
  await types("y", "#prompt", "Password");
  assert.equal(await page.getAttribute("#line", "type"), "password");
  await types("sesame123", "#prompt", "Repeat");
  await types("sesame123", "#health-text", "20/20");
  await page.locator("#image").waitFor();
  await types("say <img src=x>", "#log", 'You say, "<img src=x>"');
  await page.press("#line", "ArrowUp");
  assert.equal(await page.inputValue("#line"), "say <img src=x>");
  assert.doesNotMatch(await page.innerText("#log"), /sesame/);

  await page.getByRole("button", { name: "north" }).click();
  await types("talk warden", "#items", "a dagger");
  await types("wear all", "#items", "(weapon)");
  await types("s", "#place", "Square");
  await types("s", "#place", "Gate");
  await types("crypt", "#goal", "0/75");
  await page.press("#line", "ArrowRight");
  await sees("#map", "<@");
  await types("explore", "#log", "You see");
  await picture("web.png");
  await page.evaluate(axe.source);
  assert.deepEqual(
    (await page.evaluate("axe.run()")).violations.map(({ id }) => id),
    [],
  );

  await page.setViewportSize({ width: 375, height: 700 });
  server.kill("SIGTERM");
  await once(server, "exit");
  ({ server } = await serve(data, url.port));
  await sees("#log", "Welcome back, Ada");
  await picture("phone.png");
  assert.doesNotMatch(await page.innerText("#log"), /-----/);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 375);
  assert.deepEqual(errors, []);
});
