// The passenger buttons. They are made once a puzzle and then only updated, so focus stays put.
import { byId, element } from "./dom.js";
import { caption, token } from "./tokens.js";

/** A button's `data-act` says what it asks of the engine. @param {Puzzle} puzzle @param {View} view */
export function makeOptions({ cast }, view) {
  const made = view.options.map(({ label }, option) => {
    const index = cast.findIndex((party) => party.option === option);
    const { name, count, time } = cast[index];
    const face = [token(cast, index), caption(time ? `${label} (time ${time})` : label)];
    const common = { class: "option", "data-option": String(option), title: label };
    if (count === 1) return element("button", { ...common, "data-act": "pick" }, ...face);
    return element(
      "div",
      { ...common, class: "option stepper", role: "group", "aria-label": label },
      ...face,
      element("button", { "data-act": "fewer", "data-counts": "", "aria-label": `Fewer ${name}` }, "−"),
      element("input", { type: "number", min: "0", placeholder: "0", inputmode: "numeric", "aria-label": `How many ${name}` }),
      element("button", { "data-act": "more", "data-counts": "", "aria-label": `More ${name}` }, "+"),
    );
  });
  byId("options").replaceChildren(...made);
}

/** @param {Puzzle} puzzle @param {View} view */
export function drawOptions({ ticking }, view) {
  view.options.forEach(({ available, ticked, sitting }, option) => {
    const control = byId("options").children[option];
    const selected = option === view.selected;
    const idle = view.phase !== "playing" || (ticking && available === sitting);
    const on = ticking ? ticked > 0 : selected;
    control.classList.toggle("selected", selected);
    control.classList.toggle("on", on);
    control.setAttribute("aria-disabled", String(idle));
    const count = control.querySelector("input");
    if (count) Object.assign(count, { min: sitting, max: available, value: ticked || "", readOnly: idle });
    else control.setAttribute("aria-pressed", String(on));
  });
}
