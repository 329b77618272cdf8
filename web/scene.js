// The two banks and the boat. Everyone has a place on both banks, so nothing shifts in play.
import { byId, element, write } from "./dom.js";
import { caption, tokens } from "./tokens.js";

const MOST_SHOWN_ABOARD = 6;
const VOYAGE = { duration: 900, easing: "ease-in-out" };

/** @param {Puzzle} puzzle @param {View} view @param {Bank} bank @param {number} index */
function drawParty({ cast }, view, bank, index) {
  const { name, kind, count, time } = cast[index];
  const { far, next } = view.places[index];
  const here = bank === "far" ? far : count - far;
  const drawn = tokens(cast, index, here);
  if (bank === view.boat && view.phase === "playing")
    for (const one of drawn.slice(0, next)) one.classList.add("chosen");
  const who = count === 1 ? name : `${here} ${here === 1 ? kind : name}`;
  return element(
    "div",
    {
      class: here ? "party" : "party away",
      role: "img",
      "aria-label": `${who}, on the ${bank} bank`,
      title: name,
      "data-party": String(index),
    },
    element("span", { class: "heads" }, ...drawn),
    caption(time ? `${name} · ${time}` : name),
  );
}

/** @param {Puzzle} puzzle @param {View} view */
export function drawScene(puzzle, view) {
  for (const bank of /** @type {const} */ (["near", "far"]))
    byId(bank).replaceChildren(...puzzle.cast.map((_, index) => drawParty(puzzle, view, bank, index)));
  byId("scene").classList.toggle("crowded", byId("near").querySelectorAll(".token").length > 4);
  byId("boat").dataset.bank = view.boat;
  byId("boat").setAttribute("aria-label", `Boat with ${puzzle.seats}, at the ${view.boat} bank`);
  write("seats", `Boat · ${puzzle.seats}`);
}

/** Shows the crossing, or the undoing of one, that led from one view to the next. The scene is
 * already drawn as it ends, so play need not wait.
 * @param {Puzzle} puzzle @param {View} before @param {View} view */
export function animateScene({ cast }, before, view) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const boat = byId("boat");
  if (view.mistakes > before.mistakes)
    boat.animate({ rotate: ["0deg", "-6deg", "5deg", "-3deg", "0deg"] }, 500);
  if (view.boat === before.boat || Math.abs(view.crossings - before.crossings) !== 1) return;

  const load = (view.crossings > before.crossings ? view : before).places.map(({ last }) => last);
  const aboard = load.flatMap((count, index) => tokens(cast, index, count).slice(0, count));
  byId("cargo").replaceChildren(...aboard.slice(0, MOST_SHOWN_ABOARD));
  byId("cargo").animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, VOYAGE.duration * 1.2);
  boat.animate([{ left: "0%", translate: "0%" }, { left: "100%", translate: "-100%" }], {
    ...VOYAGE,
    direction: view.boat === "far" ? "normal" : "reverse",
  });
  load.forEach((count, index) => {
    if (count === 0) return;
    const party = byId(view.boat).children[index];
    const landed = [...party.querySelectorAll(".token:not(.away)")];
    for (const one of count < landed.length ? landed.slice(-count) : [party])
      one.animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, VOYAGE.duration * 1.2);
  });
}
