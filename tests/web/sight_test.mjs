// Nothing that a player needs is hidden.
import assert from "node:assert/strict";

import { DESKTOP, LOW_PHONE, address, button, go, has, inView, scenes, tap, text, token } from "./support.mjs";

const scene = scenes();
const SCREENS = [[320, 568], [390, 664], [667, 375], [844, 390], [768, 1024], [1280, 800]];
const PUZZLES = ["farmer", "couples:n=4,island=past", "missionaries:island=any,stay=yes", "rowers", "weights", "actors:n=12"];

/** The controls that are off the side, or under something else at any step of scrolling down. */
const covered = (page) =>
  page.evaluate(() => {
    const all = document.querySelectorAll("#game :is(button, input, select, summary, .party:not(.away))");
    const controls = [...all].filter((one) => one.checkVisibility());
    const { clientWidth, clientHeight, scrollHeight } = document.documentElement;
    const found = new Set();
    for (let top = 0; top < scrollHeight; top += clientHeight / 2) {
      scrollTo(0, top);
      for (const control of controls) {
        const { x, y, width, height, right } = control.getBoundingClientRect();
        const hidden = (at) => at > 0 && at < clientHeight - 1 && !control.contains(document.elementFromPoint(x + width / 2, at));
        if (x < 0 || right > clientWidth || [y + 3, y + height - 3].some(hidden))
          found.add(control.ariaLabel ?? control.textContent);
      }
    }
    return [...found];
  });

scene("no control is covered, in any puzzle on any screen", DESKTOP, async (page) => {
  for (const name of PUZZLES) {
    await go(page, `#${name}`);
    await page.keyboard.press("b"); // Where people may stay, this brings up a button.
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await covered(page), [], `${name} at ${width}x${height}`);
    }
  }
});

scene("Dudeney's puzzle is in the menu, and is played without scrolling", LOW_PHONE, async (page) => {
  await page.locator("#catalogue").scrollIntoViewIfNeeded();
  await page.locator("#catalogue").selectOption({ label: "Dudeney's island" });
  assert.equal(await address(page), "#couples:n=4,island=past");
  for (const id of ["title", "scene", "destinations", "cross"]) assert.ok(await inView(page, id), id);
  for (const one of [token(page, "wife 1"), page.locator(".island"), button(page, "Cross")]) await tap(one);
  assert.ok(await page.getByRole("img", { name: "wife 1, on the island" }).isVisible());
  await page.locator("[name=island]").selectOption("any");
  assert.equal(await address(page), "#couples:n=4,island=any");
  assert.equal(await page.locator("#catalogue").inputValue(), "couples");
});

scene("weights are on the pieces, and the load has a total", { ...LOW_PHONE, hash: "#weights" }, async (page) => {
  assert.deepEqual(await page.locator("#near .token i").allTextContents(), ["2", "2", "1", "1"]);
  assert.match(await text(page, "options"), /adults \(weight 2 each\)/);
  await tap(button(page, "More adults"));
  assert.equal(await text(page, "weight"), "Weight: 2. The boat carries 2.");
  await tap(button(page, "More children"));
  assert.equal(await text(page, "weight"), "Too heavy: 3. The boat carries 2.");
  await go(page, "#farmer");
  assert.equal(await text(page, "weight"), "");
});

scene("passengers are named in words", DESKTOP, async (page) => {
  for (const [name, words] of [["monkeys", "small monkeys"], ["sacks", "sack worth 300"], ["couples:stay=yes", "husband 1"]]) {
    await go(page, `#${name}`);
    const labels = await page
      .locator(":is(#scene, #options, #stayers) *")
      .evaluateAll((all) => all.flatMap((one) => [one.textContent, one.ariaLabel, one.title]).join("\n"));
    assert.ok(labels.includes(words), words);
    assert.doesNotMatch(labels, /_/);
  }
});

scene("a cut-off address says so above the game", { ...LOW_PHONE, hash: "#file=%7B%22boat" }, async (page) => {
  assert.match(await text(page, "misaddress"), /does not open.*line 1/s);
  assert.ok(await inView(page, "misaddress"));
  await go(page, "#bridge");
  assert.equal(await text(page, "misaddress"), "");
  await page.locator("#check").scrollIntoViewIfNeeded();
  await go(page, "#new:difficulty=ha");
  await has(page, "misaddress", "does not open");
  assert.ok(await inView(page, "misaddress"));
});
