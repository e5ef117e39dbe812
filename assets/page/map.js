// A window on the course. It keeps the runners in sight, or the spaces to choose from, and a finger drags it.

import { figure, ground, lit, middleOf, prices, signs } from "./course.js";
import { byId, svg, update } from "./dom.js";

/** Pixels for each of the course's units. Even the short side of a hexagon is then wide enough for a thumb. */
const TOUCH_SCALE = 0.52;
const [LEAST_SCALE, MOST_SCALE] = [0.3, 0.8];
const MARGIN = 65;
const DRAG_PX = 10;
/** The host allows as long for a run. */
const [STEP_MS, LONGEST_RUN_MS] = [130, 1300];
const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Point} point */
const placed = ([x, y]) => `translate(${x}px, ${y}px)`;
/** The least and the most along each axis. @param {Point[]} points */
const bounds = (points) =>
  [0, 1].map((axis) => {
    const along = points.map((point) => point[axis]);
    return [Math.min(...along) - MARGIN, Math.max(...along) + MARGIN];
  });

export class CourseMap {
  #view = byId("map");
  /** @type {Course | null} */
  #course = null;
  /** @type {Map<number, Space>} */
  #spaces = new Map();
  /** Each seat's figure, and the space that it was last drawn on. @type {Map<number, [SVGElement, number]>} */
  #figures = new Map();
  /** The point at the top left, which stays where it is while the map's height changes. @type {Point} */
  #corner = [0, 0];
  #scale = TOUCH_SCALE;
  /** The spaces to keep in sight, the one that matters most last. @type {number[]} */
  #subject = [];
  #isChoosing = false;
  #isFramed = false;
  #tapped = -1;

