// What a seat holds, and what it is asked.

import { html, line, spread, sprite, words } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

const LONG_LABEL = 10;

/** @type {(face: Sprite, badge?: Sprite, count?: string) => Element} */
export const die = (face, badge = "", count = "") =>
  html(
    "span",
    { class: "die" },
    sprite(face, "face"),
    badge && sprite(badge, "badge"),
    line("b", "count", count),
  );

/** @param {Header} header */
export const header = ({ portrait, name, line: round, counters: [position = "", ...held] }) => [
  sprite(portrait, "portrait"),
  html(
    "div",
    {},
    spread(line("b", "name", name), line("b", "", position)),
    spread(
      line("span", "round", round),
      html(
        "div",
        { class: "counters" },
        held.map((each) => line("span", "", each)),
      ),
    ),
  ),
];

/** @param {Hits} hits */
export const hits = ({ dice, totals, note, mood }) =>
  html(
    "div",
    { class: `stake ${mood}` },
    dice.length > 0 &&
      html(
        "div",
        { class: "dice" },
        dice.map((each) => die(each.face, each.badge, each.count)),
      ),
    html("span", { class: "note" }, words(note)),
    mood !== "bust" &&
      html(
        "div",
        { class: "totals" },
        totals.map((each) => line("b", "", each)),
      ),
  );

/** @param {Felt} felt */
export const felt = ({ dice, mood, words: caption, piles }) => [
  html(
    "div",
    { class: `tray ${mood}`, "data-crowd": dice.length > 12 ? "many" : dice.length > 6 ? "some" : "few" },
    html(
      "div",
      { class: "dice" },
      dice.map((face) => die(face)),
    ),
    line("p", "caption", caption),
  ),
  html(
    "div",
    { class: "piles" },
    piles.map((each) => line("span", "", each)),
  ),
];

/** @type {(sheet: Sheet, chip: Chip, index: number, labels: Labels) => Element} */
function chipOf({ counting, acts, focus }, { face, label, badge, count, dim }, index, labels) {
  if (counting) {
    /** @type {(touch: "more" | "fewer", mark: string) => Element} */
    const step = (touch, mark) =>
      html("button", { "data-touch": touch, "data-index": index, "aria-label": labels[touch] }, mark);
    const kind = dim ? "counter dim" : "counter";
    return html("div", { class: kind }, step("fewer", "−"), die(face, badge, count), step("more", "+"));
  }
  const attributes = {
    class: acts ? "chip acts" : "chip",
    "data-touch": "chip",
    "data-index": index,
    "data-answers": acts,
    "aria-pressed": !acts && String(index === focus),
  };
  return html("button", attributes, face && die(face, badge, count), line("span", "label", label));
}

/** @type {(sheet: Sheet, labels: Labels) => Child[]} */
export function sheet(shown, labels) {
  const chips = shown.chips.map((chip, index) =>
    shown.chooses ? chipOf(shown, chip, index, labels) : die(chip.face, chip.badge, chip.count),
  );
  return [
    line("h2", "", shown.title),
    chips.length > 0 && html("div", { class: "chips" }, chips),
    shown.faces.length > 0 &&
      html(
        "div",
        { class: "faces" },
        shown.faces.map((face) => die(face)),
      ),
    line("p", "text", shown.text),
    line("p", "tip", shown.tip),
  ];
}

/** @param {{ label: Words, detail: Words }} button */
export const bigButton = ({ label, detail }) => [
  line("b", label.length > LONG_LABEL ? "long" : "", label),
  line("small", "", detail),
];

/** @param {NonNullable<Parts["waiting"]>} waiting */
export const waiting = ({ words: why, nudges }) => [
  line("p", "", why),
  html(
    "div",
    { class: "row" },
    nudges.map(({ index, label }) =>
      html("button", { "data-touch": "nudge", "data-index": index }, words(label)),
    ),
  ),
];

/** @param {Words[]} cheers */
export const cheers = (cheers) =>
  cheers.map((cheer, index) => html("button", { "data-touch": "cheer", "data-index": index }, words(cheer)));

/** @type {(parts: Parts, panel: string) => Child[]} */
export function tools({ tools: own, labels }, panel) {
  /** @type {(icon: Sprite, label: string, attributes: import("./dom.js").Attributes) => Element} */
  const tool = (icon, label, attributes) => html("button", attributes, sprite(icon), html("span", {}, label));
  /** @type {(name: "cards" | "race" | "help", icon: Sprite) => Element} */
  const tab = (name, icon) =>
    tool(icon, labels[name], {
      "data-panel": panel === name ? "" : name,
      "aria-pressed": String(panel === name),
      id: `open-${name}`,
    });
  return [
    own &&
      own.undo !== null &&
      tool("undo", labels.undo, { "data-touch": "undo", "data-answers": true, disabled: !own.undo }),
    own &&
      own.hint !== null &&
      tool("hint", labels.hint, {
        "data-touch": "hint",
        disabled: !own.hint,
        "aria-pressed": String(own.hinting),
      }),
    tab("cards", "cards"),
    tab("race", "map"),
    tab("help", "help"),
  ];
}
