// What the browser keeps for the page. One that refuses to keep anything still plays.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/** @type {(shelf: Shelf, name: string) => any} */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(shelf: Shelf, name: string, value: unknown) => void} */
export function keep(shelf, name, value) {
  try {
    window[shelf].setItem(name, JSON.stringify(value));
  } catch {
    // Then it lasts until the page is closed.
  }
}
