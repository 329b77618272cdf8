// New puzzle, and Check an answer.
import assert from "node:assert/strict";

import {
  DESKTOP, PHONE, address, button, go, has, holdSearches, press, reload, river, scenes, state, tap, text, think,
  violations,
} from "./support.mjs";

const scene = scenes();

scene("a new puzzle has an address that names it", PHONE, async (page) => {
  for (const [level, crossings] of [["Easy", 5], ["Medium", 9], ["Hard", 13]]) {
    await tap(button(page, level));
    await has(page, "title", level);
    await has(page, "aim", `takes ${crossings} crossings`);
  }
  const [, seed] = /^#new:difficulty=hard,seed=(\d+)$/.exec(await address(page));
  await reload(page);
  assert.equal(await text(page, "title"), `Hard puzzle ${seed}`);
  const native = river("play", "--difficulty", "hard", "--seed", seed).replace(/\s+/g, " ");
  for (const rule of await page.locator("#rules li").allTextContents()) assert.ok(native.includes(rule), rule);
  await go(page, "#new:difficulty=hardd");
  await has(page, "misaddress", 'did you mean "hard"');
});

scene("counters follow the game and a checked answer, and a hint tells a dead end", PHONE, async (page) => {
  await go(page, "#toll");
  await has(page, "counters", "Coins5");
  await press(page, "3");
  await think();
  await press(page, "3");
  await has(page, "counters", "Coins3");
  await press(page, "h");
  await has(page, "message", "dead end");
  await press(page, "u");
  await has(page, "counters", "Coins4");
  assert.deepEqual(await violations(page), []);
  await page.getByText("Check an answer").click();
  await check(page, 'moves = [["farmer", "goat"], ["farmer"], ["farmer", "wolf"], ["farmer", "goat"]]');
  await has(page, "counters", "Coins2");
});

async function check(page, answer) {
  await page.locator("#answer").fill(answer);
  await think();
  await button(page, "Check and play it").click();
  await has(page, "ruling", /^(?!Checking)./);
  return page.locator("#steps tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

scene("an answer is played up to the crossing that fails, and the game is kept", PHONE, async (page) => {
  await press(page, "2");
  await page.getByText("Check an answer").click();
  const rows = await check(page, "1. Take the goat across.\n2. Return alone.\n3. Take the wolf across.\n4. Return alone.\n5. Take the cabbage across.");
  assert.deepEqual(rows.map(([number]) => number), ["1", "2", "3", "4 ✗", "5"]);
  assert.match(rows[2][1], /Take the wolf across/);
  assert.equal(rows[2][2], "farmer, wolf to the far bank");
  await has(page, "message", /Crossing 4 .* the wolf eats the goat/);
  assert.deepEqual(await state(page), { far: "farmer, wolf, goat", crossings: 3, mistakes: 1, score: 0 });
  assert.deepEqual(await violations(page), []);
  await tap(button(page, "Back to my game"));
  assert.deepEqual(await state(page), { far: "", crossings: 0, mistakes: 1, score: 0 });
});

scene("right, false and unreadable answers get the auditor's words", DESKTOP, async (page) => {
  await page.getByText("Check an answer").click();
  const loads = ["goat", "", "wolf", "goat", "cabbage", "", "goat"].map((one) => ["farmer", one].filter(Boolean));
  assert.equal((await check(page, `moves = ${JSON.stringify(loads)}`)).length, 7);
  assert.match(await text(page, "ruling"), /shortest route: 7 crossings/);
  await check(page, "It is impossible.");
  assert.match(await text(page, "ruling"), /but it can, in 7 crossings/);
  await check(page, "1. Take <img src=x> the goat across.\n2. Return alone.");
  assert.match(await text(page, "check"), /<img src=x>/);
  assert.equal(await page.locator("img").count(), 0);
  await check(page, "");
  assert.match(await text(page, "ruling"), /could not read/);
  assert.match(await text(page, "message"), /waits on the near bank/);
  assert.ok(await button(page, "Cross").isVisible());
});

scene("a check says that it is under way, and the last answer wins", DESKTOP, async (page) => {
  await page.getByText("Check an answer").click();
  const release = await holdSearches(page);
  await page.locator("#answer").fill("1. Take the wolf across.");
  await button(page, "Check and play it").press("Enter");
  assert.match(await text(page, "ruling"), /^Checking/);
  await page.locator("#answer").fill("It is impossible.");
  await button(page, "Check and play it").click();
  await release();
  await has(page, "ruling", "but it can");
  assert.ok(await button(page, "Cross").isVisible());
});
