// A seat on a phone. The host describes the screen; the page draws it, and says what was touched.

import { byId, loadSprites } from "./dom.js";
import { watchForFlicks } from "./flick.js";
import { trimName } from "./join.js";
import { keep } from "./keeping.js";
import { keepingFocus, moveFocus, watchKeys } from "./keyboard.js";
import { Line } from "./line.js";
import { CourseMap } from "./map.js";
import { Outbox } from "./outbox.js";
import { draw, drawCurtain, markScrolling, WIDE } from "./screen.js";
import { chipWords } from "./seat.js";
import { announce, cheer, tell, toast } from "./story.js";
import { wareWords } from "./table.js";

/** The second tap of a double one must not answer the next question. */
const DOUBLE_TAP_MS = 350;
/** A held arrow runs through the list of stops faster than the host allows messages. */
const LIST_MS = 120;
const KEY_LENGTH = 14;

const key = keyIn(location.href);
const outbox = new Outbox(key);
const toHost = new Line(key, hear, () => redraw());
const map = new CourseMap(tapSpace);
/** @type {Parts | null} */
let parts = null;
let panel = "";
let isResting = false;
let restTimer = 0;
let lastAnswer = 0;
let listTimer = 0;
/** The last choice made, to be read out once the host has dealt with it. @type {[string, number] | null} */
let unsaid = null;

/** The key, without what a chat may have made of it or put around it. @param {string} link */
function keyIn(link) {
  const afterTheMark = link.match(/(?:#|%23)(.*)/)?.[1] ?? "";
  const letters = afterTheMark.toLowerCase().replace(/%[0-9a-f]{2}|[^a-z0-9]/g, "");
  return letters.slice(0, KEY_LENGTH);
}

function isLocked() {
  return !!toHost.goodbye || isResting || outbox.gestures.some((each) => each.number <= lastAnswer);
}

function redraw(hasAnswered = false) {
  const shown = parts;
  const isBrief = shown?.hits && !shown.waiting?.isLong;
  if (shown)
    keepingFocus(() => draw(shown, panel, isLocked(), map), isBrief ? "" : shown.labels.idle, hasAnswered);
  markScrolling();
  drawCurtain(toHost, parts);
  if (outbox.gestures.length) return;
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("name"));
  if (field && field !== document.activeElement) field.value = parts?.join?.name ?? parts?.offer?.name ?? "";
  const list = /** @type {HTMLSelectElement | null} */ (document.getElementById("stop"));
  if (list && !listTimer) list.selectedIndex = parts?.stop ?? 0;
}

/** @param {HostMessage} message */
function hear(message) {
  if (message.kind === "screen") {
    takeIn(message.parts, message.whole);
  } else if (message.kind === "said") {
    tell(message.lines);
    if (!byId("story").hidden) redraw();
  } else if (message.kind === "cheer") {
    cheer(message.words);
  } else if (message.kind === "nudge" && parts) {
    toast(parts.labels.nudged);
    buzz([120, 60, 120]);
  } else if (message.kind === "news") {
    toast(message.words);
  } else if (message.kind === "goodbye" && message.reason === "replaced") {
    outbox.clear();
  }
}

/** @type {(changed: Parts, isWhole: boolean) => void} */
function takeIn(changed, isWhole) {
  const before = parts;
  parts = isWhole ? changed : { ...before, ...changed };
  outbox.settle(parts.done);
  if (isWhole) {
    lastAnswer = outbox.gestures.at(-1)?.number ?? 0;
    outbox.gestures.forEach((gesture) => toHost.send(gesture));
    // Only a secure page has it, and it ends whenever the page is hidden. Without it the phone may sleep.
    navigator.wakeLock?.request("screen").catch(() => {});
  }
  if (changed.trouble) toast(changed.trouble);
  if (panel && (!parts.header || changed.result)) open("");
  if (changed.confirm && !before?.confirm) {
    buzz(20);
    if (before?.waiting?.nudges.length) rest();
  }
  if (changed.draft?.isOwnTurn && parts.turn !== before?.turn) buzz(20);
  if (changed.claim) {
    buzz([60, 60, 60]);
    rest();
  }
  if (parts.turn !== before?.turn && !panel) byId("stage").scrollTop = 0;
  redraw();
  if (unsaid && !outbox.gestures.length) {
    const words = parts.turn === before?.turn && choiceWords(parts, ...unsaid);
    if (words) announce(words);
    unsaid = null;
  }
}

/** What a touch has chosen. @type {(parts: Parts, touch: string, index: number) => Words | undefined} */
function choiceWords({ sheet, cards, stock, shop, stops, stop }, touch, index) {
  if (touch === "nearer" || touch === "further") return stops?.[stop ?? 0];
  // A button that has the focus has been read out already.
  if (document.activeElement?.matches(".chip, .ware")) return;
  if (touch === "card")
    return cards?.[index] && wareWords(cards[index], stock?.[index], shop?.refusals[index]);
  if (["chip", "more", "fewer"].includes(touch)) return sheet?.chips[index] && chipWords(sheet.chips[index]);
}

/** @param {VibratePattern} pattern */
function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @type {(touch: string, index?: number, name?: string) => number} */
function send(touch, index = 0, name = "") {
  const gesture = parts && outbox.add(parts.turn, touch, index, name);
  if (gesture && toHost.isUp) toHost.send(gesture);
  return gesture?.number ?? 0;
}

/** A gesture that may end the question. @type {(touch: string, index?: number, name?: string) => void} */
function answer(touch, index = 0, name = "") {
  if (isLocked()) return;
  if (listTimer) sendStop();
  if (name) keep("localStorage", "name", name);
  lastAnswer = send(touch, index, name);
  if (panel) open("");
  rest(true);
}

function sendStop() {
  clearTimeout(listTimer);
  listTimer = 0;
  const list = document.getElementById("stop");
  if (list instanceof HTMLSelectElement) send("stop", list.selectedIndex);
}

/** Other buttons are about to come under the finger. */
function rest(hasAnswered = false) {
  isResting = true;
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    isResting = false;
    redraw();
  }, DOUBLE_TAP_MS);
  redraw(hasAnswered);
}

