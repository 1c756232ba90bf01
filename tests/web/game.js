// The real server, on a copy of the shipped zones and a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PROGRAM = process.env.PROGRAM ?? "build/release/riffle";
const USUAL_SETTINGS = {
  seed: 3,
  "passwords.memory_kib": 8,
  "passwords.passes": 1,
  "limits.exempt": "127.0.0.1",
};

export class Game {
  folder = mkdtempSync(join(tmpdir(), "riffle-web-"));
  port = 0;
  log = "";
  #settings;
  #process;
  #terminals = [];

  constructor(settings = {}, zones = "conf/zones") {
    this.#settings = { ...USUAL_SETTINGS, ...settings };
    cpSync(zones, join(this.folder, "zones"), { recursive: true });
  }

  async start() {
    const settings = {
      ...this.#settings,
      zones: join(this.folder, "zones"),
      listen: "127.0.0.1:0",
      "http.listen": `127.0.0.1:${this.port}`,
    };
    const flags = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
    this.log = "";
    this.#process = spawn(PROGRAM, ["serve", "--data", join(this.folder, "data"), ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process.stdout.on("data", (text) => (this.log += text));
    const ended = once(this.#process.stdout, "end");
    while (!/http:\S+\//.test(this.log)) {
      const [text] = await Promise.race([once(this.#process.stdout, "data"), ended]);
      if (!text) throw new Error(`the server did not start: ${this.log}`);
    }
    this.port = Number(/http:\S+:(\d+)\//.exec(this.log)[1]);
    return this;
  }

  async stop() {
    this.#process.kill("SIGTERM");
    await once(this.#process, "exit");
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  destroy() {
    for (const terminal of this.#terminals) terminal.destroy();
    this.#process.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }

  ctl(line) {
    return execFileSync(PROGRAM, ["ctl", "--data", join(this.folder, "data"), ...line.split(" ")], {
      encoding: "utf8",
    });
  }

  read(file) {
    return readFileSync(join(this.folder, "zones", file), "utf8");
  }

  write(file, text) {
    writeFileSync(join(this.folder, "zones", file), text);
  }

  /** Logs in as netcat would, and gives a function that sends a line and waits for what it is to show. */
  async terminal(login) {
    const socket = connect(Number(/listening on \S+:(\d+)/.exec(this.log)[1]), "127.0.0.1").on(
      "error",
      () => {},
    );
    this.#terminals.push(socket);
    let shown = "";
    socket.on("data", (bytes) => (shown += bytes));
    const does = async (line, expected = "> ") => {
      shown = "";
      socket.write(`${line}\n`);
      while (!shown.includes(expected)) await once(socket, "data", { signal: AbortSignal.timeout(15_000) });
      return shown;
    };
    await does(login);
    return does;
  }
}
