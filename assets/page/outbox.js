// Gestures that the host has not yet dealt with. They outlast a cut or a reload, and are then sent again.

import { keep, recall } from "./keeping.js";

/** Sent all at once, they must stay under the host's limit. */
const MOST = 20;

export class Outbox {
  #name;
  #last = 0;
  /** @type {Gesture[]} */
  gestures;

  /** @param {string} key */
  constructor(key) {
    this.#name = `outbox/${key}`;
    this.gestures = recall("sessionStorage", this.#name) ?? [];
  }

  /** Null if too many are waiting. @type {(turn: number, touch: string, index: number, name: string) => Gesture | null} */
  add(turn, touch, index, name) {
    if (this.gestures.length >= MOST) return null;
    /** @type {Gesture} */
    const gesture = { kind: "gesture", number: ++this.#last, turn, touch, index, name };
    this.#hold([...this.gestures, gesture]);
    return gesture;
  }

  /** @param {number} done The number of the last one that the host has dealt with. */
  settle(done) {
    this.#last = Math.max(this.#last, done, ...this.gestures.map((each) => each.number));
    if (this.gestures.length) this.#hold(this.gestures.filter((each) => each.number > done));
  }

  clear() {
    this.#hold([]);
  }

  /** @param {Gesture[]} gestures */
  #hold(gestures) {
    this.gestures = gestures;
    keep("sessionStorage", this.#name, gestures);
  }
}