  /** @param {(space: Space) => void} onTap */
  constructor(onTap) {
    /** @type {{ x: number, y: number, corner: Point, isDrag: boolean } | null} */
    let hold = null;
    this.#view.addEventListener("pointerdown", (event) => {
      hold = { x: event.clientX, y: event.clientY, corner: this.#corner, isDrag: false };
    });
    this.#view.addEventListener("pointermove", (event) => {
      if (!hold || !event.buttons) return;
      const [across, down] = [event.clientX - hold.x, event.clientY - hold.y];
      hold.isDrag ||= Math.hypot(across, down) > DRAG_PX;
      if (hold.isDrag)
        this.#look([hold.corner[0] - across / this.#scale, hold.corner[1] - down / this.#scale]);
    });
    this.#view.addEventListener("click", (event) => {
      const space = this.#spaces.get(Number(/** @type {SVGElement} */ (event.target).dataset.space));
      if (!space || hold?.isDrag) return;
      this.#tapped = space.number;
      onTap(space);
    });
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width || !this.#isChoosing) this.#frame();
      width = contentRect.width;
    }).observe(byId("course"));
  }

  /** @type {(course: Course, runners: Runner[], followed: number, lights?: Lights | null) => void} */
  show(course, runners, followed, lights) {
    if (course !== this.#course) {
      [this.#course, this.#isFramed] = [course, false];
      this.#spaces = new Map(course.spaces.map((space) => [space.number, space]));
      update(byId("ground"), ground(course));
      update(byId("signs"), signs(course));
    }
    const here = runners
      .filter((runner) => runner.course === course.id && this.#spaces.has(runner.space))
      .sort((a, b) => +(a.seat === followed) - +(b.seat === followed));
    const own = here.filter((each) => each.seat === followed).map((each) => each.space);
    this.#place(here, followed);
    update(byId("lights"), lights && lit(course, this.#spaces, own, lights));
    update(byId("prices"), lights && prices(this.#spaces, lights));
    const subject = lights ? [...own, lights.cursor] : here.map((each) => each.space);
    const [hasMoved, isSameChoice] = [
      String(subject) !== String(this.#subject),
      !!lights && this.#isChoosing,
    ];
    const isNew = !this.#isFramed || !!lights !== this.#isChoosing || (hasMoved && !isSameChoice);
    [this.#subject, this.#isChoosing] = [subject, !!lights];
    this.#view.classList.toggle("choosing", !!lights);
    // The spaces do not slide from under a finger that is choosing among them.
    if (isNew) this.#frame();
    else if (hasMoved && lights?.cursor !== this.#tapped)
      this.#look(this.#withInSight(this.#corner, subject.slice(-1)));
  }

  /** Stand each runner on its space, after a run there if it has moved. @type {(runners: Runner[], followed: number) => void} */
  #place(runners, followed) {
    const before = this.#figures;
    this.#figures = new Map();
    for (const runner of runners) {
      const [group, from] = before.get(runner.seat) ?? [/** @type {SVGElement} */ (svg("g")), -1];
      const crowd = runners.filter((other) => other.space === runner.space);
      update(group, figure(runner, crowd.indexOf(runner), crowd.length, runner.seat === followed));
      this.#figures.set(runner.seat, [group, runner.space]);
      if (from === runner.space && this.#isFramed) continue;
      const route = this.#points([from, ...runner.route]).map((point) => ({ transform: placed(point) }));
      group.style.transform = placed(this.#points([runner.space])[0]);
      if (from !== runner.space && from >= 0 && runner.route.at(-1) === runner.space && !CALM.matches)
        group.animate(route, Math.min(LONGEST_RUN_MS, STEP_MS * runner.route.length));
    }
    const groups = [...this.#figures.values()].map(([group]) => group);
    if (groups.length !== before.size || groups.some((group, at) => byId("runners").children[at] !== group))
      byId("runners").replaceChildren(...groups);
  }

  /** @param {number[]} numbers */
  #points(numbers) {
    return numbers.flatMap((number) => this.#spaces.get(number) ?? []).map(middleOf);
  }

  get #whole() {
    return bounds([...this.#spaces.values()].flatMap((space) => space.cells));
  }

  /** In the course's units. @returns {Point} */
  get #size() {
    const { width, height } = this.#view.getBoundingClientRect();
    return [width / this.#scale, height / this.#scale];
  }

  /** As much of the course as can be read, and if that is not all, the subject or its last space in the middle. */
  #frame() {
    const { width, height } = this.#view.getBoundingClientRect();
    const points = this.#points(this.#subject);
    if (!width || !points.length) return;
    /** @param {number[][]} box */
    const fit = ([[left, right], [top, bottom]]) => Math.min(width / (right - left), height / (bottom - top));
    const least = this.#isChoosing
      ? TOUCH_SCALE
      : Math.max(LEAST_SCALE, Math.min(TOUCH_SCALE, fit(bounds(points))));
    const all = fit(this.#whole);
    const showsAll = all >= (this.#isChoosing ? TOUCH_SCALE : LEAST_SCALE);
    [this.#scale, this.#isFramed, this.#tapped] = [showsAll ? Math.min(MOST_SCALE, all) : least, true, -1];
    const middle = fit(bounds(points)) >= this.#scale * 0.999 ? points : points.slice(-1);
    const [x, y] = bounds(middle).map(([first, last], axis) => (first + last - this.#size[axis]) / 2);
    this.#look([x, y]);
  }

  /** The corner that is nearest to this one and shows these spaces. @type {(corner: Point, numbers: number[]) => Point} */
  #withInSight([...corner], numbers) {
    const size = this.#size;
    for (const point of this.#points(numbers)) {
      point.forEach((value, axis) => {
        const margin = Math.min(MARGIN, size[axis] / 2);
        corner[axis] = Math.min(value - margin, Math.max(value + margin - size[axis], corner[axis]));
      });
    }
    return corner;
  }

  /** Never off the course. @param {Point} corner */
  #look(corner) {
    const size = this.#size;
    const [x, y] = this.#whole.map(([least, end], axis) => {
      const most = end - size[axis];
      return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, corner[axis]));
    });
    this.#corner = [x, y];
    byId("scene").style.transform = `scale(${this.#scale}) ${placed([-x, -y])}`;
  }
}
