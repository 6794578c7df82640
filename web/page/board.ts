// The program's picture, with a button over each place that can be chosen.
import type { Box, Handle, Position } from "./answers";
import { make, part } from "./dom";

export interface Target {
  handle: Handle;
  look: "cell" | "piece" | "choice";
  isChosen: boolean;
  act(): void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
};

const frame = part("frame");
const board = part("board");
const targets = part("targets");
let whole: Box = [0, 0, 1, 1];
let smallestType = Infinity;

const middleOf = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};

/** A large board keeps its digits legible, and scrolls, unless the user wants all of it. */
function fit(): void {
  const room = Math.min(frame.clientWidth / whole[2], parseFloat(getComputedStyle(frame).maxHeight) / whole[3]);
  const legible = 12.1 / smallestType;
  const isMagnified = legible > room && part("whole").ariaPressed !== "true";
  part("whole").hidden = legible <= room;
  frame.classList.toggle("magnified", isMagnified);
  board.style.width = `${whole[2] * (isMagnified ? legible : Math.min(room, 2.4))}px`;
}

function bringIntoView(element: Element | null): void {
  if (!element) return;
  const [wanted, middle] = [middleOf(element), middleOf(frame)];
  const [across, down] = [wanted.x - middle.x, wanted.y - middle.y];
  if (Math.abs(across) > frame.clientWidth / 3 || Math.abs(down) > frame.clientHeight / 3) frame.scrollBy(across, down);
}

export function drawBoard(position: Position): void {
  whole = position.box;
  part("picture").innerHTML = position.svg;
  part("legend").innerHTML = position.legend;
  const digits = [...board.querySelectorAll("text")].filter((text) => /\d/.test(text.textContent ?? ""));
  smallestType = digits.reduce((least, text) => Math.min(least, Number(text.getAttribute("font-size"))), 24);
  fit();
  bringIntoView(board.querySelector(".walker"));
}

function buttonFor({ handle, look, isChosen, act }: Target): HTMLButtonElement {
  const [left, top, width, height] = handle.box;
  const button = make("button", { className: look, ariaLabel: handle.label, tabIndex: -1, onclick: act });
  if (look !== "choice") button.ariaPressed = String(isChosen);
  button.style.left = `${(100 * (left - whole[0])) / whole[2]}%`;
  button.style.top = `${(100 * (top - whole[1])) / whole[3]}%`;
  button.style.width = `${(100 * width) / whole[2]}%`;
  button.style.height = `${(100 * height) / whole[3]}%`;
  return button;
}

/** The board is one stop for the Tab key, and the arrow keys move within it. */
export function setTargets(all: Target[]): void {
  const hadFocus = board.contains(document.activeElement);
  const buttons = all.map(buttonFor);
  targets.replaceChildren(...buttons);
  const choice = all.findIndex((target) => target.look === "choice");
  const entry = buttons[choice] ?? buttons[all.findIndex((target) => target.isChosen)] ?? buttons[0] ?? board;
  entry.tabIndex = 0;
  if (hadFocus) entry.focus({ preventScroll: true });
}

function moveFocus([right, down]: [number, number]): void {
  const buttons = [...targets.querySelectorAll("button")];
  const current = buttons.find((button) => button === document.activeElement);
  const start = current ?? buttons.find((button) => button.tabIndex === 0);
  if (!start) return;
  const from = middleOf(start);
  const costs = buttons.map((button) => {
    const to = middleOf(button);
    const ahead = (to.x - from.x) * right + (to.y - from.y) * down;
    const aside = Math.abs((to.x - from.x) * down + (to.y - from.y) * right);
    return ahead > 2 ? ahead + 3 * aside : Infinity;
  });
  const least = costs.reduce((best, cost) => Math.min(best, cost));
  const next = current && least < Infinity ? buttons[costs.indexOf(least)] : start;
  next.focus();
  if (next.matches("#board:not(.editing) .cell")) next.click();
}

/** True if the key was an arrow. */
export function onArrow(key: string): boolean {
  if (key in ARROWS) moveFocus(ARROWS[key]);
  return key in ARROWS;
}

new ResizeObserver(() => requestAnimationFrame(fit)).observe(part("table"));
part("whole").addEventListener("click", () => {
  part("whole").ariaPressed = String(part("whole").ariaPressed !== "true");
  fit();
  bringIntoView(board.querySelector(".walker"));
});
