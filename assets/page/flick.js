const SHORTEST_PX = 40;
const LONGEST_MS = 1000;

/**
 * Call `onFlick` for a swipe in any direction.
 * @param {HTMLElement} surface
 * @param {() => void} onFlick
 */
export function watchForFlicks(surface, onFlick) {
  /** @type {PointerEvent | null} */
  let start = null;
  surface.addEventListener("pointerdown", (event) => {
    start = event;
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointerup", (event) => {
    const from = start;
    start = null;
    if (!from || event.timeStamp - from.timeStamp > LONGEST_MS) return;
    if (Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) >= SHORTEST_PX) onFlick();
  });
}
