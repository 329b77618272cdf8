// Opens build-web/river.html from its file, in the Chromium that is on PATH, or with
// RIVER_BROWSER=firefox in Firefox ESR.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const require = createRequire(new URL("../../web/", import.meta.url));
// Playwright's `firefox` needs a patched build. This one drives the stock browser by WebDriver BiDi.
const { chromium, _bidiFirefox: firefox } = require("playwright-core");
const axe = require("axe-core");

export const FIREFOX = process.env.RIVER_BROWSER === "firefox";
export const PAGE = pathToFileURL("build-web/river.html").href;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LOW_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const DESKTOP = { viewport: { width: 1100, height: 800 } };

/** The native program's output. Throws unless it exits with 0. */
export const river = (...args) =>
  execFileSync(join(process.env.RIVER_BUILD ?? "build", "river"), args, { encoding: "utf8", input: "" });

const onPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

export const launch = () =>
  FIREFOX
    ? firefox.launch({
        executablePath: onPath("firefox-esr"),
        firefoxUserPrefs: { "ui.prefersReducedMotion": 1, "network.dns.disabled": true },
      })
    : chromium.launch({
        executablePath: onPath("chromium"),
        chromiumSandbox: process.getuid() !== 0, // Chromium refuses to sandbox root.
        args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"],
      });

/** Gives a file its browser, and a way to declare a test on a page of its own. A test has a time
 * limit, since `page.evaluate` has none. */
export function scenes() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return (name, { skip, ...device }, use) => test(name, { skip, timeout: 180_000 }, () => visit(browser, device, use));
}

/** Runs `use` on a fresh page. Any request, dialog, error or breach of the page's policy fails. */
async function visit(browser, { hash = "", ...device }, use) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    const faults = [];
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(PAGE) || faults.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    await page.goto(PAGE + hash);
    await started(page);
    await use(page, faults);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

const started = (page) => page.locator("#loading").waitFor({ state: "detached" });
export const reload = (page) => page.reload().then(() => started(page));
export const address = (page) => page.evaluate(() => location.hash);

export const go = (page, hash) =>
  page.evaluate(
    (to) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = to;
      }),
    hash,
  );

/** Playwright cannot touch in Firefox. */
export const tap = (target, options) => (FIREFOX ? target.click(options) : target.tap(options));

/** Long enough for the next press to be no slip. */
export const think = () => pause(450);

export const has = (page, id, words) => page.locator(`#${id}`, { hasText: words }).waitFor({ state: "attached" });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const text = (page, id) => page.locator(`#${id}`).textContent();

export async function inView(page, id) {
  const { y, height } = await page.locator(`#${id}`).boundingBox();
  return y > -1 && y + height < page.viewportSize().height + 1;
}

export const token = (page, name) => page.getByRole("img", { name: new RegExp(`^${name}, on`) });

/** Keeps each search from its worker until the function that this returns is called. */
export async function holdSearches(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (request) {
      held.push(() => postMessage.call(this, request));
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => page.evaluate(() => window.release());
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses the keys with no time between them, however busy the machine. */
export const hurry = (page, ...keys) =>
  page.evaluate((all) => {
    for (const event of all.map((key) => new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))) {
      const target = document.activeElement;
      if (target.dispatchEvent(event) && event.key === "Enter") target.click();
    }
  }, keys);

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

/** Presses Print worksheet, and gives what is sent to the printer. */
export async function printed(page) {
  await page.evaluate(() => {
    window.printed = new Promise((resolve) => {
      const intercept = ({ target }) => (target.contentWindow.print = () => resolve(target.srcdoc));
      document.addEventListener("load", intercept, { capture: true, once: true });
    });
  });
  await think();
  await button(page, "Print worksheet").click();
  return page.evaluate(() => window.printed);
}

export async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate("axe.run()");
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}
