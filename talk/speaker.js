"use strict";

/* exported SpeakerWindow */

/** A second window for the speaker's own screen, so that the audience never sees the notes. */
class SpeakerWindow {
  /** @param {(event: KeyboardEvent) => void} onKey */
  constructor(onKey) {
    this.onKey = onKey;
    /** @type {Window | null} */
    this.window = null;
    this.started = 0;
  }

  open() {
    if (this.window?.closed === false) return this.window.focus();
    this.window = open("", "puzzlesat-notes", "popup,width=720,height=520");
    if (!this.window) return alert("Allow this page to open a window, to see the notes there.");
    const page = this.window.document;
    page.title = "Speaker's notes";
    page.body.style.cssText = "margin: 1.5rem; font: 20px/1.4 system-ui, sans-serif";
    page.body.innerHTML = '<p><b id="clock">0:00</b> <span id="place"></span></p><h1 id="title"></h1><div id="notes"></div><hr><p id="next"></p>';
    page.addEventListener("keydown", this.onKey);
    this.started = Date.now();
    this.window.setInterval(() => {
      const seconds = Math.round((Date.now() - this.started) / 1000);
      this.part("clock")?.replaceChildren(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    }, 1000);
  }

  /** @param {string} id */
  part(id) {
    return this.window?.closed === false ? this.window.document.getElementById(id) : null;
  }

  /**
   * @param {HTMLElement} slide
   * @param {HTMLElement | undefined} next
   * @param {string} place
   */
  show(slide, next, place) {
    const titleOf = (/** @type {HTMLElement} */ own) => own.querySelector("h2")?.textContent ?? "";
    this.part("place")?.replaceChildren(place);
    this.part("title")?.replaceChildren(titleOf(slide));
    this.part("notes")?.replaceChildren(...[...slide.querySelectorAll(".notes")].map((notes) => notes.cloneNode(true)));
    this.part("next")?.replaceChildren(next ? `Next: ${titleOf(next)}` : "This is the last slide.");
  }
}
