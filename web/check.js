// Check an answer: its crossings beside its words, and then played on the board.
import { byId, element, write } from "./dom.js";
import { attempt, notify, waitFor } from "./notices.js";
import { search } from "./worker.js";

/** @param {Checked} checked */
function drawChecked({ outcome, message, notes, steps, fails, unlisted }) {
  const rows = steps.map(({ words, read }, at) =>
    element(
      "tr",
      { class: at + 1 === fails ? "fails" : fails && at >= fails ? "unreached" : "" },
      element("th", { scope: "row" }, at + 1 === fails ? `${fails} ✗` : String(at + 1)),
      element("td", {}, words),
      element("td", {}, read),
    ),
  );
  byId("steps").replaceChildren(...rows);
  byId("reading").hidden = rows.length === 0;
  notify("ruling", [message, ...notes].join("\n"), outcome);
  write("more-steps", unlisted ? `And ${unlisted} more.` : "");
}

/** @param {Checked} checked @returns {Partial<View>[]} */
function replayOf({ frames, steps, message, outcome, fails, unlisted }) {
  const legal = frames.map((frame, at) => ({
    ...frame,
    message: at ? `Crossing ${at}: ${steps[at - 1].read}.` : "The answer begins.",
  }));
  const cut = unlisted > 0 && frames.length > steps.length ? `Only ${steps.length} crossings are shown. ` : "";
  const end = { message: cut + message, code: outcome === "passed" ? "" : outcome, mistakes: fails ? 1 : 0 };
  return [...legal, { ...frames[frames.length - 1], ...end }];
}

export function clearCheck() {
  byId("reading").hidden = true;
  notify("ruling");
}

/** @param {import("./game.js").Game} game */
export function makeCheck(game) {
  const answer = /** @type {HTMLTextAreaElement} */ (byId("answer"));
  const check = async () => {
    game.refresh(); // The last answer leaves the board.
    clearCheck();
    const text = answer.value.replace(/\p{Surrogate}/gu, "\ufffd");
    const checked = await waitFor("ruling", "Checking the answer…", search("check", { file: game.puzzle.file, text }));
    drawChecked(checked);
    if (checked.steps.length === 0 || game.view.hidden) return byId("ruling").scrollIntoView({ block: "nearest" });
    game.replay(replayOf(checked));
    // A wide window has room for both.
    for (const id of ["reading", "scene"]) byId(id).scrollIntoView({ block: "nearest" });
  };
  byId("check-answer").addEventListener("click", () => attempt(check, "ruling"));
}
