import assert from "node:assert/strict";
import { test } from "node:test";
import { illegible, middleOf, open, printed, puzzlesat, screens, swipe } from "./browser.js";

puzzlesat(["talk", "--out", "slides"]);
const deck = "slides/index.html";

// The slide's number, and the steps taken on it.
const placeIn = (page) => page.evaluate(() => [
  Number(location.hash.slice(1)),
  [...document.querySelectorAll(".current .player")].reduce((sum, player) => sum + Number(player.dataset.step), 0),
]);
const slidesOf = (page) => page.$$eval("section", (all) => all.map((slide) => ({
  title: slide.querySelector("h2").textContent,
  steps: slide.querySelectorAll(".player li").length - slide.querySelectorAll(".player").length,
  notes: slide.querySelector(".notes")?.textContent ?? "",
  command: slide.querySelector("footer code")?.textContent ?? "",
})));

async function goTo(page, title) {
  const number = (await slidesOf(page)).findIndex((slide) => slide.title === title) + 1;
  await page.evaluate((hash) => (location.hash = hash), String(number));
  await page.locator(".current h2", { hasText: title }).waitFor();
  return number;
}

for (const screen of screens) {
  for (const way of ["keys", "buttons", "touch"]) {
    test(`the talk plays every step by ${way} on a ${screen.name}`, async (t) => {
      const page = await open(t, deck, screen);
      const slides = await slidesOf(page);
      const button = await middleOf(page.locator("#forward"));
      const stepOn = {
        keys: () => page.keyboard.press("PageDown"),
        buttons: () => page.mouse.click(button.x, button.y),
        touch: () => swipe(page, { x: screen.viewport.width / 2, y: 30 }, 1),
      }[way];
      const faults = new Map();
      assert.ok(slides.length >= 40);
      for (const [index, { title, steps }] of slides.entries()) {
        for (let step = 0; step <= steps; step++) {
          assert.deepEqual(await placeIn(page), [index + 1, step]);
          const found = way === "keys" ? await illegible(page, ".current") : [];
          if (found.length > 0) faults.set(`${index + 1} ${title}`, found.join("; "));
          await stepOn();
        }
      }
      assert.deepEqual([...faults], []);
    });
  }
}

test("each slide has notes and a command, and its text keeps clear of the title and the footer", async (t) => {
  const page = await open(t, deck);
  for (const { title, notes, command } of (await slidesOf(page)).slice(1)) {
    await page.keyboard.press("ArrowDown");
    assert.ok(notes.length > 20 && command.startsWith("puzzlesat "), title);
    const room = await page.locator(".current .body").boundingBox();
    for (const text of await page.locator(".current :not(.notes) > .text").all()) {
      const { y, height } = await text.boundingBox();
      assert.ok(y >= room.y - 8 && y + height <= room.y + room.height + 8, title);
    }
  }
});

test("going back ends on a slide's last step, and the overview has numbers and keys", async (t) => {
  const page = await open(t, deck);
  const number = await goTo(page, "River Crossing");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await placeIn(page), [number, 9]);
  for (const key of ["o", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await page.locator("section:visible").count(), (await slidesOf(page)).length);
  assert.equal(await page.$eval(".current", (slide) => getComputedStyle(slide, "::after").content), "counter(slide)");
  await page.keyboard.press("Enter");
  assert.deepEqual(await placeIn(page), [number + 2, 0]);
  assert.equal(await page.locator("section:visible").count(), 1);
});

test("the notes are in the speaker's window alone, and its keys drive the talk", async (t) => {
  const page = await open(t, deck);
  const number = await goTo(page, "TipOver");
  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  await speaker.keyboard.press("ArrowDown");
  assert.deepEqual(await placeIn(page), [number + 1, 0]);
  assert.equal(await speaker.locator("#notes").textContent(), (await slidesOf(page))[number].notes);
  assert.equal(await page.locator(".notes:visible").count(), 0);
});

test("paper gets each slide on a page, and every step after it", async (t) => {
  const page = await open(t, deck);
  const slides = await slidesOf(page);
  const sheets = await printed(page);
  const stepSheets = sheets.filter((sheet) => sheet.includes(": step by step"));
  assert.equal(sheets.length - stepSheets.length, slides.length);
  assert.ok(stepSheets.join("").match(/^\d+\. /gm).length >= slides.reduce((sum, slide) => sum + slide.steps, 0));
  assert.equal(await page.locator(".printed").count(), 0);
});
