// What gets in a player's way: slips of the finger, small screens and long searches.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

import {
  DESKTOP, LOW_PHONE, PHONE, address, button, go, has, holdSearches, hurry, inView, openFile, press, reload,
  river, scenes, state, tap, text, think, token,
} from "./support.mjs";

const scene = scenes();
const START = { far: "", crossings: 0, mistakes: 0, score: 0 };
const GOAT_OVER = { ...START, far: "farmer, goat", crossings: 1 };

scene("a double tap on Cross is one crossing", PHONE, async (page) => {
  await tap(button(page, "Take wolf"));
  await button(page, "Cross").dblclick({ delay: 60 });
  assert.deepEqual(await state(page), { ...START, mistakes: 1 });
  await tap(button(page, "Take goat"));
  await button(page, "Cross").dblclick({ delay: 60 });
  assert.deepEqual(await state(page), { ...GOAT_OVER, mistakes: 1 });
});

scene("a choice that is sent twice in haste, by any keys, is sent once", DESKTOP, async (page) => {
  await hurry(page, "2", "2", "Enter");
  assert.deepEqual(await state(page), { ...START, mistakes: 1 });
});

scene("a double click acts once, unless the button counts", { ...DESKTOP, hash: "#missionaries" }, async (page) => {
  await button(page, "More cannibals").dblclick();
  await press(page, "Enter", "ArrowLeft", "ArrowRight", "1", "Enter");
  await button(page, "Undo").dblclick();
  assert.deepEqual(await state(page), { ...START, far: "2 cannibals", crossings: 1 });
  await button(page, "Shortest routes").dblclick();
  assert.ok(await page.locator("#routes").isVisible());
  await go(page, "#bridge");
  await button(page, "A (time 1)").dblclick();
  await token(page, "B").dblclick();
  await press(page, "Enter");
  assert.equal((await state(page)).far, "A, B");
  await page.getByText("Check an answer").dblclick();
  assert.ok(await page.locator("#answer").isVisible());
});

scene("two taps in one place act once, in a browser that does not count them", PHONE, async (page) => {
  await press(page, "m", "3", "1");
  await button(page, "Undo").evaluate((undo) => {
    for (const click of [1, 2].map(() => new MouseEvent("click", { detail: 1, bubbles: true }))) undo.dispatchEvent(click);
  });
  assert.deepEqual(await state(page), GOAT_OVER);
});

scene("leaving a checked answer twice in haste does not cross", DESKTOP, async (page) => {
  await page.getByText("Check an answer").click();
  await page.locator("#answer").fill("1. Take the wolf across.");
  const back = button(page, "Back to my game");
  for (const leave of [() => back.dblclick(), () => hurry(page, "Enter", "Enter"), () => hurry(page, "2", "2")]) {
    await think();
    await button(page, "Check and play it").click();
    await back.waitFor();
    await leave();
    assert.deepEqual(await state(page), START);
  }
});

scene("the farmer joins the goat that was tapped, and comes back alone", PHONE, async (page) => {
  for (const one of [token(page, "goat"), token(page, "farmer"), button(page, "Cross")]) await tap(one);
  assert.deepEqual(await state(page), GOAT_OVER);
  await tap(token(page, "farmer"));
  await tap(token(page, "wolf"));
  assert.match(await text(page, "message"), /far bank, where the boat is/);
  await press(page, "Enter");
  assert.deepEqual(await state(page), { ...START, far: "goat", crossings: 2 });
});

scene("a refused setting is put back, and explained as a field", { ...DESKTOP, hash: "#missionaries:m=4" }, async (page) => {
  const type = async (name, value) => {
    await page.locator(`[name=${name}]`).fill(value);
    await press(page, "Enter");
    return page.locator(`[name=${name}]`).inputValue();
  };
  for (const typed of ["lots", "1,000", "-1"]) {
    assert.equal(await type("m", typed), "4");
    assert.match(await text(page, "trouble"), new RegExp(`^Missionaries cannot be “${typed}”: [^=:"]+$`));
  }
  await type("seats", "3");
  assert.equal(await address(page), "#missionaries:m=4,seats=3");
  await go(page, "#bridge");
  assert.equal(await type("times", "1, 2 5"), "1-2-5");
  assert.equal(await type("times", ""), "1-2-5-10");
});

scene("the last choice wins, the wait is shown, and the keys are the game's", DESKTOP, async (page) => {
  const release = await holdSearches(page);
  await button(page, "Hard").click();
  assert.match(await text(page, "trouble"), /^Making/);
  await button(page, "Easy").focus();
  await hurry(page, "Enter", "Enter");
  assert.deepEqual(await state(page), START);
  await press(page, "Escape", "Escape");
  await release();
  await has(page, "title", "Easy");
  assert.ok(await page.locator("#spreadsheet").isVisible());
  await press(page, "Escape", "Escape");
  await button(page, "Medium").press("Enter");
  await has(page, "title", "Medium");
  assert.equal(await page.evaluate(() => document.activeElement.id), "board");
  assert.equal(await text(page, "trouble"), "");
});

