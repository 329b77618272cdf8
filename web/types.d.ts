// The replies of bindings.cpp and searches.cpp, and the two modules that Emscripten makes of them.

/** 0 is the near bank, 1 the far one, and the rest are islands. */
type Land = number;

interface Entry {
  name: string;
  settings: string; // With their defaults: "n=3,seats=2".
  title: string;
}

/** A numbered member, or all of an interchangeable kind. */
interface Party {
  kind: string; // "small_monkey", which only chooses the drawing.
  noun: string; // "small monkey"
  name: string; // "small monkeys", "husband 1"
  number: number; // 0 unless numbered.
  count: number;
  time: number; // 0 unless timed.
  weight: string; // Of each. Empty unless the boat has a limit.
  option: number; // The option that sends them.
}

interface Puzzle {
  title: string;
  description: string;
  rules: string[];
  seats: string; // "2 seats"
  bridge: boolean; // Walkers carry a torch.
  lands: { label: string; words: string }[]; // "near bank", "the near bank"
  stay: boolean;
  timed: boolean;
  ticking: boolean;
  cast: Party[];
  counters: string[]; // What each is called.
  file: string;
}

type Mode = "challenge" | "practice";

interface Saved {
  mode: Mode;
  commands: string[];
}

interface Frame {
  /** For each of the cast: how many are on each land and then, if they may stay, in the boat; how
   * many are to cross next; and how many crossed last. */
  places: { at: number[]; next: number; last: number }[];
  boat: Land;
  counters: number[];
  crossings: number;
  cost: string;
}

interface View extends Frame, Saved {
  options: { label: string; available: number; ticked: number; sitting: number; staying: number }[];
  selected: number;
  next: string;
  weight: { total: string; most: string; over: boolean } | null; // Of those who are to cross.
  destinations: Land[];
  destination: Land;
  mistakes: number;
  score: number;
  phase: "playing" | "won" | "deadlocked" | "replay"; // The last is the page's own.
  code: string;
  message: string;
  hidden: boolean;
  showsRoutes: boolean;
}

interface Routes {
  routes: { words: string; to: Land }[][];
  unlisted: string; // How many more there are; empty if none.
}

interface Appraisal {
  goal: string;
  obstacle: string; // Empty unless it cannot be solved.
  best: string; // Empty unless it is known.
  verdict: string;
}

interface Checked {
  outcome: "passed" | "undecided" | "failed";
  message: string;
  notes: string[];
  fails: number; // The crossing that is refused, from 1; or 0.
  steps: { words: string; read: string }[];
  unlisted: number;
  frames: Frame[]; // The start, and the scene after each legal step.
}

interface Searches {
  generate(request: { name: string }): string; // A puzzle file.
  appraise(request: { file: string }): Appraisal;
  routes(request: { file: string }): Routes;
  worksheet(request: { file: string }): string;
  hint(request: { file: string; commands: string[] }): string;
  check(request: { file: string; text: string }): Checked;
}

declare module "built/engine.js" {
  export default function instantiate(options: { wasmBinary: Uint8Array }): Promise<
    { HEAPU8: Uint8Array; UTF8ToString(address: number): string } &
    Record<`_${string}`, (...numbers: number[]) => number>
  >;
}

declare module "built/engine.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
