// The games of this tab, so that neither a reload nor another puzzle throws one away.

/** A release may reword a puzzle, and its games must outlast that. @param {string} file */
const withoutProse = (file) =>
  JSON.stringify(JSON.parse(file), (key, value) => (key === "description" || key === "why" ? undefined : value));

/** @param {Puzzle} puzzle @param {Mode} [mode] By default, the one that it was last played in.
 * @returns {Saved | null} */
export function savedGame({ file }, mode) {
  try {
    const slot = `river ${mode ?? "last"} `;
    const rules = withoutProse(file);
    const key = [slot + file, ...Object.keys(sessionStorage)].find(
      (one) => one in sessionStorage && one.startsWith(slot) && withoutProse(one.slice(slot.length)) === rules,
    );
    return JSON.parse(sessionStorage.getItem(key ?? "") ?? "null");
  } catch {
    return null; // A browser may forbid storage.
  }
}

/** @param {Puzzle} puzzle @param {Saved} game */
export function saveGame({ file }, { mode, commands }) {
  try {
    for (const slot of [mode, "last"])
      sessionStorage.setItem(`river ${slot} ${file}`, JSON.stringify({ mode, commands }));
  } catch {
    // Forbidden or full: the game goes on, unsaved.
  }
}
