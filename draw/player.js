"use strict";

// Steps through a solution. Each layer of the picture says in which steps it is there.
class Player {
  constructor(figure) {
    this.figure = figure;
    this.svg = figure.querySelector("svg");
    this.slider = figure.querySelector("input");
    this.captions = [...figure.querySelectorAll("li")].map((item) => item.textContent);
    this.layers = [...figure.querySelectorAll("g[data-first]")].map((element) => ({
      element,
      first: Number(element.dataset.first),
      last: Number(element.dataset.last),
    }));
    this.step = 0;
    this.lastStep = this.captions.length - 1;
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    this.whole = { x, y, width, height };
    this.centre = { x: x + width / 2, y: y + height / 2 };
    this.magnification = 1;

    for (const button of figure.querySelectorAll("button")) {
      button.addEventListener("click", () => this.act(button.dataset.action));
    }
    this.slider.addEventListener("input", () => this.onStep(Number(this.slider.value)));
    this.svg.addEventListener("pointermove", (event) => this.drag(event));
    this.svg.addEventListener("pointerdown", (event) => (this.pressedAt = event.clientX));
    this.svg.addEventListener("pointerup", (event) => this.swipe(event.clientX - this.pressedAt));
    // Paper gets the puzzle as it starts; the steps are listed under it.
    addEventListener("beforeprint", () => {
      this.stepBeforePrint = this.step;
      this.show(0);
    });
    addEventListener("afterprint", () => this.show(this.stepBeforePrint));
  }

  // The user asks for a step. A page may replace this, to move several players.
  onStep(step) {
    this.show(step);
  }

  swipe(distance) {
    if (this.magnification === 1 && Math.abs(distance) > 40) this.act(distance < 0 ? "forward" : "back");
  }

  act(action) {
    const steps = { first: 0, back: this.step - 1, forward: this.step + 1, last: this.lastStep };
    if (action in steps) this.onStep(steps[action]);
    else this.zoom(action === "in" ? 2 : 0.5);
  }

  show(wanted) {
    const step = Math.max(0, Math.min(this.lastStep, wanted));
    for (const { element, first, last } of this.layers) {
      const isThere = first <= step && step <= last;
      if (isThere !== (first <= this.step && this.step <= last)) {
        element.setAttribute("display", isThere ? "inline" : "none");
      }
    }
    this.step = step;
    this.slider.value = step;
    this.figure.dataset.step = step;
    this.figure.querySelector("figcaption").textContent = this.captions[step];
    this.followWalker();
  }

  zoom(factor) {
    this.magnification = Math.max(1, Math.min(512, this.magnification * factor));
    this.figure.classList.toggle("zoomed", this.magnification > 1);
    this.followWalker();
  }

  // On a board too large to see whole, the view stays with the tipper.
  followWalker() {
    const walker = this.svg.querySelector('g[data-first]:not([display="none"]) .walker');
    if (walker) this.centre = { x: walker.cx.baseVal.value, y: walker.cy.baseVal.value };
    this.updateView();
  }

  drag(event) {
    if (event.buttons !== 1 || this.magnification === 1) return;
    const scale = this.svg.getScreenCTM().a;
    this.centre.x -= event.movementX / scale;
    this.centre.y -= event.movementY / scale;
    this.updateView();
  }

  updateView() {
    const width = this.whole.width / this.magnification;
    const height = this.whole.height / this.magnification;
    const within = (middle, start, total, size) =>
      Math.max(start + size / 2, Math.min(start + total - size / 2, middle));
    this.centre.x = within(this.centre.x, this.whole.x, this.whole.width, width);
    this.centre.y = within(this.centre.y, this.whole.y, this.whole.height, height);
    const corner = `${this.centre.x - width / 2} ${this.centre.y - height / 2}`;
    this.svg.setAttribute("viewBox", `${corner} ${width} ${height}`);
  }
}
