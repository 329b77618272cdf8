// `river serve` on the page's own WebAssembly, so that `river conform` can test it under Node.
import { createInterface } from "node:readline";

import { startEngine } from "./engine.js";

startEngine().then(async (engine) => {
  for await (const line of createInterface({ input: process.stdin }))
    if (line.trim()) console.log(engine.serve(line));
});
