// Drawing a course, in the host's units: a cell is 100 wide.

import { pieces, svg } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {Point[]} points */
const listed = (points) => points.join(" ");
/** @type {(point: Point, ...children: (Child | Child[])[]) => Element} */
const at = ([x, y], ...children) => svg("g", { transform: `translate(${x} ${y})` }, ...children);
/** @type {(name: Sprite, size: number, x?: number, y?: number) => Element} */
const stamp = (name, size, x = 0, y = 0) =>
  svg("use", { href: `#sprite-${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
/** @param {Space} space */
export const middleOf = (space) => space.cells[space.cells.length >> 1];

/** A pill of a few figures and icons. @type {(text: Words, y: number) => Child} */
function tag(text, y) {
  const parts = pieces(text);
  const widths = parts.map((part, place) => (place % 2 ? 28 : 17 * part.length));
  const width = widths.reduce((sum, each) => sum + each);
  let left = -width / 2;
  const marks = parts.map((part, place) => {
    const x = (left += widths[place]) - widths[place] / 2;
    return part && (place % 2 ? stamp(part, 28, x, y) : svg("text", { x, y: y + 10 }, part));
  });
  const pill = svg("rect", { x: -width / 2 - 8, y: y - 17, width: width + 16, height: 34, rx: 17 });
  return text && svg("g", { class: "tag" }, pill, marks);
}

/** @param {Space} space */
function badges(space) {
  const { length } = space.badges;
  return space.badges.map(({ icon, label }, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / length, length > 1 ? 22 : 0];
    const where = `translate(${-radius * Math.cos(angle)} ${-radius * Math.sin(angle)}) scale(${length > 1 ? 0.7 : 1})`;
    return svg("g", { transform: where }, stamp(icon, 62, 0, label ? -8 : 0), tag(label, 20));
  });
}

/** @param {Space} space */
function pattern({ terrain, heading, badges: marks }) {
  if (terrain === "water")
    return svg("path", { class: "waves", d: "M-24-9q8-9 16 0t16 0t16 0M-24 13q8-9 16 0t16 0t16 0" });
  if (terrain === "start") return svg("circle", { class: "waves", r: 20 });
  if (terrain === "finish") return stamp("finish", 60);
  return (
    heading !== null &&
    !marks.length &&
    svg("path", { class: "way", d: "M-6-12L8 0L-6 12", transform: `rotate(${heading})` })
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
    ...spaces.map((space) => space.badges.length > 0 && at(middleOf(space), badges(space))),
  ];
}

/** @type {(course: Course, spaces: Map<number, Space>, runners: Runner[], lights?: Lights | null) => Child[]} */
export function marks(course, spaces, runners, lights) {
  /** @type {(number: number, kind: string, scale: number) => Child[]} */
  const ring = (number, kind, scale) =>
    (spaces.get(number)?.cells ?? []).map((cell) =>
      at(cell, svg("polygon", { class: kind, points: listed(course.outline), transform: `scale(${scale})` })),
    );
  /** @type {(number: number) => Point[]} */
  const where = (number) => [spaces.get(number) ?? []].flat().map(middleOf);
  const here = runners
    .filter((runner) => runner.course === course.id)
    .sort((a, b) => +a.followed - +b.followed);
  const figures = here.flatMap((runner) => {
    const crowd = here.filter((other) => other.space === runner.space);
    const [aside, size] = [(crowd.indexOf(runner) - (crowd.length - 1) / 2) * 26, runner.followed ? 76 : 58];
    const base = svg("ellipse", {
      class: "base",
      "data-seat": runner.seat,
      cx: aside,
      cy: size * 0.3,
      rx: size * 0.42,
      ry: size * 0.18,
    });
    return where(runner.space).map((point) => at(point, base, stamp(runner.portrait, size, aside, -8)));
  });
  if (!lights) return figures;
  const route = [...here.filter((runner) => runner.followed).map((runner) => runner.space), ...lights.route];
  return [
    ...lights.stops.flatMap((stop) => ring(stop.space, stop.price ? "stop dear" : "stop", 0.86)),
    svg("polyline", { class: "route", points: listed(route.flatMap(where)) }),
    ...ring(lights.cursor, "cursor-edge", 0.94),
    ...ring(lights.cursor, "cursor", 0.94),
    ...figures,
    ...lights.stops.flatMap((stop) =>
      stop.price ? where(stop.space).map((point) => at(point, tag(stop.price, -36))) : [],
    ),
  ];
}
