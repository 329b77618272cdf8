// Opens build-web/river.html from its file, in the Chromium that is on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const require = createRequire(new URL("../../web/", import.meta.url));
const { chromium } = require("playwright-core");
const axe = require("axe-core");

export const PAGE = pathToFileURL("build-web/river.html").href;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 800 } };

/** The native program's output. Throws unless it exits with 0. */
export const river = (...args) =>
  execFileSync(join(process.env.RIVER_BUILD ?? "build", "river"), args, { encoding: "utf8" });

export const launch = () =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    chromiumSandbox: process.getuid() !== 0, // Chromium refuses to sandbox root.
    args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });

/** Runs `use` on a fresh page. Any request, dialog, error or breach of the page's policy fails. */
export async function visit(browser, { hash = "", ...device }, use) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  try {
    const page = await context.newPage();
    const faults = [];
    page.on("request", (request) => request.url().startsWith(PAGE) || faults.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    await page.goto(PAGE + hash);
    await page.locator("#loading").waitFor({ state: "detached" });
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const text = (page, id) => page.locator(`#${id}`).textContent();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The run as a player sees it. Who is far comes from the tokens' accessible names. */
export const state = (page) =>
  page.evaluate(() => ({
    far: [...document.querySelectorAll("#far [role=img]")]
      .filter((party) => getComputedStyle(party).visibility === "visible")
      .map((party) => party.ariaLabel.replace(", on the far bank", ""))
      .join(", "),
    ...Object.fromEntries(
      ["crossings", "mistakes", "score"].map((id) => [id, +document.getElementById(id).textContent]),
    ),
  }));

/** Gives the page a puzzle file, and waits until it has been read. */
export async function openFile(page, puzzle) {
  const buffer = Buffer.isBuffer(puzzle) ? puzzle : Buffer.from(JSON.stringify(puzzle));
  const file = page.locator("#file");
  await file.setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  while (await file.inputValue());
}

export async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate("axe.run()");
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}
