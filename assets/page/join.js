// Taking a seat.

import { html, line, sprite, words } from "./dom.js";

/** @type {(join: Join, labels: Labels) => import("./dom.js").Child[]} */
export function join({ title, name, longestName, runners, seats, stand }, labels) {
  const field = { id: "name", maxlength: longestName, autocomplete: "given-name", enterkeyhint: "done" };
  const choices = runners.map((runner) =>
    html(
      "button",
      {
        "data-touch": "runner",
        "data-index": runner.index,
        "aria-pressed": String(runner.chosen),
        disabled: !runner.free,
      },
      sprite(runner.portrait, "portrait"),
      line("span", "", runner.name),
    ),
  );
  return [
    html("img", { class: "logo", src: "assets/brand/logo.svg", alt: "Cubitos" }),
    line("h1", "", title),
    name !== null && html("input", { ...field, placeholder: labels.name, "aria-label": labels.name }),
    html("div", { class: "runners" }, choices),
    html(
      "div",
      { class: "seats" },
      seats.map((seat) => line("span", "", seat)),
    ),
    stand && html("button", { "data-touch": "stand", "data-answers": true }, words(stand)),
  ];
}
