// The C++ engine, as functions. Each throws an Error with the engine's message if it is refused.
import instantiate from "built/engine.js";
import wasmBinary from "built/engine.wasm";

/** @typedef {Awaited<ReturnType<typeof startEngine>>} Engine */

export async function startEngine() {
  const wasm = await instantiate({ wasmBinary });

  /** @param {string} name @param {string | Uint8Array} text */
  function send(name, text) {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const address = wasm._malloc(bytes.length + 1);
    if (address === 0) throw new Error("out of memory");
    try {
      wasm.HEAPU8.set(bytes, address);
      return wasm.UTF8ToString(wasm[`_river_${name}`](address, bytes.length));
    } finally {
      wasm._free(address);
    }
  }

  /** @param {string} line */
  function read(line) {
    const reply = JSON.parse(line);
    if (reply?.error) throw new Error(reply.error);
    return reply;
  }

  /** @param {unknown[]} request */
  const act = (...request) => read(send("act", JSON.stringify(request)));

  return {
    /** @type {(line: string) => string} */
    serve: (line) => send("serve", line),
    /** @type {() => Entry[]} */
    catalogue: () => act("catalogue"),
    /** @type {(name: string) => Puzzle} */
    openName: (name) => act("open", name),
    /** @type {(file: string | Uint8Array) => Puzzle} */
    openFile: (file) => read(send("open_file", file)),
    /** @type {() => View} */
    view: () => act("view"),
    /** @type {(request: object) => unknown} */
    search: (request) => read(send("search", JSON.stringify(request))),
    /** @type {(key: string, milliseconds: number) => boolean} Whether the game uses the key. */
    press: (key, milliseconds) => act("press", key, milliseconds),
    /** @type {(game: Saved) => void} */
    resume: (game) => act("resume", game.mode, game.commands),
    /** @type {(message: string) => void} */
    tell: (message) => act("tell", message),
    /** @type {(best: string) => void} */
    knowBest: (best) => act("know best", best),
    /** @type {(option: number) => void} */
    select: (option) => act("select", option),
    /** @type {(option: number) => void} */
    pointAt: (option) => act("point at", option),
    /** @type {(option: number, count: number) => void} */
    tick: (option, count) => act("tick", option, count),
    /** @type {(option: number) => void} */
    keepAboard: (option) => act("keep aboard", option),
    /** @type {(land: Land) => void} */
    steer: (land) => act("steer", land),
  };
}
