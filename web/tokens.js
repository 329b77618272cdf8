// The picture of a passenger. The drawings are the symbols of tokens.svg.
import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = ["#3f7396", "#b5583f", "#4f7d4a", "#80609c", "#96701c", "#2f7d78", "#a8506f"];

/** Words that borrow another's drawing. */
const LOOKALIKES = new Map(
  Object.entries({
    man: "husband father adult human giles jasper timothy",
    woman: "wife mother",
    child: "son boy apprentice",
    girl: "daughter",
    farmer: "gardener",
    cabbage: "lettuce",
    officer: "policeman",
  }).flatMap(([drawing, words]) => words.split(" ").map((word) => [word, drawing])),
);

/** `small_monkey` is a monkey, and `sack_800` a sack. @param {string} kind */
function drawingOf(kind) {
  return kind
    .toLowerCase()
    .split("_")
    .reverse()
    .map((word) => `token-${LOOKALIKES.get(word) ?? word}`)
    .find((id) => document.getElementById(id));
}

/** Members of a family share a colour; otherwise each kind has its own.
 * @param {Party[]} cast @param {number} index @param {string} badge */
export function token(cast, index, badge = String(cast[index].number || "")) {
  const { kind, noun, number } = cast[index];
  const drawing = drawingOf(kind);
  const picture = document.createElementNS(SVG, "svg");
  const use = picture.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", `#${drawing ?? "medallion"}`);
  picture.setAttribute("viewBox", "0 0 48 48");
  picture.classList.toggle("small", /^small_/i.test(kind));
  if (!drawing) {
    const initial = picture.appendChild(document.createElementNS(SVG, "text"));
    initial.setAttribute("x", "24");
    initial.setAttribute("y", "32");
    initial.textContent = [...noun][0].toUpperCase();
  }
  const made = element("span", { class: "token", "aria-hidden": "true" }, picture);
  made.style.color = COLOURS[(number ? number - 1 : index) % COLOURS.length];
  if (badge) made.append(element("b", {}, badge));
  return made;
}

/** @param {string} name */
export const caption = (name) => element("span", { class: "caption" }, name);

const MOST_DRAWN = 6;

/** `count` of a party: each drawn, or one that bears the number. The rest keep empty places.
 * @param {Party[]} cast @param {number} index @param {number} count */
export function tokens(cast, index, count) {
  const { count: all, weight } = cast[index];
  const made =
    all > MOST_DRAWN
      ? [token(cast, index, `×${count}`)]
      : Array.from({ length: all }, () => token(cast, index));
  made.forEach((one, place) => one.classList.toggle("away", place >= count));
  if (weight) for (const one of made) one.append(element("i", {}, weight));
  return made;
}
