// What a seat holds, and what it is asked.

import { html, line, portrait, spread, sprite, words } from "./dom.js";
import { nameOf, spoken } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

const LONG_LABEL = 10;

/** @type {(face: Sprite, badge?: Sprite, count?: string) => Element} */
export const die = (face, badge = "", count = "") =>
  html(
    "span",
    { class: "die" },
    sprite(face, "face", nameOf(face)),
    badge && sprite(badge, "badge"),
    line("b", "count", count),
  );

/** @param {Header} header */
export const header = ({ seat, portrait: face, name, line: round, counters: [position = "", ...held] }) => [
  seat === null ? sprite(face, "portrait") : portrait(seat, face),
  html(
    "div",
    {},
    spread(line("h1", "name", name), line("b", "", position)),
    spread(
      line("span", "round", round),
      html(
        "div",
        { class: "counters" },
        held.flatMap((each) => [line("span", "", each), " "]),
      ),
    ),
  ),
];

/** @param {Hits["dice"]} dice */
export const hitDice = (dice) =>
  dice.length > 0 &&
  html(
    "div",
    { class: "dice" },
    dice.map((each) => die(each.face, each.badge, each.count)),
  );

/** @param {Hits} hits */
export const hits = ({ dice, totals, note, mood }) =>
  html(
    "div",
    { class: `stake ${mood}` },
    mood !== "bust" &&
      html(
        "div",
        { class: "totals" },
        totals.map((each) => line("b", "", each)),
      ),
    hitDice(dice),
    line("span", "note", note),
  );

/** @type {(felt: Felt, labels: Labels) => Child[]} */
export const felt = ({ dice, mood, words: caption, flicks, piles }, labels) => [
  html(
    "div",
    {
      class: `tray ${mood}`,
      "data-flicks": flicks,
      "data-crowd": dice.length > 12 ? "many" : dice.length > 6 ? "some" : "few",
    },
    html(
      "div",
      { class: "dice" },
      dice.map((face) => die(face)),
    ),
    line("b", "caption", caption),
    html("p", { class: "flick", "aria-hidden": "true" }, words(labels.flick)),
  ),
  html(
    "div",
    { class: "piles" },
    piles.map((each) => line("span", "", each)),
  ),
];

/** @param {Zone[]} zones */
export const zones = (zones) =>
  zones.map(({ title, dice }) =>
    html(
      "article",
      {},
      line("h2", "", title),
      html(
        "ul",
        {},
        dice.map((each) => line("li", "", each)),
      ),
    ),
  );

/** @type {(stops: Words[], labels: Labels) => Child[]} */
export function stops(all, labels) {
  /** @type {(touch: "nearer" | "further", icon: Sprite) => Element} */
  const step = (touch, icon) =>
    html("button", { "data-touch": touch, "aria-label": labels[touch] }, sprite(icon));
  const options = all.map((each) => html("option", {}, spoken(each)));
  return [
    step("nearer", "arrow-left"),
    html("select", { id: "stop", "aria-label": labels.stops }, options),
    step("further", "arrow-right"),
  ];
}

/** @param {Chip} chip */
export const chipWords = ({ name, count, text }) => [name, count, text].filter(Boolean).join(". ");

/** @type {(sheet: Sheet, chip: Chip, index: number, labels: Labels) => Element} */
function chipOf({ counting, acts, focus }, chip, index, labels) {
  const { face, label, badge, count, dim, name } = chip;
  if (counting) {
    /** @type {(touch: "more" | "fewer", mark: string) => Element} */
    const step = (touch, mark) =>
      html(
        "button",
        { "data-touch": touch, "data-index": index, "aria-label": spoken(`${labels[touch]}: ${name}`) },
        mark,
      );
    const group = {
      class: dim ? "counter dim" : "counter",
      role: "group",
      "aria-label": spoken(chipWords(chip)),
    };
    return html("div", group, step("fewer", "−"), die(face, badge, count), step("more", "+"));
  }
  const attributes = {
    class: acts ? "chip acts" : "chip",
    "data-touch": "chip",
    "data-index": index,
    "data-answers": acts,
    "aria-pressed": !acts && String(index === focus),
    "aria-label": spoken(chipWords(chip)),
  };
  return html("button", attributes, face && die(face, badge, count), line("span", "label", label));
}

/** @type {(sheet: Sheet, labels: Labels) => Child[]} */
export function sheet(shown, labels) {
  const chips = shown.chips.map((chip, index) =>
    html(
      "li",
      {},
      shown.chooses ? chipOf(shown, chip, index, labels) : die(chip.face, chip.badge, chip.count),
    ),
  );
  return [
    line("h2", "", shown.title),
    chips.length > 0 && html("ul", { class: "chips" }, chips),
    shown.faces.length > 0 &&
      html(
        "div",
        { class: "faces" },
        shown.faces.map((face) => die(face)),
      ),
    line("p", "text", shown.text),
    line("p", "tip", shown.tip),
    line("p", "asker", shown.card ?? ""),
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

/** @type {(cheers: NonNullable<Parts["cheers"]>, again?: Words | null) => Child[]} */
export const cheers = (all, again) => [
  again && html("button", { id: "rematch", "data-touch": "again", "data-answers": true }, words(again)),
  ...all.map(({ index, label }) =>
    html("button", { "data-touch": "cheer", "data-index": index }, words(label)),
  ),
];

/** @type {(parts: Parts, panel: string) => Child[]} */
export function tools({ tools: own, zones, labels }, panel) {
  /** @type {(icon: Sprite, label: string, attributes: import("./dom.js").Attributes) => Element} */
  const tool = (icon, label, attributes) => html("button", attributes, sprite(icon), html("span", {}, label));
  /** @type {(name: "dice" | "cards" | "race" | "help", icon: Sprite) => Element} */
  const tab = (name, icon) =>
    tool(icon, labels[name], {
      "data-panel": panel === name ? "" : name,
      "aria-pressed": String(panel === name),
      id: `open-${name}`,
    });
  return [
    own &&
      own.undo !== null &&
      tool("undo", labels.undo, {
        "data-touch": "undo",
        "data-answers": true,
        disabled: !own.undo || !!panel,
      }),
    own &&
      own.hint !== null &&
      tool("hint", labels.hint, {
        "data-touch": "hint",
        disabled: !own.hint,
        "aria-pressed": String(own.hinting),
      }),
    zones && tab("dice", "die"),
    tab("cards", "cards"),
    tab("race", "map"),
    tab("help", "help"),
  ];
}