/** @param {Space} space */
function tapSpace({ number, about }) {
  if (!panel && parts?.lights?.stops.some((stop) => stop.space === number)) send("space", number);
  else toast(about);
}

/** Open a panel, or with no name, close it. It is a step of the history, so Back closes it. @param {string} name */
function open(name) {
  if (name && !history.state) history.pushState("panel", "");
  if (!name && history.state) history.back();
  turnTo(name);
}

/** @param {string} name */
function turnTo(name) {
  panel = name;
  byId("stage").scrollTop = 0;
  if (!name) return rest(true);
  redraw();
  moveFocus(byId("stage"));
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const { touch, index = 0, panel: name, answers } = button?.dataset ?? {};
  if (button?.matches("[aria-disabled=true]") || (isResting && button?.closest("footer"))) return;
  if (button?.id === "again") toHost.connect();
  else if (name !== undefined) open(name);
  else if (touch && answers !== undefined) answer(touch, Number(index), button?.dataset.name);
  else if (touch) {
    if (touch === "auto-push") keep("localStorage", "auto-push", index === "1");
    send(touch, Number(index));
    unsaid = [touch, Number(index)];
    if (panel) open("");
  }
});
document.addEventListener("input", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLInputElement)) return void (listTimer ||= setTimeout(sendStop, LIST_MS));
  keep("localStorage", "name", field.value);
  send("name", 0, field.value);
  // A keyboard that is composing a word would type it again.
  if (!(/** @type {InputEvent} */ (event).isComposing)) trimName(field);
});
window.addEventListener("hashchange", () => location.reload());
window.addEventListener("popstate", () => panel && turnTo(""));
WIDE.addEventListener("change", () => redraw());
byId("stage").addEventListener("scroll", markScrolling);
const sizes = new ResizeObserver(() => requestAnimationFrame(markScrolling));
for (const each of [byId("board"), byId("stage"), ...byId("stage").children]) sizes.observe(each);
watchForFlicks(byId("felt"), () => parts?.felt?.flicks && answer("confirm"));
watchKeys();
// A reload has closed the panel that the history may still stand on.
history.replaceState(null, "");
loadSprites();
toHost.connect();
