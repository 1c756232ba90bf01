// The server sends arrays of [name, body]. Its text only ever becomes text nodes.

/** @typedef {string[]} Spans Text, then by turns a color's name and more text. */
/** @typedef {{name: string, finished: boolean, step: string, done: number, needed: number}} Quest */

const LOG_LIMIT = 1500;
const ARROWS = { ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const line = /** @type {HTMLInputElement} */ (byId("line"));
const image = /** @type {HTMLImageElement} */ (byId("image"));
const log = byId("log");
const map = byId("map");

/** @type {WebSocket} */
let socket;
/** @type {string[]} */
const history = [];
let historyAt = 0;
let onGrid = false;
let playing = false;
let dismissed = false;
let failures = 0;
/** The lines that logged in. They are kept in memory only, to get back in after a dropped link. */
let login = { name: "", password: "" };

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {Spans} spans */
function colored(spans) {
  return spans.flatMap((text, index) =>
    index % 2 === 0 ? [element("span", text, spans[index - 1] ?? "")] : [],
  );
}

/**
 * @param {string} tag
 * @param {Spans[]} rows
 */
function block(tag, rows) {
  const node = element(tag);
  rows.forEach((row, index) => node.append(index > 0 ? "\n" : "", ...colored(row)));
  return node;
}

/** @param {HTMLElement} node */
function addToLog(node) {
  log.append(node);
  if (log.childElementCount > LOG_LIMIT) log.firstElementChild?.remove();
}

/** @param {object} message */
function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {string} text */
function sendLine(text) {
  const shown =
    line.type === "password"
      ? ""
      : text.replace(/^\s*((?:connect|create|setpassword)\s+\S+|password)\s.*/i, "$1");
  addToLog(element("p", `${playing ? "›" : byId("prompt").textContent} ${shown}`, "typed"));
  if (playing && shown && history.at(-1) !== shown) history.push(shown);
  historyAt = history.length;
  send({ type: "line", text });
  log.scrollTop = log.scrollHeight;
}

/** @param {string} text */
function noteLogin(text) {
  const whole = /^\s*(?:connect|create)\s+(\S+)\s+(.+)/i.exec(text);
  if (line.type === "password") login.password = text;
  else if (whole) login = { name: whole[1], password: whole[2] };
  else if (byId("prompt").textContent?.startsWith("Name")) login = { name: text.trim(), password: "" };
}

function reportWindow() {
  const cell = { width: 8.5, height: 16 };
  send({
    type: "window",
    columns: Math.floor(map.clientWidth / cell.width) || 60,
    rows: Math.floor(map.clientHeight / cell.height) + 4,
  });
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  const node = element("button", label);
  node.addEventListener("click", action);
  return node;
}

/**
 * @param {string} id
 * @param {string} text
 * @param {number} value
 * @param {number} max
 */
function gauge(id, text, value, max) {
  byId(`${id}-text`).textContent = text;
  Object.assign(
    byId(id),
    { max, value },
    id === "health" ? { low: max / 3, high: (max * 2) / 3, optimum: max } : {},
  );
}

/** @type {Record<string, (body: any) => void>} */
const handlers = {
  Text: (spans) => addToLog(block("p", [spans])),
  Picture: (rows) => addToLog(block("pre", rows)),
  Color: (on) => document.body.classList.toggle("color", on),
  Ask({ question, secret }) {
    byId("prompt").textContent = question.trim();
    line.type = secret ? "password" : "text";
  },
  Prompt(text) {
    handlers.Ask({ question: text, secret: false });
    if (playing) return;
    playing = true;
    byId("panel").hidden = false;
    reportWindow();
  },
  Goodbye(reason) {
    handlers.Text([reason]);
    dismissed = !reason.includes("shutting down");
  },
  Map({ rows }) {
    map.replaceChildren(block("span", rows));
  },
  Image({ url, text }) {
    Object.assign(image, { src: url, alt: text, hidden: false });
  },
  "Room.Info"({ name, area, environment, exits }) {
    onGrid = environment === "grid";
    image.hidden = true;
    byId("place").textContent = name === area ? name : `${area} · ${name}`;
    /** @type {Record<string, string>} */
    const names = { n: "north", e: "east", s: "south", w: "west", u: "up", d: "down" };
    const ways = Object.keys(exits).map((exit) =>
      button(names[exit] ?? exit, () => sendLine(`go ${names[exit] ?? exit}`)),
    );
    const steps = Object.entries(ARROWS).map(([key, arrow]) =>
      button(arrow, () => send({ type: "key", key })),
    );
    const deeds = ["explore", "fight", "rest", "get all"].map((deed) => button(deed, () => sendLine(deed)));
    const pressed = [...byId("exits").children].indexOf(/** @type {Element} */ (document.activeElement));
    const buttons = onGrid ? [...steps, ...deeds, ...ways] : ways;
    byId("exits").replaceChildren(...buttons);
    if (pressed >= 0) (buttons[pressed] ?? buttons[0] ?? line).focus();
  },
  "Char.Vitals"({ hp, maxhp, mp, maxmp, xp, maxxp, level, gold }) {
    gauge("health", `Health ${hp}/${maxhp}`, hp, maxhp);
    gauge("mana", `Mana ${mp}/${maxmp}`, mp, maxmp);
    gauge("level", `Level ${level} · ${gold} gold`, xp, maxxp);
  },
  "Riffle.Inventory"({ heft, strength, items }) {
    byId("carrying").textContent = `Carrying ${heft} of ${strength}`;
    /** @param {{name: string, slot: string}} item */
    const entry = ({ name, slot }) => element("li", slot ? `${name} (${slot})` : name);
    byId("items").replaceChildren(...items.map(entry));
  },
  /** @param {{quests: Quest[]}} log */
  "Riffle.Quests"({ quests }) {
    const open = quests.filter((quest) => !quest.finished);
    /** @param {Quest} quest */
    const entry = ({ name, step, done, needed }) =>
      element("li", `${name}: ${step}${needed > 1 ? ` ${done}/${needed}` : ""}`);
    byId("quests-title").hidden = open.length === 0;
    byId("quests").replaceChildren(...open.map(entry));
  },
  "Riffle.Goal"({ text, done, needed }) {
    byId("goal").textContent = text ? `${text} ${done}/${needed}` : "";
  },
};

function connect() {
  const address = new URL("play", location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  socket = new WebSocket(address);
  socket.addEventListener("open", () => {
    byId("status").textContent = "Connected";
    failures = 0;
    if (playing && !dismissed && login.password) {
      reportWindow(); // First, so that the map goes to its panel and not to the log.
      send({ type: "line", text: `connect ${login.name} ${login.password}` });
    }
    playing = dismissed = false;
  });
  socket.addEventListener("message", (event) => {
    const follows = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
    for (const [name, body] of JSON.parse(event.data)) handlers[name]?.(body);
    if (follows) log.scrollTop = log.scrollHeight;
  });
  socket.addEventListener("close", () => {
    byId("status").textContent = dismissed ? "Disconnected. Press Enter to connect." : "Reconnecting…";
    if (!dismissed) setTimeout(connect, Math.min(500 * 2 ** failures++, 15000));
  });
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (dismissed && socket.readyState === WebSocket.CLOSED) connect();
  if (socket.readyState !== WebSocket.OPEN) return;
  if (!playing) noteLogin(line.value);
  sendLine(line.value);
  line.value = "";
});

line.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS) || line.type === "password") return;
  if (onGrid && line.value === "" && !event.shiftKey) {
    send({ type: "key", key: event.key });
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    historyAt = Math.max(0, Math.min(history.length, historyAt + (event.key === "ArrowUp" ? -1 : 1)));
    line.value = history[historyAt] ?? "";
  } else {
    return;
  }
  event.preventDefault();
});

map.addEventListener("keydown", (event) => {
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    (event.key.length > 1 && !(event.key in ARROWS) && event.key !== "Escape")
  )
    return;
  event.preventDefault();
  if (["Escape", ":", "q"].includes(event.key)) line.focus();
  else send({ type: "key", key: event.key });
});

window.addEventListener("resize", () => {
  if (playing) reportWindow();
  log.scrollTop = log.scrollHeight;
});
document.body.classList.add("color");
connect();
