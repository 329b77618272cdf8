// The replies of bindings.cpp, and the two modules that Emscripten makes of it.

type Bank = "near" | "far";

interface Entry {
  name: string;
  settings: string; // With their defaults: "n=3,seats=2".
  title: string;
}

/** A numbered member, or all of an interchangeable kind. */
interface Party {
  kind: string;
  name: string;
  number: number; // 0 unless numbered.
  count: number;
  time: number; // 0 unless timed.
  option: number; // The option that sends them.
}

interface Puzzle {
  title: string;
  description: string;
  rules: string[];
  verdict: string;
  seats: string;
  boatStart: Bank;
  timed: boolean;
  ticking: boolean;
  cast: Party[];
  file: string;
}

interface View {
  /** For each of the cast: how many are far, are to cross next, and crossed last. */
  places: { far: number; next: number; last: number }[];
  options: { label: string; available: number; ticked: number }[];
  selected: number;
  next: string;
  boat: Bank;
  crossings: number;
  cost: string;
  mistakes: number;
  score: number;
  mode: "challenge" | "practice";
  phase: "playing" | "won" | "deadlocked";
  code: string;
  message: string;
  hidden: boolean;
  showsRoutes: boolean;
}

interface Routes {
  routes: string[][]; // Each is its loads, in words.
  unlisted: string; // How many more there are; empty if none.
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
