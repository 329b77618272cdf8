// node web/assemble.js BUILD: puts the style, the drawings and BUILD/page.js into BUILD/river.html.
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const build = process.argv[2];
const source = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url), "utf8");
const script = readFileSync(join(build, "page.js"), "utf8");

/** @type {Record<string, string>} */
const parts = {
  script,
  hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
  style: source("page.css"),
  tokens: source("tokens.svg"),
};
const page = join(build, "river.html");
writeFileSync(`${page}.new`, source("page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]));
renameSync(`${page}.new`, page);
