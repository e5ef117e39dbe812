// Making elements. Nothing that the host sends is ever read as HTML.

import { nameOf, pieces } from "./text.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG = "http://www.w3.org/2000/svg";
const WORD_WITH_A_SPRITE = /([^\s]*\[[a-z0-9-]+\][^\s]*)/;

/**
 * @param {Element} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) {
    if (child) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => Element} */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {typeof html} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** One with no `label` is a decoration. @type {(name: Sprite, kind?: string, label?: string) => Element} */
export function sprite(name, kind = "icon", label = "") {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg("svg", { class: kind, ...meaning }, svg("use", { href: `#sprite-${name}` }));
}

/** The name of a seat's shape. @param {number} seat */
export const shapeOf = (seat) => `seat-${seat + 1}`;

/** A runner's face with its seat's shape, since two seats may have one runner. @type {(seat: number, name: Sprite, label?: string) => Element} */
export const portrait = (seat, name, label = "") =>
  html("span", { class: "runner" }, sprite(name, "portrait", label), sprite(shapeOf(seat), "shape"));

/** An icon never parts from its number at the end of a line. @param {Words} text */
export function words(text) {
  return text.split(WORD_WITH_A_SPRITE).map((word, at, all) => {
    const nodes = pieces(word).map((piece, place, own) =>
      place % 2 ? sprite(piece, "icon", nameOf(piece, own[place - 1], own[place + 1] || all[at + 1])) : piece,
    );
    return at % 2 ? html("span", { class: "word" }, nodes) : nodes[0];
  });
}

/** Nothing for empty words. @type {(tag: string, kind: string, text: Words) => Child} */
export const line = (tag, kind, text) => text && html(tag, { class: kind }, words(text));

/** One at each end of a row. @type {(left: Child, right: Child) => Element} */
export const spread = (left, right) => html("div", { class: "spread" }, left, " ", right, " ");

/**
 * Give an element these children, keeping the nodes that it has, so that a finger on one does not lose it.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function update(parent, ...children) {
  mendChildren(parent, filled(document.createElement("div"), {}, children));
}

/** @type {(parent: Node, model: Node) => void} */
function mendChildren(parent, model) {
  const wanted = [...model.childNodes];
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  wanted.forEach((node, at) => {
    const old = parent.childNodes[at];
    if (!old) parent.appendChild(node);
    else if (old.isEqualNode(node)) return;
    else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName)
      mend(old, node);
    else old.replaceWith(node);
  });
}

/** @type {(element: Element, model: Element) => void} */
function mend(element, model) {
  for (const name of element.getAttributeNames()) {
    // Whether a page of the help is open is up to its reader.
    if (!model.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  mendChildren(element, model);
}

export async function loadSprites() {
  try {
    const source = await (await fetch("sprites.svg")).text();
    byId("sprites").append(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
  } catch {
    setTimeout(loadSprites, 1000);
  }
}
