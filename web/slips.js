// A double click, or a key pressed twice on a button, acts once. The first may have put another
// control under the pointer or given it the focus, so a slip is known by its place, not its target.
// The keys of the game itself are guarded by river::Controls.

const SLIP_MS = 400;
const SLIP_PIXELS = 24;

/** A control that takes one more or one fewer is meant to be pressed in quick succession.
 * @param {Element} target */
const counts = (target) => target.closest("[data-counts]") !== null;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

function guardClicks() {
  /** @type {{ click: MouseEvent, top: number } | undefined} The last that is not to be repeated, and
   * how far it left the page scrolled. */
  let last;
  /** @param {MouseEvent} event A key's click has no `detail`. */
  const controlOf = ({ target, detail }) =>
    detail > 0 && target instanceof Element ? target.closest("button, summary, .party") : null;
  /** @param {MouseEvent} click */
  function repeats(click) {
    if (!last || Math.hypot(click.x - last.click.x, click.y - last.click.y) > SLIP_PIXELS) return false;
    if (click.detail === 2) return true;
    // Not every browser counts taps. Whoever has scrolled to another control means to press it.
    const movedOn = scrollY !== last.top && controlOf(click) !== controlOf(last.click);
    return click.timeStamp - last.click.timeStamp < SLIP_MS && !movedOn;
  }
  window.addEventListener("click", (click) => controlOf(click) && repeats(click) && drop(click), { capture: true });
  window.addEventListener("click", (click) => {
    const control = controlOf(click);
    if (control) last = counts(control) ? undefined : { click, top: scrollY };
  });
}

/** @param {import("./game.js").Game} game */
function guardKeys(game) {
  /** @type {KeyboardEvent | undefined} The last key, if it pressed a button or ended a replay. */ let last;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { key, target, timeStamp } = event;
    if (key === last?.key && timeStamp - last.timeStamp < SLIP_MS) return drop(event);
    if (!(target instanceof Element)) return;
    const presses = (key === "Enter" || key === " ") && target.matches("button, summary") && !counts(target);
    const returns = game.replaying && /^(.|Enter)$/.test(key) && !target.matches("input, select, textarea");
    last = presses || returns ? event : undefined;
  };
  window.addEventListener("keydown", onKey, { capture: true });
}

/** @param {import("./game.js").Game} game */
export function ignoreSlips(game) {
  guardClicks();
  guardKeys(game);
}
