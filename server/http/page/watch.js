// The page for one who has a link to someone's run, and has not logged in.
import { byId, colored } from "./dom.js";
import { clearVitals, showVitals } from "./gauges.js";
import { Link, retryDelayMs } from "./link.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";
import { keepWordsAt, onWords, say } from "./words.js";

/** @import { Handlers, Message } from "./messages" */

const runner = new URLSearchParams(location.search).get("watch") ?? "";
const log = new Log(byId("log"));
const map = new MapView(null);
let failures = 0;

/** @type {Handlers} */
const handlers = {
  Text: (spans) => log.addText(spans),
  Tiles: (tiles) => map.show(tiles),
  "Char.Vitals": showVitals,
  Status: (spans) => byId("run").replaceChildren(...colored(spans)),
  Words: keepWordsAt,
  OffAir(why) {
    byId("run").textContent = say("page.off_air", { why });
    clearVitals();
    map.show(null);
  },
};

/** @param {Message[]} messages */
function takeMessages(messages) {
  failures = 0;
  byId("status").textContent = say("page.connected");
  document.body.dataset.state = "playing";
  for (const [name, body] of messages) handlers[name]?.(body);
  log.settle();
}

function connect() {
  new Link(`watch/${encodeURIComponent(runner)}`, [], takeMessages, () => {
    byId("status").textContent = say("page.link_lost");
    document.body.dataset.state = "lost";
    setTimeout(connect, retryDelayMs(failures++));
  });
}

document.body.classList.add("watching");
onWords(() => (byId("place").textContent = say("page.watching", { name: runner })));
byId("game").hidden = byId("play-too").hidden = false;
connect();
