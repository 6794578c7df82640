// The puzzle in hand and the progress on it, with their history. All of it survives a reload.
import { say } from "./dom";

export type Game = {
  puzzle: string;
  work: number[]; // A Solution so far: each cell's entry, or the moves.
  marks: number[][]; // Each cell's pencil marks.
  formula?: string; // If the puzzle comes from the reduction.
};

// The 1 is the version of the format; see docs/playground.md.
const STORAGE_KEY = "puzzlesat-1";
const LINK_KEY = "puzzle-1";
const MOST_STORED_CHARACTERS = 1_000_000;

let past: Game[] = [];
let future: Game[] = [];
let onChange = (): void => {};

export const fresh = (puzzle: string): Game => ({ puzzle, work: [], marks: [] });
export const game = (): Game => past[past.length - 1];
export const canUndo = (): boolean => past.length > 1;
export const canRedo = (): boolean => future.length > 0;

function store(): void {
  const kept = [JSON.stringify(game())];
  for (let size = 0; kept.length < past.length && size < MOST_STORED_CHARACTERS; size += kept[0].length) {
    kept.unshift(JSON.stringify(past[past.length - 1 - kept.length]));
  }
  try {
    localStorage.setItem(STORAGE_KEY, `[${kept}]`);
  } catch {
    say("This browser does not store your progress, so a reload would lose it.", true);
  }
}

function changed(): void {
  store();
  onChange();
}

export function play(next: Game): void {
  if (JSON.stringify(next) === JSON.stringify(game())) return;
  past.push(next);
  future = [];
  changed();
}

export function undo(): void {
  if (!canUndo()) return;
  future.push(...past.splice(-1));
  changed();
}

export function redo(): void {
  past.push(...future.splice(-1));
  changed();
}

function stored(): Game[] {
  try {
    const games: Game[] = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]");
    return games.filter((own) => typeof own.puzzle === "string" && Array.isArray(own.marks));
  } catch {
    return [];
  }
}

export function resume(first: Game, listener: () => void): void {
  past = stored();
  if (past.length === 0) past = [first];
  onChange = listener;
  onChange();
}

export function link(): string {
  const { puzzle, formula } = game();
  const address = new URL(location.href);
  address.hash = new URLSearchParams(formula ? { "formula-1": formula } : { [LINK_KEY]: puzzle }).toString();
  return address.href;
}

/** It is taken out of the address, or a reload would start its puzzle afresh. */
export function takeLink(): { puzzle: string | null; formula: string | null } {
  const carried = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  return { puzzle: carried.get(LINK_KEY), formula: carried.get("formula-1") };
}
