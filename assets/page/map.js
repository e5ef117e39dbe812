// A window on the course: it follows the runner or the cursor, and a finger drags it.

import { ground, marks, middleOf } from "./course.js";
import { byId, html, sprite, update } from "./dom.js";

/** Pixels for each of the course's units. Even the short side of a hexagon is then wide enough for a thumb. */
const SCALE = 0.52;
const MARGIN = 65;
const DRAG_PX = 10;

export class CourseMap {
  #view = byId("map");
  /** @type {Course | null} */
  #course = null;
  /** @type {Map<number, Space>} */
  #spaces = new Map();
  /** @type {Point} */
  #centre = [0, 0];
  /** The spaces to keep in sight, the one that matters most last. @type {number[]} */
  #subject = [];

  /** @param {(space: Space) => void} onTap */
  constructor(onTap) {
    /** @type {{ x: number, y: number, centre: Point, isDrag: boolean } | null} */
    let hold = null;
    this.#view.addEventListener("pointerdown", (event) => {
      hold = { x: event.clientX, y: event.clientY, centre: this.#centre, isDrag: false };
    });
    this.#view.addEventListener("pointermove", (event) => {
      if (!hold || !event.buttons) return;
      const [across, down] = [event.clientX - hold.x, event.clientY - hold.y];
      hold.isDrag ||= Math.hypot(across, down) > DRAG_PX;
      if (hold.isDrag) this.#look([hold.centre[0] - across / SCALE, hold.centre[1] - down / SCALE]);
    });
    this.#view.addEventListener("click", (event) => {
      const space = this.#spaces.get(Number(/** @type {SVGElement} */ (event.target).dataset.space));
      if (space && !hold?.isDrag) onTap(space);
    });
    new ResizeObserver(() => this.#frame()).observe(byId("course"));
  }

  /** @type {(course: Course, parts: Parts) => void} */
  show(course, { runners, lights, labels }) {
    if (course !== this.#course) {
      [this.#course, this.#subject] = [course, []];
      this.#spaces = new Map(course.spaces.map((space) => [space.number, space]));
      update(byId("ground"), ground(course));
    }
    update(byId("marks"), marks(course, this.#spaces, runners ?? [], lights));
    /** @type {(touch: "nearer" | "further", icon: Sprite) => Element} */
    const step = (touch, icon) =>
      html("button", { "data-touch": touch, "aria-label": labels[touch] }, sprite(icon));
    update(byId("map-tools"), lights && [step("nearer", "arrow-left"), step("further", "arrow-right")]);
    const own = (runners ?? [])
      .filter((each) => each.followed && each.course === course.id)
      .map((each) => each.space);
    const subject = lights ? [...own, lights.cursor] : own;
    if (String(subject) === String(this.#subject)) return;
    // The spaces do not slide from under a finger that is choosing among them.
    const isNew = subject.length !== this.#subject.length || subject[0] !== this.#subject[0];
    this.#subject = subject;
    if (isNew) this.#frame();
    else this.#bringIntoSight(subject.slice(-1));
  }

  #frame() {
    this.#centre = this.#pointOf(this.#subject.at(-1)) ?? this.#centre;
    this.#bringIntoSight(this.#subject);
  }

  /** @param {number} [number] */
  #pointOf(number = -1) {
    const space = this.#spaces.get(number);
    return space && middleOf(space);
  }

  /** @returns {Point} */
  get #reach() {
    const { width, height } = this.#view.getBoundingClientRect();
    return [width / 2 / SCALE, height / 2 / SCALE];
  }

  /** By the least move. @param {number[]} numbers */
  #bringIntoSight(numbers) {
    const [centre, reach] = [/** @type {Point} */ ([...this.#centre]), this.#reach];
    for (const point of numbers.map((number) => this.#pointOf(number))) {
      point?.forEach((value, axis) => {
        const slack = Math.max(0, reach[axis] - MARGIN);
        centre[axis] = Math.min(value + slack, Math.max(value - slack, centre[axis]));
      });
    }
    this.#look(centre);
  }

  /** Never far off the course. @param {Point} centre */
  #look(centre) {
    const [cells, reach] = [[...this.#spaces.values()].flatMap((space) => space.cells), this.#reach];
    if (!cells.length) return;
    const [x, y] = centre.map((value, axis) => {
      const along = cells.map((cell) => cell[axis]);
      const slack = Math.max(0, reach[axis] - 2 * MARGIN);
      const [least, most] = [Math.min(...along) + slack, Math.max(...along) - slack];
      return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value));
    });
    this.#centre = [x, y];
    byId("scene").setAttribute("transform", `scale(${SCALE}) translate(${-x} ${-y})`);
  }
}
