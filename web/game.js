// The open game: hands moves to the engine, and has its replies drawn and saved.
import { drawAppraisal, drawBoard, drawRoutes, focusBoard, makeBoard, showMessage } from "./board.js";
import { attempt, clearTrouble } from "./notices.js";
import { saveGame, savedGame } from "./saved.js";
import { abandonSearches, search } from "./worker.js";

const FRAME_MS = 1400;

export class Game {
  /** @type {View | undefined} What the board shows in place of the game, during a replay. */
  #replayed;
  #timer = 0;

  /** @param {import("./engine.js").Engine} engine @param {Puzzle} puzzle The one that it has open. */
  constructor(engine, puzzle) {
    this.engine = engine;
    this.puzzle = puzzle;
    this.view = engine.view();
  }

  get replaying() {
    return this.#replayed !== undefined;
  }

  /** Takes up the game that this tab has of the puzzle, if any.
   * @param {Puzzle} puzzle Just opened. @param {Mode} [mode] */
  begin(puzzle, mode) {
    this.#endReplay();
    abandonSearches();
    const game = savedGame(puzzle, mode) ?? (mode && { mode, commands: [] });
    if (game) this.engine.resume(game);
    // A puzzle that arrives behind the spreadsheet stays there.
    if (this.view.hidden) for (const key of ["Escape", "Escape"]) this.engine.press(key, 0);
    this.puzzle = puzzle;
    this.view = this.engine.view();
    saveGame(puzzle, this.view);
    makeBoard(puzzle, this.view);
    drawBoard(puzzle, this.view);
    attempt(async () => {
      const appraisal = await search("appraise", { file: puzzle.file });
      drawAppraisal(appraisal);
      this.engine.knowBest(appraisal.best);
      this.#draw();
    });
  }

  /** After the player has asked something of the engine. */
  refresh() {
    const { puzzle, view: before } = this;
    this.#endReplay();
    clearTrouble();
    this.#draw();
    saveGame(puzzle, this.view);
    if (this.view.showsRoutes && !before.showsRoutes)
      attempt(async () => drawRoutes(puzzle, await search("routes", { file: puzzle.file })));
    if (before.hidden && !this.view.hidden) focusBoard();
    if (this.view.message !== before.message || this.view.mistakes > before.mistakes) showMessage();
  }

  /** During a replay, a key only ends it.
   * @param {string} key @param {number} time @returns Whether the game uses the key. */
  press(key, time) {
    const { hidden, mode, phase } = this.view;
    if (this.replaying && key !== "Escape") return key.length === 1 || /^(Enter|Arrow)/.test(key);
    if (key !== "h" || hidden || mode !== "practice" || phase !== "playing") return this.engine.press(key, time);
    attempt(() => this.#hint());
    return true;
  }

  /** Shows the frames in turn, and leaves the last. The game itself is not touched.
   * @param {Partial<View>[]} frames */
  replay([frame, ...rest]) {
    clearTimeout(this.#timer);
    const before = this.#replayed;
    this.#replayed = { ...this.view, phase: "replay", mistakes: 0, score: 0, code: "", weight: null, ...frame };
    drawBoard(this.puzzle, this.#replayed, before);
    if (rest.length) this.#timer = window.setTimeout(() => this.replay(rest), FRAME_MS);
  }

  #endReplay() {
    clearTimeout(this.#timer);
    this.#replayed = undefined;
  }

  #draw() {
    const before = this.view;
    this.view = this.engine.view();
    if (!this.replaying) drawBoard(this.puzzle, this.view, before);
  }

  async #hint() {
    const asked = "Looking for a hint…";
    if (this.view.message === asked) return;
    const { commands } = this.view;
    this.engine.tell(asked);
    const hint = await search("hint", { file: this.puzzle.file, commands });
    if (this.view.message !== asked || this.view.commands.length !== commands.length) return;
    this.engine.tell(hint);
    this.#draw();
  }
}
