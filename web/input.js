// Keys and clicks, as moves of the game.
import { focusBoard } from "./board.js";
import { byId } from "./dom.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {KeyboardEvent} event @param {boolean} clickedMenu It has the focus. */
function onKey(game, event, clickedMenu) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
  const activates = key === "Enter" || key === " ";
  const crosses = key === "Enter" && target.matches("#options input");
  const typed = key !== "Escape" && !crosses && !clickedMenu && target.matches("input, select, textarea");
  if (typed || (activates && !event.repeat && target.matches("button, summary"))) {
    game.engine.press("", event.timeStamp); // It still comes between two presses of Escape.
  } else if (event.repeat && !key.startsWith("Arrow")) {
    if (activates) event.preventDefault();
  } else if (game.press(key.length === 1 ? key.toLowerCase() : key, event.timeStamp)) {
    event.preventDefault();
    if (key !== "Escape") focusBoard();
    game.refresh();
  }
}

/** @param {Game} game @param {number} option @param {string | undefined} act */
function pick({ engine, puzzle, view }, option, act) {
  if (!puzzle.ticking) engine.select(option);
  else if (act === "stay") engine.keepAboard(option);
  else if (act === "pick") engine.pointAt(option);
  else engine.tick(option, view.options[option].ticked + (act === "more" ? 1 : -1));
}

/** @param {Game} game @param {Party} party @param {Land} land Where their token is. */
function pickToken({ engine, puzzle, view }, party, land) {
  if (land === view.boat) engine.pointAt(party.option);
  else if (view.phase === "playing") engine.tell(`Choose from ${puzzle.lands[view.boat].words}, where the boat is.`);
}

/** @param {Element} control */
const optionOf = (control) => Number(control.closest("[data-option]")?.getAttribute("data-option"));

/** @param {Game} game @param {HTMLElement} control @param {number} time */
function operate(game, control, time) {
  const { keys, act, party, land } = control.dataset;
  if (keys) {
    game.engine.press("", time);
    for (const key of keys.split(" ")) game.press(key, time);
  } else if (game.replaying) return;
  else if (party) pickToken(game, game.puzzle.cast[Number(party)], Number(land));
  else if (land) game.engine.steer(Number(land));
  else pick(game, optionOf(control), act);
}

/** @param {Game} game @param {MouseEvent} event */
function onClick(game, { target, timeStamp }) {
  if (!(target instanceof Element)) return;
  const control = target.closest("[data-keys], [data-act], .party");
  if (!(control instanceof HTMLElement)) return;
  operate(game, control, timeStamp);
  game.refresh();
}

/** @param {Game} game @param {Event} event */
function onCount(game, { target }) {
  if (!(target instanceof HTMLInputElement)) return;
  game.engine.tick(optionOf(target), Math.max(0, Math.min(target.valueAsNumber || 0, Number(target.max))));
  game.refresh();
}

/** @param {Game} game */
export function listen(game) {
  // A menu that was clicked keeps the focus when it closes. It would then take the game's arrow
  // keys, and change the puzzle. While it is open, its keys do not come here.
  /** @type {EventTarget | null} */ let clickedMenu = null;
  document.addEventListener("pointerdown", ({ target }) => {
    clickedMenu = target instanceof Element ? target.closest("select") : null;
  });
  document.addEventListener("change", ({ target }) => target === clickedMenu && focusBoard());
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") clickedMenu = null;
    onKey(game, event, event.target === clickedMenu);
  });
  // After a click, unlike a key, Enter is the game's again. That holds for a slip too.
  /** @param {MouseEvent} event */
  const refocus = ({ target, detail }) => detail > 0 && target instanceof Element && target.closest("button, .party") && focusBoard();
  window.addEventListener("click", refocus, { capture: true });
  document.addEventListener("click", (event) => onClick(game, event));
  byId("options").addEventListener("input", (event) => onCount(game, event));
  // What is typed replaces a count, wherever the tap fell.
  for (const type of ["focusin", "click"])
    byId("options").addEventListener(type, ({ target }) => target instanceof HTMLInputElement && target.select());
}
