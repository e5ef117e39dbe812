// Puts the host's parts on the screen.

import { byId, html, line, update, words } from "./dom.js";
import { claim, join, offer, stay } from "./join.js";
import * as seat from "./seat.js";
import { story } from "./story.js";
import * as table from "./table.js";
import { learnNames } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

/** A tablet or a laptop, which has room for the course and the standings beside the seat. */
export const WIDE = matchMedia("(min-width: 44em) and (min-height: 34em)");

/** More standings than this have a line each, except under Race. */
const MOST_IN_FULL = 4;

/** A region with nothing to hold is hidden. @type {(id: string, children: Child | Child[]) => void} */
function fill(id, children) {
  byId(id).hidden = !children;
  update(byId(id), children);
}

/** @type {(id: string, button: BigButton | null | undefined, isLocked: boolean) => void} */
function fillButton(id, button, isLocked) {
  fill(id, button && seat.bigButton(button));
  byId(id).toggleAttribute("disabled", !button?.enabled || isLocked);
  byId(id).classList.toggle("danger", !!button?.danger);
  byId(id).classList.toggle("resting", !!button?.enabled && isLocked);
}

/** @param {boolean} hasBoard */
function arrange(hasBoard) {
  if (byId("board").hidden !== hasBoard) return;
  byId("board").hidden = !hasBoard;
  document.body.classList.toggle("wide", hasBoard);
  if (hasBoard) return byId("board").append(byId("course"), byId("standings"));
  byId("stops").after(byId("course"));
  byId("felt").after(byId("standings"));
}

/**
 * @param {Parts} parts
 * @param {string} panel What lies over the race: "dice", "cards", "race", "help" or nothing.
 * @param {boolean} isLocked Whether an answer must wait.
 * @param {import("./map.js").CourseMap} map
 */
export function draw(parts, panel, isLocked, map) {
  const { labels, header, cards, course, standings } = parts;
  /** @type {Partial<Parts>} */
  const own = panel ? {} : parts;
  const hasBoard = WIDE.matches && !!header;
  const isIdle = !panel && !!header && !parts.sheet && !parts.felt;
  const hasMap = hasBoard || panel === "race" || own.lights || (isIdle && !parts.result);
  const hasStandings = hasBoard || panel === "race" || isIdle;
  const others = standings?.filter((each) => each.seat !== header?.seat);
  const rivals = !hasStandings && !own.lights && own.hits && others;
  // On a phone, a seat's own hits are already above.
  const listed = !hasBoard && own.hits ? others : standings;
  const isBrief = panel !== "race" && (standings?.length ?? 0) > MOST_IN_FULL;
  learnNames(parts.names, labels.language);
  document.documentElement.lang = labels.language;
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", labels[/** @type {keyof Labels} */ (each.getAttribute("data-label"))]);
  }
  document.body.dataset.seat = String(header?.seat);
  document.body.dataset.open = panel;
  document.body.dataset.turn = String(parts.turn);
  document.body.dataset.done = String(parts.done);
  arrange(hasBoard);
  fill("header", header && seat.header(header));
  fill("hits", own.hits && seat.hits(own.hits));
  fill("rivals", rivals && (own.recap ? table.recap(own.recap) : table.rivals(rivals)));
  fill("join", own.join && join(own.join, labels));
  fill("draft", own.draft && table.draft(own.draft));
  fill("result", own.result && table.result(own.result));
  fill("stops", own.stops && seat.stops(own.stops, labels));
  fill("shop", own.shop && cards && table.shop(cards, own.shop, parts.stock ?? []));
  fill("sheet", own.sheet && seat.sheet(own.sheet, labels));
  fill("felt", own.felt && seat.felt(own.felt, labels));
  fill(
    "standings",
    hasStandings &&
      listed &&
      (isBrief ? table.briefStandings(listed) : table.standings(listed, panel === "race")),
  );
  fill(
    "story",
    (panel === "race" || (hasBoard && !panel && !parts.felt && !parts.shop && !parts.result)) &&
      story(labels),
  );
  // Unasked for, it only repeats the announcements, and so many changes at once make Orca drop those.
  byId("story").setAttribute("aria-hidden", String(panel !== "race"));
  fill("dice", panel === "dice" && parts.zones && seat.zones(parts.zones));
  fill("cards", panel === "cards" && cards && table.cards(cards, parts.stock ?? []));
  fill("waiting", own.waiting && seat.waiting(own.waiting));
  fill("offer", own.offer && offer(own.offer, labels));
  fill("notice", parts.warning ? words(parts.warning) : parts.claim && claim(parts.claim, isLocked));
  fill("staying", own.staying && line("p", "", own.staying.words));
  fill("stay", own.staying && stay(own.staying));
  fill("cheers", own.cheers && seat.cheers(own.cheers, own.again));
  fill("tools", header && seat.tools(parts, panel));
  fill("back", panel && seat.bigButton({ label: labels.back, detail: parts.confirm ? labels.yourTurn : "" }));
  fill("help", panel === "help" && table.help(parts));
  byId("course").hidden = !(hasMap && course);
  if (course) map.show(course, parts.runners ?? [], parts.followed ?? 0, own.lights);
  // After the map, which measures: see `keepingFocus`.
  fillButton("confirm", own.confirm, isLocked);
  fillButton("pass", own.pass, isLocked);
}

/** Show that the stage has more below. A felt that scrolls takes no flick. */
export function markScrolling() {
  const stage = byId("stage");
  const tray = document.querySelector("[data-flicks]");
  tray?.classList.add("flicks");
  tray?.classList.toggle("flicks", stage.scrollHeight <= stage.clientHeight + 1);
  // Keys can scroll it in any case if it holds a control.
  stage.tabIndex =
    stage.scrollHeight > stage.clientHeight && !stage.querySelector("button:enabled, input") ? 0 : -1;
  byId("board").tabIndex = byId("board").scrollHeight > byId("board").clientHeight ? 0 : -1;
  byId("more").hidden = stage.scrollHeight - stage.clientHeight - stage.scrollTop < 8;
}

/**
 * Cover the screen while the host is out of reach.
 * @param {import("./line.js").Line} toHost
 * @param {Parts | null} parts
 */
export function drawCurtain({ isUp, goodbye }, parts) {
  const why = goodbye?.text ?? parts?.labels.reconnecting ?? "";
  const again = goodbye?.reason === "replaced" && html("button", { id: "again" }, parts?.labels.again ?? "↻");
  // The result is still worth reading when the host has gone.
  byId("curtain").className = parts?.result && !again ? "banner" : parts && !goodbye ? "patient" : "";
  byId("curtain").hidden = isUp;
  byId("stuck").hidden = !!why;
  fill("why", !isUp && [line("p", "", why), again]);
}
