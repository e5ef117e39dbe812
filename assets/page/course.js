// Drawing a course, in the host's units: a cell is 100 wide.

import { shapeOf, svg } from "./dom.js";
import { pieces } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

const WIDEST_TAG = 92;
const [MOST_IN_ROWS, RING] = [4, 54];
const ARROW = "M-16 0H14M2-12L15 0L2 12";
/** A jetpack lies on a lane that runs through its space, since it works in passing. */
const BOOST = "M-44-20L-30 0L-44 20M30-20L44 0L30 20";

/** @param {Point[]} points */
const listed = (points) => points.join(" ");
/** @type {(point: Point, ...children: (Child | Child[])[]) => Element} */
const at = ([x, y], ...children) => svg("g", { transform: `translate(${x} ${y})` }, ...children);
/** @type {(name: Sprite, size: number, x?: number, y?: number) => Element} */
const stamp = (name, size, x = 0, y = 0) =>
  svg("use", { href: `#sprite-${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
/** @param {Space} space */
export const middleOf = (space) => space.cells[space.cells.length >> 1];

/** A pill of a few figures and icons. It stays within its cell. @type {(text: Words, y: number, scale: number) => Child} */
function tag(text, y, scale) {
  const parts = pieces(text);
  const widths = parts.map((part, place) => (place % 2 ? 28 : 17 * part.length));
  const width = widths.reduce((sum, each) => sum + each);
  let left = -width / 2;
  const marks = parts.map((part, place) => {
    const x = (left += widths[place]) - widths[place] / 2;
    return part && (place % 2 ? stamp(part, 28, x, 0) : svg("text", { x, y: 10 }, part));
  });
  const pill = svg("rect", { x: -width / 2 - 8, y: -17, width: width + 16, height: 34, rx: 6 });
  const transform = `translate(0 ${y}) scale(${Math.min(scale, WIDEST_TAG / (width + 16))})`;
  return text && svg("g", { class: "tag", transform }, pill, marks);
}

/** @param {Space} space */
function badges(space) {
  const { length } = space.badges;
  return space.badges.map(({ icon, label }, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / length, length > 1 ? 22 : 0];
    const where = `translate(${-radius * Math.cos(angle)} ${-radius * Math.sin(angle)}) scale(${length > 1 ? 0.7 : 1})`;
    const [first, second] = label.split("\n");
    const tags = second ? [tag(first, 3, 0.75), tag(second, 29, 0.75)] : tag(first, 22, 1);
    return svg(
      "g",
      { transform: where },
      stamp(icon, second ? 46 : 62, 0, second ? -26 : label ? -8 : 0),
      tags,
    );
  });
}

/** @param {Space} space */
function pattern({ terrain, heading, badges: marks }) {
  if (terrain === "water")
    return svg("path", { class: "waves", d: "M-24-9q8-9 16 0t16 0t16 0M-24 13q8-9 16 0t16 0t16 0" });
  if (terrain === "finish") return stamp("finish", 60);
  const isBoost = marks.some(({ icon }) => icon === "jetpack");
  const [kind, d] = isBoost ? ["boost", BOOST] : ["way", ARROW];
  return (
    heading !== null &&
    (isBoost || !marks.length) &&
    svg("path", { class: `${kind} on-${terrain}`, d, transform: `rotate(${heading})` })
  );
}

/** @param {Course} course */
export function ground({ outline, spaces, redLines }) {
  const points = listed(outline);
  const cells = spaces.flatMap((space) =>
    space.cells.map((cell) =>
      at(cell, svg("polygon", { class: space.terrain, points, "data-space": space.number }), pattern(space)),
    ),
  );
  const leaps = spaces.flatMap((space) =>
    space.leaps.flatMap((end) => [
      svg("polyline", { class: "leap", points: listed([middleOf(space), end]) }),
      svg("circle", { class: "landing", cx: end[0], cy: end[1], r: 12 }),
    ]),
  );
  return [
    ...cells,
    ...redLines.map((corners) => svg("polyline", { class: "red-line", points: listed(corners) })),
    ...leaps,
  ];
}

/** What the spaces give. It is drawn over their lights. @param {Course} course */
export const signs = ({ spaces }) =>
  spaces.map((space) => space.badges.length > 0 && at(middleOf(space), badges(space)));

/**
 * Where one of the runners on a space stands, and its size: in rows, or if they are many, round the last.
 * @type {(nth: number, count: number) => [x: number, y: number, size: number]}
 */
function spot(nth, count) {
  if (count > MOST_IN_ROWS) {
    const angle = (2 * Math.PI * nth) / (count - 1);
    return nth === count - 1 ? [0, 0, 56] : [RING * Math.sin(angle), -RING * Math.cos(angle), 48];
  }
  const abreast = Math.ceil(Math.sqrt(count));
  const [pitch, rows] = [110 / abreast, Math.ceil(count / abreast)];
  const [across, down] = [(nth % abreast) - (abreast - 1) / 2, Math.floor(nth / abreast) - (rows - 1) / 2];
  return [across * pitch, down * pitch, pitch];
}

/** @type {(runner: Runner, nth: number, count: number, isFollowed: boolean) => Child[]} */
export function figure({ seat, portrait }, nth, count, isFollowed) {
  const [x, y, room] = spot(nth, count);
  const size = Math.min(room, isFollowed ? 76 : 62);
  const base = {
    class: "base",
    "data-seat": seat,
    cx: x,
    cy: y + size * 0.3,
    rx: size * 0.42,
    ry: size * 0.18,
  };
  return [
    svg("ellipse", base),
    stamp(portrait, size, x, y - 8),
    stamp(shapeOf(seat), size * 0.42, x - size * 0.32, y + size * 0.22),
  ];
}

/** @type {(course: Course, spaces: Map<number, Space>, from: number[], lights: Lights) => Child[]} */
export function lit(course, spaces, from, { stops, route, cursor }) {
  /** @type {(number: number, kind: string, scale: number) => Child[]} */
  const ring = (number, kind, scale) =>
    (spaces.get(number)?.cells ?? []).map((cell) =>
      at(cell, svg("polygon", { class: kind, points: listed(course.outline), transform: `scale(${scale})` })),
    );
  const way = [...from, ...route].flatMap((number) => spaces.get(number) ?? []).map(middleOf);
  return [
    ...stops.flatMap((stop) => ring(stop.space, `stop ${stop.kind}`, 0.86)),
    svg("polyline", { class: "route", points: listed(way) }),
    ...ring(cursor, "cursor-edge", 0.94),
    ...ring(cursor, "cursor", 0.94),
  ];
}

/** @type {(spaces: Map<number, Space>, lights: Lights) => Child[]} */
export const prices = (spaces, { stops }) =>
  stops.map(({ space: number, price }) => {
    const space = spaces.get(number);
    return space && price && at(middleOf(space), tag(price, -29, 0.85));
  });
