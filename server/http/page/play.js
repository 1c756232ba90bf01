// Puts the parts of the page together, for one who plays.
import { Chat } from "./chat.js";
import { Controls } from "./controls.js";
import { Doer } from "./doer.js";
import { byId, colored, element, inputById, plain } from "./dom.js";
import { setUpDoor, showDoor } from "./door.js";
import { clearVitals, showVitals } from "./gauges.js";
import { Line } from "./line.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";
import { mapTaps } from "./map_taps.js";
import { showKeys, showMenu } from "./menu.js";
import { Panels, showStory, showTab } from "./panels.js";
import { QuestionForm } from "./question.js";
import { Reading } from "./reading.js";
import { ScriptPanels } from "./script_panels.js";
import { SecretDialog } from "./secret.js";
import { Session } from "./session.js";
import { closeSheet, showSheet } from "./sheet.js";
import { takeNote } from "./tokens.js";
import { isWordFor, lineFor, onWords, say } from "./words.js";

/** @import { Handlers, Message, Moment, Panel, Rooms, Tiles } from "./messages" */
/** @import { State } from "./session.js" */

/** Where to look, for a command that a single key has begun. */
const TABS_OF_VERBS = {
  pack: ["wear", "drop", "use", "throw", "remove"],
  skills: ["cast"],
  here: ["travel", "examine"],
};

let awaitsSpeech = false;
const session = new Session(showState, takeMessages);
const log = new Log(byId("log"));
const reading = new Reading(log);
const secret = new SecretDialog(session);
const line = new Line(session, {
  sent(text) {
    if (isWordFor("password", text.trim())) secret.open("");
    awaitsSpeech = document.body.dataset.tab === "chat";
    if (!awaitsSpeech) showStory();
  },
  begun(command) {
    for (const [tab, verbs] of Object.entries(TABS_OF_VERBS)) if (verbs.includes(command)) showTab(tab);
  },
  askedForKeys: showKeys,
  remark(text) {
    log.addRemark(text);
    showStory();
  },
});
const doer = new Doer(
  session,
  (shown) => {
    if (shown) showCommand(shown);
    log.settle();
    showStory();
    line.dropBeginning();
  },
  (unfinished) => line.begin(unfinished),
);
const question = new QuestionForm(session, {
  answered(shown) {
    if (shown) log.addCommand(shown);
    log.follow();
  },
  ended: () => session.state === "playing" && line.focus(),
});
const controls = new Controls(session, doer);
const panels = new Panels(doer);
const scriptPanels = new ScriptPanels(session, doer, () => line.focus());
const chat = new Chat((beginning) => line.begin(beginning));
const map = new MapView(mapTaps({ session, doer, panels, controls }));

/** @param {string} command */
function showCommand(command) {
  reading.begin();
  log.addCommand(command);
}

/** @param {Tiles | Rooms | null} scene */
function showScene(scene) {
  const isOnGrid = scene !== null && "rows" in scene;
  line.isOnGrid = controls.isOnGrid = isOnGrid;
  document.body.classList.toggle("on-grid", isOnGrid);
  map.show(scene);
}

/** @type {Handlers} */
const handlers = {
  Text(spans) {
    log.addText(spans);
    secret.remark(plain(spans));
  },
  Picture: (rows) => log.addPicture(rows),
  Color: (on) => document.body.classList.toggle("color", on),
  Echo(command) {
    if (command) showCommand(command);
    line.remember(command);
  },
  Ask: (asked) => secret.ask(asked.question, line.take()),
  Done() {
    secret.close();
    doer.answered();
    question.noteDone();
  },
  Keys: () => (line.wantsKeys = true),
  Tiles: showScene,
  Rooms: showScene,
  Panel(/** @type {Panel} */ panel) {
    panels.show(panel);
    if (panel.kind === "skills") controls.skills = panel.entries;
  },
  Moment(/** @type {Moment} */ moment) {
    controls.moment = moment;
    question.show(moment.question);
    byId("run").replaceChildren(...colored(moment.status));
    if (plain(moment.ending))
      showSheet(say("page.run_ended"), element("p", "ending", ...colored(moment.ending)), []);
  },
  Image: ({ url, text }) => Object.assign(byId("image"), { src: url, alt: text, hidden: false }),
  "Room.Info"({ name, area }) {
    byId("image").hidden = true;
    byId("place").textContent = name === area || !name ? area : `${name} · ${area}`;
  },
  "Char.Vitals": showVitals,
  "Riffle.Quests": ({ quests }) => panels.showQuests(quests),
  // A run has nothing to count toward, and its status says more.
  "Riffle.Goal": ({ text, done, needed }) =>
    (byId("goal").textContent = needed > 0 ? `${text} ${done}/${needed}` : ""),
};

/** @param {Message[]} messages */
function takeMessages(messages) {
  messages.forEach(([name, body], index) => {
    const [nextName, speech] = messages[index + 1] ?? [];
    if (name === "Text" && nextName === "Comm.Channel.Text") {
      const isOnlyChat = speech.channel !== "say" && speech.talker !== session.welcome?.name;
      chat.add(body, isOnlyChat);
      if (isOnlyChat && (speech.channel !== "tell" || controls.isOnGrid)) return;
    }
    handlers[name]?.(body);
  });
  scriptPanels.review(messages);
  controls.show();
  const names = messages.map(([name]) => name);
  // What was typed under the Chat tab may have been no speech, and then its answer is in the story.
  if (
    names.includes("Done") &&
    names.includes("Text") &&
    !names.includes("Comm.Channel.Text") &&
    awaitsSpeech
  )
    showStory();
  awaitsSpeech &&= !names.includes("Done");
  log.settle();
  reading.review(messages);
}

/** The next person at this browser finds nothing of the last one's. */
function forgetAll() {
  for (const part of [log, line, chat, panels, scriptPanels, controls, question]) part.clear();
  for (const id of ["place", "goal", "run"]) byId(id).replaceChildren();
  byId("image").hidden = true;
  reading.end();
  clearVitals();
  showScene(null);
}

/**
 * @param {State} state
 * @param {string} news
 */
function showState(state, news) {
  document.body.dataset.state = state;
  showDoor(state, news);
  byId("game").hidden = state !== "playing" && state !== "lost";
  byId("status").textContent = state === "playing" ? say("page.connected") : news;
  byId("give-up").hidden = state !== "lost";
  for (const control of document.querySelectorAll("fieldset.live, #menu"))
    control.toggleAttribute("disabled", state !== "playing");
  inputById("send").ariaDisabled = String(state !== "playing");
  secret.lapse();
  question.lapse();
  closeSheet();
  doer.answered();
  if (state === "out") forgetAll();
  if (state !== "playing") return;
  scriptPanels.awaitResending();
  line.focus();
  const zone = takeNote("goto");
  if (zone) doer.give({ label: "", line: lineFor("goto", zone) }, lineFor("goto", zone));
}

byId("give-up").addEventListener("click", () => session.leave(""));
byId("menu").addEventListener(
  "click",
  () => session.welcome && showMenu(session.welcome, controls.moment, controls.isOnGrid, doer),
);
onWords(() => {
  byId("sheet").dataset.close = say("page.close");
  if (session.state === "playing") byId("status").textContent = say("page.connected");
});
setUpDoor(session);
forgetAll();
session.start();
