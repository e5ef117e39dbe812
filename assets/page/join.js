// Taking a seat: in the lobby, or one that is on offer in a race.

import { html, line, sprite, words } from "./dom.js";
import { lobbyRace } from "./table.js";

/** @typedef {import("./dom.js").Child} Child */

/** `maxlength` counts units of UTF-16, of which one character may take this many. */
const MOST_UNITS = 20;
/** The rest are folded away, so that a newcomer still sees the runners. */
const FIRST_REGULARS = 6;

/** @type {(longest: number, labels: Labels) => Child} */
function nameField(longest, labels) {
  const field = { id: "name", autocomplete: "given-name", enterkeyhint: "done" };
  const limits = { maxlength: longest * MOST_UNITS, "data-longest": longest };
  return html("input", { ...field, ...limits, placeholder: labels.name, "aria-label": labels.name });
}

/** Cut off the characters that the host will not keep. @param {HTMLInputElement} field */
export function trimName(field) {
  const excess = [...new Intl.Segmenter().segment(field.value)][Number(field.dataset.longest)];
  if (excess) field.value = field.value.slice(0, excess.index);
}

/** @type {(touch: string, label: Words, more?: import("./dom.js").Attributes) => Child} */
const answer = (touch, label, more) =>
  label && html("button", { "data-touch": touch, "data-answers": true, ...more }, words(label));

/** @type {(regular: Join["regulars"][number]) => Child} */
const regular = ({ name, label, portrait, gifts }) =>
  html(
    "button",
    { "data-touch": "regular", "data-name": name, "data-answers": true },
    sprite(portrait, "portrait"),
    html("span", {}, line("span", "who", label), " ", line("span", "word", gifts)),
  );

/** @type {(join: Join, labels: Labels) => Child[]} */
export function join({ title, longestName, regulars, runners, seats, race, about, stand, unready }, labels) {
  const choices = runners.map((runner) =>
    html(
      "button",
      {
        "data-touch": "runner",
        "data-index": runner.index,
        "aria-pressed": String(runner.chosen),
        disabled: !runner.free,
      },
      sprite(runner.portrait, "portrait"),
      line("span", "", runner.name),
    ),
  );
  return [
    html("img", { class: "logo", src: "assets/brand/logo.svg", alt: "Cubitos" }),
    line("h1", "", title),
    nameField(longestName, labels),
    html(
      "div",
      { class: "regulars", role: "group", "aria-label": labels.regulars, hidden: !regulars.length },
      line("p", "", labels.regulars),
      html("div", {}, regulars.slice(0, FIRST_REGULARS).map(regular)),
      regulars.length > FIRST_REGULARS &&
        html(
          "details",
          {},
          html("summary", {}, labels.more),
          html("div", {}, regulars.slice(FIRST_REGULARS).map(regular)),
        ),
    ),
    html("div", { class: "runners", role: "group", "aria-label": labels.runners }, choices),
    html(
      "div",
      { class: "seats" },
      seats.map(({ portrait, who, facts }) =>
        html(
          "p",
          {},
          sprite(portrait, "portrait"),
          line("span", "who", who),
          " ",
          line("span", "facts", facts),
        ),
      ),
    ),
    line("p", "about", about),
    // It keeps its place when it has nothing to show, and so do the buttons after it.
    html("div", { class: "lobby-race", hidden: !race }, race && lobbyRace(race)),
    html("div", { class: "row" }, answer("ready", unready, { "data-index": 0 }), answer("stand", stand)),
  ];
}

/** @type {(staying: Staying) => Child} */
export function stay({ label, isOn }) {
  const toggle = { "data-index": Number(!isOn), "aria-pressed": String(isOn) };
  return answer("ready", label && (isOn ? `[check] ${label}` : label), toggle);
}

/** @type {(offer: Offer, labels: Labels) => Child[]} */
export function offer({ words: said, others, name, longestName, withdraw }, labels) {
  const buttons = others.map(({ index, label }) => answer("seat", label, { "data-index": index }));
  return [
    line("p", "", said),
    name !== null && nameField(longestName, labels),
    html("div", { class: "row" }, buttons, answer("stand", withdraw)),
  ];
}

/** @type {(claim: Claim, isLocked: boolean) => Child[]} */
export function claim({ words: said, index, agree, refuse }, isLocked) {
  const shared = { "data-index": index, disabled: isLocked };
  return [
    line("p", "", said),
    answer("agree", agree, { id: "agree", ...shared }),
    answer("refuse", refuse, shared),
  ];
}
