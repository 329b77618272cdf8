// The lines that say what the page is working on, or why it could not be done. Each is where the
// player is looking when they ask: `misaddress` above the game, `trouble` in the picker, and
// `ruling` below the answer to check.
import { byId, write } from "./dom.js";

/** @typedef {"misaddress" | "trouble" | "ruling"} Line */

/** @param {Line} line @param {string} [text] @param {string} [tone] Such as "busy" or "failed". */
export function notify(line, text = "", tone = "") {
  write(line, text);
  byId(line).dataset.tone = tone;
}

/** A failure goes when the player moves on. Work in progress stays. */
export function clearTrouble() {
  if (byId("trouble").dataset.tone !== "busy") notify("trouble");
}

/** Shows why `job` failed, if it does.
 * @param {() => unknown} job @param {Line} line @param {(cause: string) => string} explain */
export async function attempt(job, line = "trouble", explain = (cause) => cause) {
  try {
    await job();
  } catch (error) {
    notify(line, explain(error instanceof Error ? error.message : String(error)), "failed");
    byId(line).scrollIntoView({ block: "nearest" });
  }
}

/** Says `doing` until the work is done.
 * @template Result @param {Line} line @param {string} doing @param {Promise<Result>} work */
export async function waitFor(line, doing, work) {
  notify(line, doing, "busy");
  byId(line).scrollIntoView({ block: "nearest" });
  const result = await work;
  if (byId(line).textContent === doing) notify(line);
  return result;
}
