// Appended to a page by browser.sh. A failed expectation shows as an error on the console.
function expect(condition, what) {
  if (!condition) throw new Error(`expected: ${what}`);
}
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));

function run(test) {
  addEventListener("load", () => {
    expect([...document.images].every((image) => image.naturalWidth > 0), "all images load");
    test();
    document.body.dataset.result = "passed";
  });
}

function report() {
  expect(document.images.length >= 3, "plots");
  const table = [...document.querySelectorAll("table")].find((t) => t.rows[0].cells[0].textContent === "instance");
  const heading = [...table.rows[0].cells].find((cell) => cell.textContent === "native");
  const times = () => [...table.tBodies[0].rows].map((row) => Number(row.cells[heading.cellIndex].dataset.key));
  const rises = (values) => values.every((value, at) => at === 0 || values[at - 1] <= value);
  expect(!rises(times()), "the times are in no order at first");
  heading.click();
  expect(times().length === 500 && rises(times()), "a click sorts upwards");
  heading.click();
  table.parentElement.nextElementSibling.click();
  expect(times().length === 600 && rises(times().reverse()), "a second click sorts all rows downwards");
}

function solutionPlayer() {
  const figure = document.querySelector(".player");
  const shown = () => [...figure.querySelectorAll("g[data-first]")].map((g) => getComputedStyle(g).display).join();
  const atStart = shown();
  const last = Number(figure.querySelector("input").max);
  expect(last >= 4, "a solution of several steps");
  for (let step = 1; step <= last; step++) {
    const before = shown();
    if (step % 2 === 0) press("ArrowRight");
    else figure.querySelector('[data-action="forward"]').click();
    expect(figure.dataset.step === String(step) && shown() !== before, `step ${step} changes the picture`);
  }
  press("Home");
  expect(shown() === atStart, "Home restores the puzzle");
  const box = () => figure.querySelector("svg").viewBox.baseVal.width;
  const whole = box();
  press("+");
  expect(box() === whole / 2, "+ zooms in");
}

function twoPlayers() {
  const [first, second] = [...document.querySelectorAll(".player")];
  const swipe = (from, to) => {
    const svg = second.querySelector("svg");
    svg.dispatchEvent(new PointerEvent("pointerdown", { clientX: from }));
    svg.dispatchEvent(new PointerEvent("pointerup", { clientX: to }));
  };
  swipe(200, 100);
  press("ArrowRight");
  expect(first.dataset.step === "2" && second.dataset.step === "2", "a swipe and a key step both");
  dispatchEvent(new Event("beforeprint"));
  expect(first.dataset.step === "0", "paper gets the start");
  dispatchEvent(new Event("afterprint"));
  expect(first.dataset.step === "2", "printing keeps the step");
  press("End");
  expect(first.querySelector("figcaption").textContent.includes("solution"), "the search ends solved");
}

function deck() {
  const all = [...document.querySelectorAll("section")];
  const seen = new Set();
  for (let presses = 0; presses < 200; presses++) {
    const slide = document.querySelector(".current");
    seen.add(slide);
    const title = slide.querySelector("h2").textContent;
    const room = slide.querySelector(".panels").getBoundingClientRect();
    for (const element of slide.querySelectorAll(".text, table")) {
      const box = element.getBoundingClientRect();
      expect(box.top >= room.top - 1 && box.bottom <= room.bottom + 1 && box.right <= room.right + 1, `"${title}" fits`);
    }
    expect(slide.querySelector("footer code").textContent.startsWith("puzzlesat "), `"${title}" has its command`);
    press("ArrowRight");
  }
  expect(all.length >= 18 && seen.size === all.length, "the arrow key reaches every slide");
}
