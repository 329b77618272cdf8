// The buttons that say where the boat goes, and who stays in it there.
import { byId, element } from "./dom.js";

/** @param {Puzzle} puzzle @param {View} view */
export function makeLanding({ lands, stay }, view) {
  const [near, far, ...islands] = lands.map(({ words }, land) =>
    element("button", { "data-act": "steer", "data-land": String(land) }, `To ${words}`),
  );
  const stayers = view.options.map((_, option) =>
    element("button", { "data-act": "stay", "data-option": String(option) }),
  );
  byId("destinations").replaceChildren(...(islands.length ? [near, ...islands, far] : []));
  byId("stayers").replaceChildren(...(stay ? stayers : []));
  byId("game").classList.toggle("islands", islands.length > 0);
  byId("game").classList.toggle("staying", stay);
}

/** @param {Puzzle} puzzle @param {View} view */
export function drawLanding({ cast }, view) {
  for (const button of byId("destinations").querySelectorAll("button")) {
    const land = Number(button.dataset.land);
    button.hidden = !view.destinations.includes(land);
    button.setAttribute("aria-pressed", String(land === view.destination));
  }
  byId("stayers").querySelectorAll("button").forEach((button, option) => {
    const { name, count } = cast[option];
    const { staying } = view.options[option];
    const crossing = view.places[option].next;
    button.hidden = crossing === 0 || view.phase !== "playing";
    button.textContent = count > 1 ? `${name}: ${staying} of ${crossing}` : name;
    button.toggleAttribute("data-counts", crossing > 1);
    button.setAttribute("aria-pressed", String(staying > 0));
  });
}
