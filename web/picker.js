// The form that names a puzzle of the catalogue, as in `shepherds:pairs=4,seats=3`.
import { byId, element } from "./dom.js";
import { attempt } from "./notices.js";

/** Well-known settings of a puzzle, which get a line in the menu after its own. */
const VARIANTS = new Map([["couples", [{ name: "couples:n=4,island=past", title: "Dudeney's island" }]]]);

const LABELS = new Map([
  ["m", "missionaries"],
  ["c", "cannibals"],
  ["n", "pairs"],
  ["margin", "missionaries' lead"],
  ["limit", "time limit"],
  ["trips", "trips each"],
  ["where", "rules hold"],
  ["stay", "may stay in the boat"],
]);

/** Settings offered as a menu. The others are typed, and the loader judges them all. */
const MENUS = new Map([
  ["shepherds pairs", ["1", "2", "3", "4", "5", "6"]],
  ["shepherds seats", ["2", "3", "4"]],
  ["where", ["banks", "everywhere"]],
  ["stay", ["no", "yes"]],
  ["island", ["none", "line", "any", "past"]],
]);

/** What a menu calls the values that do not explain themselves. */
const CAPTIONS = new Map([
  ["banks", "on land"],
  ["line", "must stop"],
  ["any", "may stop"],
  ["past", "stop or pass"],
]);

const list = () => /** @type {HTMLSelectElement} */ (byId("catalogue"));

/** @param {string} settings */
const pairsOf = (settings) =>
  settings
    .split(",")
    .filter(Boolean)
    .map((pair) => /** @type {[string, string]} */ (pair.split("=").map((part) => part.trim())));

/** @param {string} stem @param {string} key @param {string} value @param {string} usual */
function field(stem, key, value, usual) {
  const menu = MENUS.get(`${stem} ${key}`) ?? MENUS.get(key);
  const input = menu
    ? element("select", {}, ...[...new Set([...menu, value])].map((one) => new Option(CAPTIONS.get(one) ?? one, one)))
    : element("input", { inputmode: /^\d+$/.test(usual) ? "numeric" : "text" });
  Object.assign(input, { name: key, value });
  Object.assign(input.dataset, { usual, accepted: value });
  return element("label", {}, element("span", {}, LABELS.get(key) ?? key), input);
}

/** The value as an address has it. An empty field means the usual one. @param {HTMLInputElement} input */
function valueOf({ name, value, dataset }) {
  const typed = value.trim() || dataset.usual || "";
  return name === "times" ? typed.replace(/\s*[-,\s]\s*/g, "-") : typed;
}

/** The loader speaks of an address, and the player typed in a field.
 * @param {string} key @param {string} typed @param {string} cause */
function refusal(key, typed, cause) {
  const range = /must be a whole number from \d+ to \d+/.exec(cause);
  const why = range ? `${key === "times" ? "each" : "it"} ${range[0]}` : cause.replace(/^".*?": /, "");
  return `${LABELS.get(key) ?? key} cannot be “${typed}”: ${why}.`.replace(/^./, (first) => first.toUpperCase());
}

/** @param {string} name Empty if it is not of the catalogue. */
function drawMenu(name) {
  list().value = name;
  if (list().selectedIndex < 0) list().value = name.split(":")[0];
}

/** A field ends up with the value of the puzzle that is open, whether or not the new one is refused.
 * @param {HTMLInputElement} input @param {(name: string) => Promise<void>} adjust */
async function changeSetting(input, adjust) {
  const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (byId("settings").querySelectorAll("[name]"));
  const changed = [...inputs].filter((one) => valueOf(one) !== one.dataset.usual);
  const settings = changed.map((one) => `${one.name}=${valueOf(one)}`).join(",");
  const name = list().value.split(":")[0] + (settings && `:${settings}`);
  const value = valueOf(input);
  const change = async () => {
    if (/[,=:]/.test(value)) throw new Error("write it in plain digits"); // These are the address's own marks.
    await adjust(name);
    input.dataset.accepted = value;
    drawMenu(name);
  };
  await attempt(change, "trouble", (cause) => refusal(input.name, input.value.trim(), cause));
  input.value = input.dataset.accepted ?? "";
}

/** @param {Entry[]} catalogue @param {(name: string) => void} choose For another puzzle.
 * @param {(name: string) => Promise<void>} adjust For another setting. */
export function makePicker(catalogue, choose, adjust) {
  const entries = catalogue.flatMap((entry) => [entry, ...(VARIANTS.get(entry.name) ?? [])]);
  list().append(...entries.map(({ name, title }) => new Option(title, name)));
  list().addEventListener("change", () => choose(list().value));
  byId("settings").addEventListener("change", ({ target }) => changeSetting(/** @type {HTMLInputElement} */ (target), adjust));
}

/** @param {Entry[]} catalogue @param {string} name Empty if it is none of them.
 * @param {string} otherwise What the menu then says. */
export function drawPicker(catalogue, name, otherwise) {
  const [stem, settings = ""] = name.split(":");
  const given = new Map(pairsOf(settings));
  const usual = pairsOf(catalogue.find((entry) => entry.name === stem)?.settings ?? "");
  list().options[0].text = otherwise;
  drawMenu(name);
  byId("settings").replaceChildren(
    ...usual.map(([key, value]) => field(stem, key, given.get(key) ?? value, value)),
  );
}
