// What is open to everyone: the cards, the standings, the result and the rules.

import { html, line, portrait, spread, sprite, words } from "./dom.js";
import { die, hitDice } from "./seat.js";
import { spoken } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

const MOST_ABREAST = 3;

/** @param {Card} card */
const picture = (card) => html("img", { src: card.picture, alt: "" });
/** @param {Card} card */
const price = (card) =>
  html("b", { class: "price", role: "img", "aria-label": spoken(card.cost) }, String(card.price));

/** @type {(cards: Card[], shop: NonNullable<Parts["shop"]>, stock: Words[]) => Element} */
export function shop(cards, { focus, refusals }, stock) {
  const wares = cards.map((card, index) =>
    html(
      "button",
      {
        class: refusals[index] ? "ware dim" : "ware",
        "data-touch": "card",
        "data-index": index,
        "data-die": card.colour,
        "aria-pressed": String(index === focus),
        "aria-label": spoken(wareWords(card, stock[index], refusals[index])),
      },
      picture(card),
      sprite(card.die),
      price(card),
    ),
  );
  return html(
    "ul",
    {},
    wares.map((ware) => html("li", {}, ware)),
  );
}

/** @type {(card: Card, stock?: Words, refusal?: Words) => Words} */
export const wareWords = ({ name, die, cost, text }, stock = "", refusal = "") =>
  `${name}, [${die}], ${cost}. ${refusal} ${text} ${stock}`;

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
      line("p", "example", card.example),
      line("p", "stock", stock[index]),
    ),
  );

/** @param {Standing} standing */
const totals = ({ stake }) => stake?.totals.filter((each) => !each.startsWith("0")) ?? [];
/** @param {Standing} standing */
const worth = (standing) => totals(standing).join(" ");

/** What each rival has at stake, in one row. Of many, each has room for one figure. @param {Standing[]} all */
export function rivals(all) {
  const isTight = all.length > MOST_ABREAST;
  return all.map((each) => {
    const full = worth(each) || each.distance;
    return html(
      "div",
      { class: `rival ${each.stake?.mood ?? ""} ${isTight ? "tight" : ""}`, "data-seat": each.seat },
      portrait(each.seat, each.portrait, spoken(`${each.name}, ${each.status}${isTight ? `, ${full}` : ""}`)),
      each.mark && sprite(each.mark, `mark ${each.mark}-mark`),
      html(
        "span",
        { "aria-hidden": isTight && "true" },
        words(isTight ? (totals(each)[0] ?? each.position) : full),
      ),
    );
  });
}

/** @param {NonNullable<Parts["recap"]>} all */
export const recap = (all) =>
  all.map(({ seat, portrait: face, name, story, distance }) =>
    html(
      "div",
      { class: "rival recap", "data-seat": seat },
      portrait(seat, face, spoken(name)),
      html("span", {}, words(`${story} `), line("b", "", distance)),
    ),
  );

/** Many runners, in a line each. @param {Standing[]} all */
export const briefStandings = (all) =>
  all.map((each) =>
    html(
      "article",
      { class: `standing brief ${each.stake?.mood ?? ""}`, "data-seat": each.seat },
      line("b", "place", each.position),
      portrait(each.seat, each.portrait),
      line("b", "name", each.name),
      line("span", "", worth(each)),
      each.status && each.mark && sprite(each.mark, `icon ${each.mark}-mark`, each.status),
      line("b", "", each.distance),
    ),
  );

/** @type {(standings: Standing[], inFull: boolean) => Child[]} */
export const standings = (all, inFull) =>
  all.map((each) =>
    html(
      "article",
      { class: "standing", "data-seat": each.seat },
      portrait(each.seat, each.portrait),
      html(
        "div",
        {},
        spread(line("b", "name", `${each.position} ${each.name}`), line("b", "", each.distance)),
        spread(line("span", "", each.points || each.holds), line("span", "", each.status)),
        each.stake &&
          html(
            "div",
            { class: `stake ${each.stake.mood}` },
            line("b", "totals", worth(each)),
            hitDice(each.stake.dice),
          ),
        inFull && [line("p", "", each.points && each.holds), line("p", "", each.dice)],
        !each.stake && line("p", "", each.story),
      ),
    ),
  );

