// The lands and the boat. Everyone has a place on both banks, so nothing shifts in play.
import { byId, element, write } from "./dom.js";
import { caption, tokens } from "./tokens.js";

const MOST_SHOWN_ABOARD = 6;
const VOYAGE = { duration: 900, easing: "ease-in-out" };
const BANKS = ["near", "far"];

/** @param {Land} land */
const groundOf = (land) => byId(BANKS[land] ?? `land-${land}`);

/** @param {Party} party @param {number} here */
const who = ({ name, noun, count }, here) => (count === 1 ? name : `${here} ${here === 1 ? noun : name}`);

/** @param {Party[]} cast @param {number[]} counts */
const crew = (cast, counts) =>
  counts.flatMap((count, index) => tokens(cast, index, count).slice(0, count)).slice(0, MOST_SHOWN_ABOARD);

/** How many of each party sit in the boat. @param {Puzzle} puzzle @param {View} view */
const sitting = ({ lands }, view) => view.places.map(({ at }) => at[lands.length] ?? 0);

/** @param {Puzzle} puzzle @param {View} view @param {Land} land @param {number} index */
function drawParty({ cast, lands }, view, land, index) {
  const { name, noun, number, count, time, weight } = cast[index];
  const { at, next } = view.places[index];
  const drawn = tokens(cast, index, at[land]);
  if (land === view.boat && view.phase === "playing")
    for (const one of drawn.slice(0, Math.max(next - (at[lands.length] ?? 0), 0))) one.classList.add("chosen");
  const short = number ? noun : name; // The token bears the number.
  return element(
    "div",
    {
      class: at[land] ? "party" : "party away",
      role: "img",
      "aria-label": `${who(cast[index], at[land])}, on ${lands[land].words}${weight && `, weight ${weight}${count > 1 ? " each" : ""}`}`,
      title: name,
      "data-party": String(index),
      "data-land": String(land),
      ...(at[land] > 1 && { "data-counts": "" }),
    },
    element("span", { class: "heads" }, ...drawn),
    caption(time ? `${short} · ${time}` : short),
  );
}

/** Below each island is a lane of water, where the boat lies. @param {Puzzle} puzzle */
export function makeScene({ lands, bridge }) {
  byId("scene").classList.toggle("bridge", bridge);
  const islands = lands.slice(BANKS.length).map(({ label }, at) =>
    element(
      "div",
      { class: "island", "data-act": "steer", "data-land": String(BANKS.length + at) },
      element("h2", {}, label),
      element("div", { class: "ground", id: `land-${BANKS.length + at}` }),
    ),
  );
  const lane = () => element("div", { class: "lane" });
  const parts = islands.length ? islands.flatMap((island) => [island, lane()]) : [lane()];
  parts[parts.length - 1].append(byId("boat"));
  byId("lanes").replaceChildren(...parts);
}

/** @param {Puzzle} puzzle @param {View} view */
export function drawScene(puzzle, view) {
  const { cast, lands, seats, bridge } = puzzle;
  lands.forEach((_, land) =>
    groundOf(land).replaceChildren(...cast.map((_, index) => drawParty(puzzle, view, land, index))),
  );
  const crowded = lands.length > BANKS.length || byId("near").querySelectorAll(".token").length > 4;
  byId("scene").classList.toggle("crowded", crowded);

  const boat = byId("boat");
  const lane = byId("lanes").querySelectorAll(".lane")[Math.max(view.boat - BANKS.length, 0)];
  if (boat.parentNode !== lane) lane.append(boat);
  boat.dataset.bank = BANKS[view.boat] ?? "island";
  const aboard = sitting(puzzle, view);
  const names = aboard.flatMap((count, index) => (count ? [who(cast[index], count)] : []));
  const holding = names.length ? `, holding ${names.join(", ")}` : "";
  boat.setAttribute("aria-label", `${bridge ? "Torch, for" : "Boat with"} ${seats}, at ${lands[view.boat].words}${holding}`);
  byId("aboard").replaceChildren(...crew(cast, aboard));
  write("seats", `${bridge ? "Torch" : "Boat"} · ${seats}`);
}

/** Shows the crossing, or the undoing of one, that led from one view to the next. The scene is
 * already drawn as it ends, so play need not wait.
 * @param {Puzzle} puzzle @param {View} before @param {View} view @param {DOMRect} from The boat's. */
export function animateScene(puzzle, before, view, from) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const boat = byId("boat");
  if (view.mistakes > before.mistakes)
    boat.animate({ rotate: ["0deg", "-6deg", "5deg", "-3deg", "0deg"] }, 500);
  if (view.boat === before.boat || Math.abs(view.crossings - before.crossings) !== 1) return;

  /** @param {Element} one @param {number} opacity Until the boat has arrived. */
  const meanwhile = (one, opacity) =>
    one.animate({ opacity: [opacity, opacity, 1 - opacity], offset: [0, 0.85, 1] }, VOYAGE.duration * 1.2);
  const load = (view.crossings > before.crossings ? view : before).places.map(({ last }) => last);
  byId("cargo").replaceChildren(...crew(puzzle.cast, load));
  meanwhile(byId("cargo"), 1);
  meanwhile(byId("aboard"), 0);
  for (const earlier of boat.getAnimations()) earlier.cancel();
  const to = boat.getBoundingClientRect();
  boat.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, VOYAGE);
  view.places.forEach(({ at }, index) => {
    const count = at[view.boat] - before.places[index].at[view.boat];
    if (count <= 0) return;
    const party = groundOf(view.boat).children[index];
    const landed = [...party.querySelectorAll(".token:not(.away)")];
    for (const one of count < landed.length ? landed.slice(-count) : [party]) meanwhile(one, 0);
  });
}