scene("a game that release 1.1 kept is taken up", DESKTOP, async (page) => {
  const game = '{"mode":"practice","commands":["husband_2 wife_2","husband_2"]}';
  const file = JSON.stringify({ ...JSON.parse(river("show", "couples", "--json")), description: "In other words." });
  await page.evaluate((item) => sessionStorage.setItem(...item), [`river last ${file}`, game]);
  await go(page, "#couples");
  assert.deepEqual(await state(page), { ...START, far: "wife 2", crossings: 2 });
});

scene("a game outlasts a stray key, a reload and another puzzle", DESKTOP, async (page) => {
  await press(page, "2", "3", "m");
  const game = { ...GOAT_OVER, mistakes: 1 };
  assert.match(await text(page, "message"), /ends this run/);
  await press(page, "r");
  assert.deepEqual(await state(page), game);
  await reload(page);
  assert.deepEqual(await state(page), game);
  await page.locator("#catalogue").selectOption("bridge");
  await page.locator("#catalogue").selectOption("farmer");
  assert.deepEqual(await state(page), game);
  assert.match(await text(page, "mode-name"), /^Challenge/);
});

scene("a menu that is closed with Escape leaves the arrows to the game", DESKTOP, async (page) => {
  await press(page, "3");
  await page.locator("#catalogue").click();
  await think();
  await press(page, "Escape");
  await think();
  await press(page, "ArrowRight");
  assert.equal(await address(page), "");
  assert.deepEqual(await state(page), GOAT_OVER);
});

scene("an impossible puzzle says so, and why", { ...DESKTOP, hash: "#shepherds" }, async (page) => {
  await page.locator("[name=pairs]").selectOption("4");
  await has(page, "obstacle", /cannot be solved.*with 3 seats/);
  assert.ok(await inView(page, "obstacle"));
  await page.setViewportSize(LOW_PHONE.viewport);
  assert.match(await page.locator("#aim").innerText(), /cannot be solved.*with 3 seats/);
  assert.ok(await inView(page, "aim"));
});

scene("a slow win is told the best", { ...DESKTOP, hash: "#bridge" }, async (page) => {
  await has(page, "aim", /fastest.* 17/);
  for (const name of "D A Cross D Cross D B Cross D Cross D C Cross".split(" "))
    await button(page, new RegExp(`^${name}\\b`)).click();
  assert.match(await text(page, "message"), /50 minutes! The best is 17/);
});

scene("a typed count replaces the old one", { ...PHONE, hash: "#missionaries" }, async (page) => {
  const count = page.getByLabel("How many cannibals");
  for (const digit of ["1", "2"]) {
    await tap(count, { position: { x: 6, y: 22 } });
    await press(page, digit);
    assert.equal(await count.inputValue(), digit);
  }
});

scene("a low phone shows the reason, and legible names", { ...LOW_PHONE, hash: "#family" }, async (page) => {
  await tap(button(page, "father"));
  await tap(button(page, "Cross"));
  assert.match(await text(page, "message"), /^Refused/);
  assert.ok(await inView(page, "message"));
  const sizes = await page
    .locator("#game .caption")
    .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  assert.ok(Math.min(...sizes) >= 12);
});

scene("a broken file is forgotten when play goes on", DESKTOP, async (page) => {
  await button(page, "Open a file").focus();
  await openFile(page, Buffer.from("{"));
  assert.match(await text(page, "trouble"), /mine\.json/);
  await press(page, "Enter");
  assert.deepEqual(await state(page), GOAT_OVER);
  assert.equal(await text(page, "trouble"), "");
});

scene("a setting keeps a challenge, and a lone Escape is forgotten", { ...DESKTOP, hash: "#shepherds" }, async (page) => {
  await press(page, "m");
  await page.locator("[name=seats]").selectOption("3");
  assert.match(await text(page, "mode-name"), /^Challenge/);
  await press(page, "Escape");
  await pause(1100);
  await press(page, "Escape");
  assert.ok(await page.locator("#game").isVisible());
});

scene("the spreadsheet keeps each number on one line", PHONE, async (page) => {
  await tap(button(page, "Boss key"));
  const lines = await page.locator("#cells td").evaluateAll((cells) =>
    cells.map((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    }),
  );
  assert.equal(Math.max(...lines), 1);
});

scene("play goes on during a search, which another puzzle ends", DESKTOP, async (page) => {
  const [crossings, verdict] = await page.evaluate(async () => {
    location.hash = "#missionaries:m=4000000,c=4000000,seats=4";
    await new Promise((resolve) => addEventListener("hashchange", resolve));
    for (const key of ["ArrowRight", "2", "Enter"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return ["crossings", "verdict"].map((id) => document.getElementById(id).textContent);
  });
  assert.deepEqual([crossings, verdict], ["1", "Searching…"]);
  await go(page, "#bridge");
  await has(page, "verdict", "17 minutes");
});
