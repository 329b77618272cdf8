import assert from "node:assert/strict";
import { test } from "node:test";

import {
  DESKTOP, FIREFOX, PHONE, address, button, go, has, openFile, press, printed, reload, river, scenes, state,
  tap, text, think, violations,
} from "./support.mjs";

const scene = scenes();
const CHROMIUM_ONLY = { ...DESKTOP, skip: FIREFOX };

const START = { far: "", crossings: 0, mistakes: 0, score: 0 };
const GOAT_OVER = { ...START, far: "farmer, goat", crossings: 1 };
const WON = { far: "farmer, wolf, goat, cabbage", crossings: 7, mistakes: 0, score: 1000 };
const selected = (page) => page.getByRole("button", { pressed: true }).textContent();

scene("the farmer wins by touch, and the game is then frozen", PHONE, async (page) => {
  const story = await page.getByText("Behind his back").first().boundingBox();
  assert.ok(story.y < (await button(page, "Cross").boundingBox()).y, "the story comes first");
  const [alone, goat] = ["Farmer alone", "Take goat"];
  for (const choice of [goat, alone, "Take wolf", goat, "Take cabbage", alone, goat]) {
    await tap(button(page, choice));
    await tap(button(page, "Cross"));
  }
  assert.deepEqual(await state(page), WON);
  await press(page, "3");
  assert.deepEqual(await state(page), WON);
  assert.equal(await page.getByRole("img", { name: "wolf, on the far bank" }).count(), 1);
  assert.equal(await page.getByRole("img", { name: "on the near bank" }).count(), 0);
  assert.deepEqual(await violations(page), []);
});

scene("the farmer wins by keyboard alone", DESKTOP, async (page) => {
  assert.equal(await selected(page), "Take goat");
  await press(page, "Enter", "ArrowLeft", "ArrowUp", "Space", "ArrowRight", "Enter");
  await press(page, "ArrowDown", "Space", "4", "1", "3");
  assert.deepEqual(await state(page), WON);
});

scene("a key on a focused button does that button's job, once", DESKTOP, async (page) => {
  await press(page, "Tab", "Enter");
  assert.equal(await selected(page), "Farmer alone");
  await press(page, "Tab", "Tab", "Space");
  assert.deepEqual(await state(page), START);
  await press(page, "Tab", "Tab", "Enter");
  assert.deepEqual(await state(page), GOAT_OVER);
  await think();
  await press(page, "Space");
  assert.deepEqual(await state(page), { ...START, crossings: 2 });
  await press(page, "Tab", "Enter");
  await think();
  await press(page, "Enter");
  assert.deepEqual(await state(page), START);
  await page.keyboard.down("3");
  await page.keyboard.down("3"); // Held down, it repeats.
  assert.deepEqual(await state(page), GOAT_OVER);
});

scene("two mistakes deadlock, and Restart begins again", DESKTOP, async (page) => {
  await press(page, "2");
  assert.match(await page.getByRole("status").textContent(), /the goat eats the cabbage/);
  await press(page, "4", "3", "u");
  assert.deepEqual(await state(page), { ...START, mistakes: 2 });
  assert.deepEqual(await violations(page), []);
  await button(page, "Restart").click();
  assert.deepEqual(await state(page), START);
  await press(page, "Enter");
  assert.deepEqual(await state(page), GOAT_OVER);
});

scene("practice has undo, hints and the routes; a challenge has none", DESKTOP, async (page) => {
  await press(page, "3", "u", "s");
  assert.deepEqual(await state(page), GOAT_OVER);
  assert.equal(await text(page, "route-list"), "");
  await button(page, "Switch to practice").click();
  await think();
  await button(page, "Switch to practice").click();
  await press(page, "3", "1");
  await button(page, "Undo").click();
  assert.deepEqual(await state(page), GOAT_OVER);
  await button(page, "Hint").click();
  await has(page, "message", /Send farmer\. .* 6 crossings/);
  await button(page, "Shortest routes").click();
  await has(page, "route-list", "goat");
  assert.equal(await page.locator("#route-list li:visible").count(), 2);
  await press(page, "u");
  await button(page, "Switch to challenge").click();
  assert.equal(await page.locator("#route-list li:visible").count(), 0);
});

scene("the boss key hides the game, its title and its icon", PHONE, async (page) => {
  const looks = async () => [await page.title(), await page.locator("#icon").getAttribute("href")];
  await press(page, "3", "Escape", "ArrowLeft", "Escape");
  assert.ok(await page.locator("#game").isVisible());
  const open = await looks();
  await press(page, "Escape", "1", "r", "ArrowLeft", "Enter");
  for (const look of await looks()) assert.ok(!open.includes(look));
  assert.doesNotMatch(await page.locator("body").innerText(), /farmer|goat|river|cross/i);
  assert.deepEqual(await violations(page), []);
  await press(page, "Escape", "Escape");
  assert.deepEqual(await looks(), open);
  await tap(button(page, "Boss key"));
  await tap(button(page, "Close"));
  assert.deepEqual(await state(page), GOAT_OVER);
  assert.equal(await selected(page), "Take wolf");
});

