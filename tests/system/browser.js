// Appended to a page by browser.sh. A failed expectation shows as an error on the console.
function expect(condition, what) {
  if (!condition) throw new Error(`expected: ${what}`);
}
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));

function run(test) {
  addEventListener("load", async () => {
    expect([...document.images].every((image) => image.naturalWidth > 0), "all images load");
    await test();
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

const shownSlide = () => document.querySelector(".current");
const shownStep = () => Number(shownSlide().querySelector(".player").dataset.step);
const slideNamed = (title) => [...document.querySelectorAll("section")].findIndex((s) => s.querySelector("h2").textContent === title);

function deck() {
  const all = [...document.querySelectorAll("section")];
  const seen = new Set();
  for (let presses = 0; presses < 1000; presses++) {
    const slide = shownSlide();
    press("ArrowRight");
    if (seen.has(slide)) continue;
    seen.add(slide);
    expect([...shownSlide().querySelectorAll(".player")].every((it) => it.dataset.step <= 1), "puzzles open unsolved");
  }
  expect(all.length >= 40 && seen.size === all.length, "the arrow key reaches every slide");
  all.slice(1).forEach((slide, index) => {
    goTo(index + 1);
    const title = slide.querySelector("h2").textContent;
    const room = slide.querySelector(".body").getBoundingClientRect();
    for (const element of slide.querySelectorAll(":not(.notes) > .text, table")) {
      const box = element.getBoundingClientRect();
      expect(box.top >= room.top - 8 && box.bottom <= room.bottom + 8 && box.right <= room.right + 1, `"${title}" fits`);
    }
    expect(slide.querySelector("footer code").textContent.startsWith("puzzlesat "), `"${title}" has its command`);
    expect(document.getElementById("notes").textContent.length > 20, `"${title}" has notes`);
  });
  expect(document.getElementById("count").textContent === `${all.length} / ${all.length}`, "the count");

  goTo(slideNamed("River Crossing"));
  expect(shownStep() === 0, "a rehearsed puzzle opens unsolved");
  const previous = shownSlide().querySelector('[data-action="back"]');
  const space = new KeyboardEvent("keydown", { key: " ", bubbles: true, cancelable: true });
  previous.dispatchEvent(space);
  expect(shownStep() === 0 && !space.defaultPrevented, "Space is left to the button that has the focus");

  document.getElementById("overview").click();
  expect(all.every((slide) => slide.offsetWidth > 0), "the overview shows all slides");
  all[5].click();
  expect(shownSlide() === all[5] && all[6].offsetWidth === 0, "a click there chooses one");
}

function deckByTouch() {
  const touch = (element, from, to) => {
    for (const [type, clientX] of [["pointerdown", from], ["pointerup", to]]) {
      element.dispatchEvent(new PointerEvent(type, { clientX, pointerType: "touch", bubbles: true }));
    }
  };
  goTo(slideNamed("TipOver"));
  const board = shownSlide().querySelector(".stage svg");
  touch(board, 300, 100);
  touch(board, innerWidth - 5, innerWidth - 5);
  expect(shownStep() === 2, "a swipe and a tap over the board each go one step on");
  touch(board, 5, 5);
  expect(shownStep() === 1, "a tap at the left edge goes back");
  touch(board, 100, 300);
  touch(board, 100, 300);
  expect(shownSlide().querySelector("h2").textContent === "Futoshiki", "swipes go back to the slide before");
}

// The deck in a frame of a phone's size, which is turned and turned back.
async function deckRotated() {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.style = "position: fixed; border: 0";
  frame.srcdoc = document.head.innerHTML + document.querySelector("main").outerHTML + document.querySelector("nav").outerHTML;
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  for (const [width, height] of [[390, 760], [760, 390], [390, 760]]) {
    Object.assign(frame, { width, height });
    frame.getBoundingClientRect();
    const box = frame.contentDocument.querySelector(".current").getBoundingClientRect();
    const controls = frame.contentDocument.querySelector("nav").getBoundingClientRect();
    expect(box.left >= -1 && box.right <= width + 1 && box.top >= -1 && box.bottom <= controls.top + 1, `the slide fits ${width} by ${height}`);
    expect(box.width > 0.75 * width && controls.bottom <= height + 1, "it fills the screen, above its controls");
  }
}

function deckPrinted() {
  goTo(slideNamed("River Crossing"));
  press("ArrowRight");
  dispatchEvent(new Event("beforeprint"));
  expect([...document.querySelectorAll(".player")].every((it) => it.dataset.step === "0"), "paper gets each start");
  dispatchEvent(new Event("afterprint"));
  expect(shownStep() === 1, "printing keeps the step");
}