/** @param {Words[]} all */
const ruleList = (all) =>
  html(
    "ul",
    { class: "rules", hidden: !all.length },
    all.map((each) => line("li", "", each)),
  );

/** @type {(race: LobbyRace) => Child[]} */
export const lobbyRace = ({ title, rules, own, label, cards: others }) => [
  line("h2", "", title),
  ruleList(rules),
  html("div", { hidden: !own.length }, cards(own, [])),
  html("details", { hidden: !others.length }, line("summary", "", label), cards(others, [])),
];

/** @type {(choice: Draft["colours"][number]["cards"][number]) => Child[]} */
function draftChoice({ index, card, button }) {
  const touch = { "data-touch": "pick-card", "data-index": index, "data-answers": true };
  return [...cards([card], []), html("button", { ...touch, hidden: !button }, words(button))];
}

/** Each colour keeps its place, so that a rival's pick closes nothing else. @type {(draft: Draft) => Child[]} */
export const draft = ({ title, isOwnTurn, news, colours }) => [
  line("h1", isOwnTurn ? "own-turn" : "", title),
  html("p", { class: "about" }, words(news.join(" · "))),
  ...colours.map((colour) =>
    html(
      "details",
      { class: colour.isOpen ? "" : "picked", "data-die": colour.colour },
      html("summary", {}, line("b", "", colour.title), " ", line("span", "", colour.note)),
      colour.cards.flatMap(draftChoice),
    ),
  ),
];

/** @param {NextRace} next */
const nextRace = (next) =>
  html(
    "section",
    { class: "next-race" },
    line("h3", "", next.words),
    next.races.flatMap(({ index, title, length, rules, button, cards: all }) => [
      html(
        "details",
        { open: next.races.length === 1 },
        html("summary", {}, line("b", "", title), line("span", "", length)),
        ruleList(rules),
        cards(all, []),
      ),
      button &&
        html(
          "button",
          { "data-touch": "pick-race", "data-index": index, "aria-label": spoken(`${button}: ${title}`) },
          words(button),
        ),
    ]),
  );

/** @param {Result} result */
export const result = ({ title, lines, podium, keep, cup }) => [
  line("h2", "", title),
  ...lines.map((each) => line("p", "", each)),
  cup?.next?.isFirst && nextRace(cup.next),
  html(
    "div",
    { class: "podium", "aria-hidden": "true" },
    podium.map(({ seat, figure, position }) =>
      html("div", { "data-seat": seat }, sprite(figure, "figure"), html("b", {}, position)),
    ),
  ),
  cup &&
    html(
      "article",
      { class: "cup" },
      line("h3", "", cup.headline),
      cup.rows.map(({ seat, name, points }) =>
        html(
          "div",
          { class: "spread", "data-seat": seat },
          line("b", "name", name),
          line("span", "", points),
        ),
      ),
    ),
  cup?.next && !cup.next.isFirst && nextRace(cup.next),
  keep &&
    html(
      "a",
      { class: "keep", download: keep.file, href: `data:application/json,${encodeURIComponent(keep.text)}` },
      words(keep.label),
    ),
];

/** @param {Topic} topic */
function topic({ title, text, figures }) {
  const drawn = figures.map((each) => sprite(each, "figure"));
  const heading = title && spread(line("h2", "", title), html("div", {}, drawn));
  return html("article", {}, heading, line("p", "", text));
}

/** @type {(parts: Parts) => Child[]} */
export function help({ labels, glossary, rules, stand, autoPush }) {
  const pages = glossary ? [...rules, { title: labels.glossary, points: glossary }] : rules;
  return [
    ...pages.map(({ title, points }) => html("details", {}, line("summary", "", title), points.map(topic))),
    autoPush &&
      html(
        "button",
        {
          "data-touch": "auto-push",
          "data-index": autoPush.isOn ? 0 : 1,
          "aria-pressed": `${autoPush.isOn}`,
        },
        words(`[${autoPush.isOn ? "check" : "cross"}] ${autoPush.label}`),
      ),
    stand && html("button", { "data-touch": "stand", "data-answers": true }, words(stand)),
  ];
}
