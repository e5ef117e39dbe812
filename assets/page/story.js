// What is said as the race goes on: to a screen reader, in the story, and over the screen.

import { byId, html, line, shapeOf, sprite, update, words } from "./dom.js";
import { spoken } from "./text.js";

const KEPT = 80;
/** More cheers than this at once would hide the screen, and keep a screen reader from the race. */
const MOST_CHEERS = 4;
/** Of the lines that came while the phone slept, only so many are read out. */
const MOST_AT_ONCE = 20;
/** Orca reads only the last of the paragraphs that are added together. So lines are gathered for a moment, and
 * then written into one of a few that wait empty. */
const [GATHER_MS, SPARE] = [300, 4];
const TOAST_MS = 3500;
const FIGHT_MS = 1900;
const NOTICE_MS = 10000;

/** @type {Said[]} */
let lines = [];
let toastTimer = 0;
/** @type {string[]} */
const gathered = [];

byId("said").append(...Array.from({ length: SPARE }, () => html("p")));

// A finger on the notice may be there to scroll it, so that stays until it is tapped.
document.addEventListener("pointerdown", ({ target }) => {
  if (byId("toast").contains(/** @type {Node} */ (target))) clearTimeout(toastTimer);
  else byId("toast").hidden = true;
});
byId("toast").addEventListener("click", () => (byId("toast").hidden = true));

/** Have a screen reader say this, after all that it was given before. @param {Words} text */
export function announce(text) {
  if (gathered.push(spoken(text)) === 1) setTimeout(sayAll, GATHER_MS);
}

function sayAll() {
  const log = byId("said");
  log.querySelector("p:empty")?.append(gathered.splice(0).join("\n"));
  log.append(html("p"));
  if (log.childElementCount > KEPT + SPARE) log.firstElementChild?.remove();
}

/** After a cut the host sends its lines again, and those that are known are passed over. @param {Said[]} heard */
export function tell(heard) {
  const fresh = heard.filter((each) => !lines.some((known) => known.number === each.number));
  const isReload = !lines.length && fresh.length > MOST_AT_ONCE;
  lines = [...lines, ...fresh].slice(-KEPT);
  const lastQuestion = fresh.map((each) => each.asks).lastIndexOf(true);
  fresh
    .slice(isReload ? lastQuestion : 0)
    .filter((each) => !each.quiet)
    .slice(-MOST_AT_ONCE)
    .forEach((each) => announce(each.words));
  const [title, ...rules] = (!isReload && fresh.find((each) => each.notice)?.notice) || [];
  if (title) show("notice", [line("b", "", title), ...rules.map((each) => line("p", "", each))], NOTICE_MS);
  const fight = fresh.length < MOST_AT_ONCE && fresh.find((each) => each.fight)?.fight;
  if (fight)
    show("fight", [html("div", {}, fight.fighters.map(fighter)), line("p", "", fight.verdict)], FIGHT_MS);
}

/** @param {Fight["fighters"][0]} fighter */
const fighter = ({ seat, figure, swords, wins }) =>
  html(
    "div",
    { class: wins ? "fighter wins" : "fighter" },
    html("span", { class: "runner" }, sprite(figure, "figure"), sprite(shapeOf(seat), "shape")),
    line("b", "", swords),
  );

/** @type {(kind: string, children: import("./dom.js").Child[], ms: number) => void} */
function show(kind, children, ms) {
  const box = byId("toast");
  [box.className, box.hidden] = [kind, false];
  update(box, children);
  box.scrollTop = 0;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), ms);
}

/** @param {Words} text */
export function toast(text) {
  show("", words(text), TOAST_MS);
  announce(text);
}

/** @param {Words} text */
export function cheer(text) {
  if (byId("crowd").childElementCount >= MOST_CHEERS) return;
  const bubble = /** @type {HTMLElement} */ (html("b", {}, words(text)));
  bubble.style.left = `${25 + 50 * Math.random()}%`;
  bubble.onanimationend = () => bubble.remove();
  byId("crowd").append(bubble);
  announce(text);
}

/** The rounds, the latest first. @param {Labels} labels */
export function story(labels) {
  /** @type {Said[][]} */
  const rounds = [];
  for (const each of lines.filter(({ asks }) => !asks)) {
    if (each.begins || !rounds.length) rounds.unshift([]);
    rounds[0].push(each);
  }
  const told = rounds.flat().map((each) => line(each.begins ? "h3" : "p", "", each.words));
  return [line("h2", "", labels.story), ...told];
}