scene("the boat carries its load, unless motion is reduced", CHROMIUM_ONLY, async (page) => {
  const cross = () =>
    page.evaluate(() => {
      document.getElementById("cross").click();
      return document.getElementById("boat").getAnimations().length;
    });
  assert.equal(await cross(), 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await think();
  assert.equal(await cross(), 1);
  assert.equal(await page.locator("#cargo .token").count(), 2);
});

scene("other puzzles are played by ticking", { ...PHONE, hash: "#couples" }, async (page) => {
  for (const name of ["wife 1", "husband 2", "wife 1", "wife 2", "Cross", "Shortest routes"])
    await tap(button(page, name));
  assert.deepEqual(await state(page), { ...START, far: "husband 2, wife 2", crossings: 1 });
  await has(page, "route-list", "wife");
  assert.equal(await page.locator("#route-list li").count(), 12);
  assert.equal(await text(page, "more-routes"), "And 474 more."); // Of the known 486.
  assert.deepEqual(await violations(page), []);

  await go(page, "#missionaries:m=50,c=50,seats=30");
  await page.getByLabel("How many cannibals").fill("21");
  await tap(button(page, "Fewer cannibals"));
  await tap(button(page, "Cross"));
  assert.equal((await state(page)).far, "20 cannibals");
  assert.match(await page.locator("#far").innerText(), /×20/);
  await page.getByLabel("How many cannibals").fill("2");
  await press(page, "Enter");
  assert.equal((await state(page)).far, "18 cannibals");
});

const ISLAND = { ...PHONE, hash: "#couples:n=4,island=past" };
scene("four couples win by way of the island, on a phone", ISLAND, async (page) => {
  const route = JSON.parse(river("solve", "couples:n=4,island=past", "--json")).route;
  for (const { load: heads, to } of route) {
    const load = heads.map((head) => head.replace("_", " "));
    for (const name of load) await tap(button(page, name));
    await tap(button(page, to === "island" ? "To the island" : `To the ${to} bank`));
    await tap(button(page, "Cross"));
    if (to === "island")
      assert.ok(await page.getByRole("img", { name: `${load[0]}, on the island` }).isVisible());
  }
  const { mistakes, score } = await state(page);
  assert.deepEqual([mistakes, score], [0, 1000]);
  assert.deepEqual(await violations(page), []);
});

scene("who stays in the boat must cross in it", { ...DESKTOP, hash: "#couples" }, async (page) => {
  await page.locator("[name=stay]").selectOption("yes");
  await page.locator("[name=island]").selectOption("any");
  assert.equal(await address(page), "#couples:stay=yes,island=any");
  for (const name of ["wife 1", "wife 2"]) await button(page, name).click();
  await page.locator("#stayers").getByText("wife 2").click();
  await press(page, "t", "Enter");
  assert.ok(await page.getByRole("img", { name: "at the island, holding wife 2" }).isVisible());
  assert.ok(await page.getByRole("img", { name: "wife 1, on the island" }).isVisible());
  await press(page, "0", "Enter"); // She cannot be unticked.
  assert.deepEqual(await state(page), { ...START, far: "wife 2", crossings: 2 });
});

scene("the picker's choice goes in the address, and its keys are its own", DESKTOP, async (page) => {
  await page.getByLabel("Puzzle", { exact: true }).selectOption("shepherds");
  await page.locator("[name=pairs]").selectOption("4");
  await has(page, "verdict", /^Impossible/);
  await page.locator("[name=seats]").selectOption("3");
  assert.equal(await address(page), "#shepherds:pairs=4,seats=3");
  await reload(page);
  await has(page, "verdict", "9 crossings");
  assert.equal(await page.locator("[name=pairs]").inputValue(), "4");

  await page.getByLabel("Puzzle", { exact: true }).selectOption("bridge");
  await page.locator("[name=times]").press("m");
  await press(page, "1", "Space");
  assert.equal(await text(page, "mode-name"), "Practice");
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 0);
});

scene("after a click in a menu, the arrows are the game's again", DESKTOP, async (page) => {
  const menu = page.locator("#catalogue");
  await menu.focus();
  await press(page, "ArrowDown", "ArrowDown");
  assert.equal(await address(page), "#missionaries");
  await menu.dispatchEvent("pointerdown"); // The open menu is beyond Playwright's mouse.
  await menu.selectOption("bridge");
  await press(page, "ArrowDown", "Space", "Enter");
  assert.equal(await address(page), "#bridge");
  assert.equal((await state(page)).far, "B");
});

