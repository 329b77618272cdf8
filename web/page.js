// Starts the page, and opens what its address, its picker or a file names.
import { focusBoard } from "./board.js";
import { clearCheck, makeCheck } from "./check.js";
import { byId, element, write } from "./dom.js";
import { startEngine } from "./engine.js";
import { Game } from "./game.js";
import { listen } from "./input.js";
import { attempt, notify, waitFor } from "./notices.js";
import { drawPicker, makePicker } from "./picker.js";
import { ignoreSlips } from "./slips.js";
import { makeSpreadsheet } from "./spreadsheet.js";
import { abandon, search, serveSearches } from "./worker.js";

const FILE = "file=";
const NEW = /^new(:|$)/;
const MOST_SEED = 99_999;
const LONGEST_ADDRESS = 8000;
const MOST_FILE_MIB = 1;

/** @type {import("./engine.js").Engine} */ let engine;
/** @type {Game} */ let game;
/** @type {string | undefined} What is open: a name, or `file=` and a file's text. */ let chosen;

/** The last choice wins, even one that is refused. */
function forgetLastChoice() {
  abandon("generate");
  notify("misaddress");
  notify("trouble");
}

/** @param {string} choice @param {import("./notices.js").Line} line Where to ask for patience.
 * @param {Mode} [mode] Given if only a setting has changed. */
async function open(choice, line, mode) {
  forgetLastChoice();
  const own = choice.startsWith(FILE);
  let file = own ? choice.slice(FILE.length) : null;
  if (NEW.test(choice)) file = await waitFor(line, "Making a new puzzle…", search("generate", { name: choice }));
  game.begin(file === null ? engine.openName(choice) : engine.openFile(file), mode);
  chosen = choice;
  notify("trouble"); // A worksheet that was being made is abandoned.
  clearCheck();
  if (mode) return; // Drawing the picker would drop the setting's focus.
  drawPicker(engine.catalogue(), file === null ? choice : "", own ? "Your own file" : game.puzzle.title);
  byId("title").scrollIntoView({ block: "nearest" });
}

/** @param {string} choice @param {Mode} [mode] */
async function openAndShare(choice, mode) {
  await open(choice, "trouble", mode);
  const hash = encodeURIComponent(choice).replace(/%3A|%3D|%2C/g, decodeURIComponent);
  if (hash.length <= LONGEST_ADDRESS) return history.pushState(null, "", `#${hash}`);
  history.pushState(choice, "", "#");
  notify("misaddress", "This puzzle is too long for the address. To share it, send the file.");
}

async function followAddress() {
  // Unlike decodeURIComponent this never throws, so a damaged address reaches the loader.
  const query = location.hash.slice(1).replace(/[+&]/g, encodeURIComponent);
  const choice = new URLSearchParams(`choice=${query}`).get("choice") || history.state || "farmer";
  if (choice === chosen) return forgetLastChoice();
  /** @param {string} cause */
  const explain = (cause) => `This address does not open, so the puzzle below is another. Was the link cut off?\n${cause}`;
  const first = !chosen;
  await attempt(() => open(choice, "misaddress"), "misaddress", explain);
  if (!chosen) await fallBack();
  if (first) beginPlay();
}

/** Until a puzzle is on the board, keys would play one that nobody sees. */
function beginPlay() {
  ignoreSlips(game);
  listen(game);
  byId("loading").remove();
}

/** Opens the farmer, below the reason why the first address failed. */
async function fallBack() {
  const reason = byId("misaddress").textContent ?? "";
  await open("farmer", "misaddress");
  notify("misaddress", reason, "failed");
  window.scrollTo(0, 0);
}

/** @param {string | undefined} difficulty */
function chooseNew(difficulty) {
  const seed = 1 + Math.floor(Math.random() * MOST_SEED);
  focusBoard(); // Or Space, which is to play, would make another.
  attempt(() => openAndShare(`new:difficulty=${difficulty},seed=${seed}`));
}

async function chooseFile() {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  const file = input.files?.[0];
  if (!file) return;
  focusBoard();
  forgetLastChoice();
  await attempt(async () => {
    if (file.size > MOST_FILE_MIB << 20) throw new Error(`larger than ${MOST_FILE_MIB} MiB`);
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error("cannot be read")));
    await openAndShare(FILE + engine.openFile(new Uint8Array(bytes)).file);
  }, "trouble", (cause) => `${file.name}: ${cause}`);
  input.value = ""; // Or choosing the same file again, once mended, would do nothing.
}

async function printWorksheet() {
  const srcdoc = await waitFor("trouble", "Making the worksheet…", search("worksheet", { file: game.puzzle.file }));
  const frame = element("iframe", { id: "worksheet", hidden: "", srcdoc });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.getElementById(frame.id)?.remove();
  document.body.append(frame);
}

async function start() {
  engine = await startEngine();
  game = new Game(engine, engine.openName("farmer"));
  makeSpreadsheet();
  makeCheck(game);
  makePicker(
    engine.catalogue(),
    (name) => attempt(() => openAndShare(name)),
    (name) => openAndShare(name, game.view.mode),
  );
  window.addEventListener("hashchange", followAddress);
  byId("file").addEventListener("change", chooseFile);
  byId("open").addEventListener("click", () => byId("file").click());
  byId("print").addEventListener("click", () => attempt(printWorksheet));
  for (const button of byId("new").querySelectorAll("button"))
    button.addEventListener("click", () => chooseNew(button.value));
  if (NEW.test(location.hash.slice(1))) write("loading", "Making a new puzzle…");
  await followAddress();
}

if (typeof document === "undefined") serveSearches();
else start().catch((error) => write("loading", `The game could not start: ${error}`));
