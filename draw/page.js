"use strict";

/* global Controls, find */

{
  const controls = new Controls(find(document, "main", HTMLElement));
  document.addEventListener("keydown", (event) => controls.onKey(event));

  // Paper gets a picture for each step. Of a very long search it gets the start, and the list.
  const MOST_FRAMES = 240;
  const paper = document.createElement("div");
  paper.className = "paper";
  document.body.append(paper);
  addEventListener("beforeprint", () => {
    paper.replaceChildren(...controls.players.map((player) => {
      const section = document.createElement("section");
      const isShort = player.lastStep <= MOST_FRAMES;
      section.append(...["strong", ".legend"].map((part) => find(player.figure, part, HTMLElement).cloneNode(true)));
      section.append(...(isShort ? player.items : [0]).map((_, step) => player.frameAt(step)));
      if (!isShort) section.append(find(player.figure, "ol", HTMLElement).cloneNode(true));
      return section;
    }));
  });
  addEventListener("afterprint", () => paper.replaceChildren());
}
