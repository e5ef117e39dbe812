// What is open to everyone: the cards, the standings, the result and the rules.

import { html, line, spread, sprite, words } from "./dom.js";
import { die } from "./seat.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {Card} card */
const picture = (card) => html("img", { src: card.picture, alt: "" });
/** @param {Card} card */
const price = (card) => html("b", { class: "price" }, String(card.price));

/** @type {(cards: Card[], shop: NonNullable<Parts["shop"]>) => Child[]} */
export const shop = (cards, { focus, onSale }) =>
  cards.map((card, index) =>
    html(
      "button",
      {
        class: onSale[index] ? "ware" : "ware dim",
        "data-touch": "card",
        "data-index": index,
        "data-die": card.colour,
        "aria-pressed": String(index === focus),
        "aria-label": card.name,
      },
      picture(card),
      sprite(card.die),
      price(card),
    ),
  );

/** @type {(cards: Card[], stock: Words[]) => Child[]} */
export const cards = (all, stock) =>
  all.map((card, index) =>
    html(
      "article",
      { class: "card", "data-die": card.colour },
      html(
        "div",
        { class: "top" },
        picture(card),
        html(
          "div",
          {},
          line("h2", "", card.name),
          html(
            "div",
            { class: "faces" },
            card.faces.map((face) => die(face)),
          ),
        ),
        price(card),
      ),
      line("p", "", card.text),
      line("p", "stock", stock[index]),
    ),
  );

/** @type {(standings: Standing[], inFull: boolean) => Child[]} */
export const standings = (all, inFull) =>
  all.map((each) =>
    html(
      "article",
      { class: "standing", "data-seat": each.seat },
      sprite(each.portrait, "portrait"),
      html(
        "div",
        {},
        spread(line("b", "name", `${each.position} ${each.name}`), line("b", "", each.distance)),
        spread(line("span", "", each.points || each.holds), line("span", "", each.status)),
        inFull && [
          line("p", "", each.points && each.holds),
          line("p", "", each.dice),
          line("p", "", each.story),
        ],
      ),
    ),
  );

/** @param {NonNullable<Parts["result"]>} result */
export const result = ({ title, lines, figure }) => [
  sprite(figure, "figure"),
  html(
    "div",
    {},
    line("h1", "", title),
    lines.map((each) => line("p", "", each)),
  ),
];

/** @param {Topic} topic */
function topic({ title, text, figures }) {
  const drawn = figures.map((each) => sprite(each, "figure"));
  return html("article", {}, spread(line("h3", "", title), html("div", {}, drawn)), line("p", "", text));
}

/** @type {(parts: Parts) => Child[]} */
export function help({ labels, glossary, rules, stand }) {
  const pages = glossary ? [...rules, { title: labels.glossary, points: glossary }] : rules;
  return [
    ...pages.map(({ title, points }) => html("details", {}, line("summary", "", title), points.map(topic))),
    stand && html("button", { "data-touch": "stand", "data-answers": true }, words(stand)),
  ];
}
