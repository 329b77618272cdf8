// The game as a whole: its words and figures, and the parts that other modules draw.
import { byId, element, write } from "./dom.js";
import { drawLanding, makeLanding } from "./landing.js";
import { drawOptions, makeOptions } from "./options.js";
import { animateScene, drawScene, makeScene } from "./scene.js";
import { showSpreadsheet } from "./spreadsheet.js";

/** @param {Puzzle} puzzle */
const titleOf = (puzzle) => puzzle.title || "A river crossing";

/** A count of routes can fill screens. @param {string} words */
const abridged = (words) =>
  words.replace(/\d{40,}/g, (digits) => `${digits.slice(0, 12)}… (${digits.length} digits)`);

/** Keys are the game's again once no button or field has the focus. */
export const focusBoard = () => byId("board").focus({ preventScroll: true });

/** A long board can leave the ruling on a move out of sight. */
export const showMessage = () => byId("message").scrollIntoView({ block: "nearest" });

/** @param {Appraisal} appraisal */
export function drawAppraisal({ goal, obstacle, verdict }) {
  write("goal", goal);
  write("reason", obstacle);
  write("obstacle", obstacle && `${goal} ${obstacle}`);
  write("verdict", abridged(verdict));
  byId("aim").classList.toggle("impossible", obstacle !== "");
}

/** What stays the same throughout a puzzle. @param {Puzzle} puzzle @param {View} view */
export function makeBoard(puzzle, view) {
  write("title", titleOf(puzzle));
  write("summary", puzzle.description || puzzle.rules.slice(2).join(" ")); // The scene shows the start.
  write("description", puzzle.description);
  drawAppraisal({ goal: "Looking for the best way…", obstacle: "", best: "", verdict: "Searching…" });
  byId("route-list").replaceChildren();
  write("more-routes", "Searching…");
  write("last-choice", view.options.length);
  byId("rules").replaceChildren(...puzzle.rules.map((rule) => element("li", {}, rule)));
  byId("time").hidden = !puzzle.timed;
  byId("game").classList.toggle("ticking", puzzle.ticking);
  makeScene(puzzle);
  makeOptions(puzzle, view);
  makeLanding(puzzle, view);
}

/** @param {Puzzle} puzzle @param {View} view @param {View} before */
export function drawBoard(puzzle, view, before = view) {
  const boat = byId("boat").getBoundingClientRect();
  showSpreadsheet(view.hidden, titleOf(puzzle));
  drawScene(puzzle, view);
  animateScene(puzzle, before, view, boat);
  drawOptions(puzzle, view);
  drawLanding(puzzle, view);
  for (const id of /** @type {const} */ (["crossings", "cost", "mistakes", "score", "message"]))
    write(id, view[id]);
  /** @param {string} name @param {number} at */
  const counter = (name, at) => element("div", {}, element("dt", {}, name), element("dd", {}, String(view.counters[at])));
  byId("counters").replaceChildren(...puzzle.counters.map(counter));
  Object.assign(byId("board").dataset, { phase: view.phase, mode: view.mode, code: view.code });
  write("selection", `${view.options[view.selected].label}. To cross: ${view.next}.`);
  const { weight } = view;
  write("weight", weight ? `${weight.over ? "Too heavy" : "Weight"}: ${weight.total}. The boat carries ${weight.most}.` : "");
  byId("weight").classList.toggle("over", weight?.over === true);
  const heading = puzzle.lands.length > 2 ? `to ${puzzle.lands[view.destination].words}` : "→←"[view.boat];
  write("verb", view.phase === "replay" ? "Back to my game" : "Cross");
  write("heading", view.phase === "replay" ? "" : heading);
  write("mode-name", view.mode === "practice" ? "Practice" : "Challenge: two mistakes end the run");
  write("mode", view.mode === "practice" ? "Switch to challenge" : "Switch to practice");
  byId("cross").setAttribute("aria-disabled", String(view.phase === "won" || view.phase === "deadlocked"));
  byId("show-routes").setAttribute("aria-expanded", String(view.showsRoutes));
  byId("routes").hidden = !view.showsRoutes;
}

/** @param {Puzzle} puzzle @param {Routes} shortest */
export function drawRoutes({ lands }, { routes, unlisted }) {
  /** @param {Routes["routes"][0][0]} step */
  const crossing = ({ words, to }) =>
    element("span", { class: to ? "out" : "back" }, lands.length > 2 ? words : to ? `${words} →` : `← ${words}`);
  byId("route-list").replaceChildren(...routes.map((one) => element("li", {}, ...one.map(crossing))));
  if (routes.length === 0) write("more-routes", "There is no route to list here.");
  else write("more-routes", unlisted && abridged(`And ${unlisted} more.`));
  byId("routes").scrollIntoView({ block: "nearest" });
}