scene("a bad address or file is explained, and the game goes on", DESKTOP, async (page) => {
  await press(page, "3");
  for (const [hash, message] of [
    ["farmr", 'did you mean "farmer"'],
    ["couples:n=x", "n=x"],
    ["%E0%A4%", "unknown puzzle"],
    ["file={", "line 1"],
    ["couples:n=1000", "1 to 400"],
  ]) {
    await go(page, `#${hash}`);
    await has(page, "misaddress", message);
  }
  await openFile(page, { boat: { seets: 2 }, passengers: [{ name: "cat" }] });
  assert.match(await text(page, "trouble"), /^mine\.json: \$\.boat.*did you mean "seats"/);
  await openFile(page, Buffer.alloc(2 << 20));
  assert.match(await text(page, "trouble"), /larger than 1 MiB/);
  assert.deepEqual(await state(page), GOAT_OVER);
  await press(page, "1");
  assert.deepEqual(await state(page), { ...START, far: "goat", crossings: 2 });
});

scene("a search beyond the budget is undecided, not impossible", DESKTOP, async (page) => {
  await go(page, "#missionaries:m=4000000,c=4000000,seats=4");
  await has(page, "verdict", "Undecided");
  await button(page, "Print worksheet").click();
  await has(page, "trouble", "too big");
});

scene("markup in a file stays text, shared or printed", DESKTOP, async (page) => {
  const markup = `</script><script>alert("x")</script><img src='x'> 100% & a+b #é`;
  const puzzle = {
    name: markup,
    description: markup,
    boat: { seats: 2 },
    passengers: [{ name: "Ёж" }, { name: "owl", rows: false }],
    rules: [{ never: "owl and not Ёж", why: markup }],
  };
  await openFile(page, Buffer.from(`\ufeff${JSON.stringify(puzzle)}`, "utf16le"));
  await reload(page);
  await has(page, "title", "alert");
  await press(page, "1");
  assert.equal(await page.title(), markup);
  for (const id of ["title", "description", "rules", "message"])
    assert.ok((await text(page, id)).includes(markup), id);
  await printed(page);
  const heading = () => document.getElementById("worksheet").contentDocument.querySelector("h1").textContent;
  assert.equal(await page.evaluate(heading), markup);
  assert.equal(await page.locator("script, img").count(), 1);

  await openFile(page, { ...puzzle, passengers: [{ name: markup }] });
  assert.match(await text(page, "trouble"), /<script>/);
  await openFile(page, { ...puzzle, description: "long ".repeat(2000) });
  assert.match(await text(page, "misaddress"), /too long for the address/);
  assert.equal(await address(page), "");
  await reload(page);
  assert.equal(await page.title(), markup);
});

scene("every puzzle fits a phone, with controls of 44 pixels", PHONE, async (page) => {
  const misfits = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("html, #game *:not(svg *, .shore)")]
        .filter((one) => {
          const { right, width, height } = one.getBoundingClientRect();
          const small = one.matches("button, input, select") && Math.min(width, height) < 44;
          return width > 0 && (small || right > 390 || (one.matches("html") && one.scrollWidth > 390));
        })
        .map((one) => one.cloneNode().outerHTML), // eslint-disable-line no-restricted-properties
    );
  const names = await page.locator("#catalogue option").evaluateAll((all) => all.map((o) => o.value));
  for (const name of names.filter(Boolean)) {
    await page.locator("#catalogue").selectOption(name);
    await has(page, "verdict", /^Solved/);
    assert.deepEqual(await misfits(), [], name);
  }
  const name = "W".repeat(120);
  const passengers = [{ name }, { name: `${name}x`, count: 9 }, { name: `${name}y`, count: 2 }];
  await openFile(page, { name, description: name, boat: { seats: 3 }, passengers });
  await press(page, "Space", "Enter", "s");
  assert.equal((await state(page)).far, name);
  assert.deepEqual(await misfits(), []);
  assert.deepEqual(await violations(page), []);
});

scene("the page's policy forbids connections", DESKTOP, async (page, faults) => {
  // Without the policy, a data: address would be fetched.
  await assert.rejects(page.evaluate(() => fetch("data:,")), /Failed to fetch|NetworkError/);
  await think();
  faults.length = 0;
});

test("the WebAssembly engine passes `river conform`", { skip: FIREFOX }, () => {
  assert.doesNotThrow(() => river("conform", "--", process.execPath, "build-web/serve.js"));
});

test("the example of the rules alone passes `river conform`", { skip: FIREFOX }, () => {
  assert.match(river("conform", "--", process.execPath, "docs/examples/rules.mjs"), /every crossing +passed/);
});
