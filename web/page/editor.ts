// Setting clues and crates by clicking.
import type { Handle, Position } from "./answers";
import { setTargets } from "./board";
import { newKind } from "./bring";
import { edited, emptyPuzzle, toolsFor, type Fields } from "./clues";
import { guarded, input, make, part, say } from "./dom";
import { game, takeUp } from "./game";
import { ask, search } from "./solver";

let fields: Fields;
let handles: Handle[] = [];
let tool = "";
let lastPlace: number[] = [];
let firstEnd: number[] | null = null; // Of a plank.
let edits = Promise.resolve();

async function adopt(next: Fields): Promise<void> {
  const { puzzles } = await ask("read", { text: JSON.stringify(next), name: "the board" });
  fields = next;
  takeUp(puzzles[0].puzzle);
}

export function startEmpty(): Promise<void> {
  if (!input("size").checkValidity()) throw new Error(`The size: ${input("size").validationMessage}`);
  return adopt(emptyPuzzle(newKind(), Number(input("size").value)));
}

function apply(place: number[]): void {
  lastPlace = place;
  const ends = [...(firstEnd ?? []), ...place];
  firstEnd = tool === "Plank" && !firstEnd ? place : null;
  offerPlaces();
  say(firstEnd ? "Now choose the plank's other end." : "");
  const used = tool;
  if (!firstEnd) edits = edits.then(() => guarded(() => adopt(edited(fields, ends, used))));
}

function offerPlaces(): void {
  setTargets(handles.map((handle) => (
    { handle, look: "cell", isChosen: String(handle.numbers) === String(lastPlace), act: () => apply(handle.numbers) })));
}

function takeTool(wanted: string): void {
  tool = wanted;
  firstEnd = null;
  for (const button of part("pad").children) button.ariaPressed = String(button.textContent === tool);
}

export async function showEditor(position: Position): Promise<void> {
  fields = JSON.parse(position.fields);
  handles = position.handles;
  const tools = toolsFor(fields);
  part("pad").replaceChildren(...tools.map((name) => make("button", { onclick: () => takeTool(name) }, name)));
  takeTool(tools.includes(tool) ? tool : tools[0]);
  offerPlaces();
  part("pencil").hidden = true;
  part("progress").classList.remove("solved");
  part("progress").textContent = "The solutions are not counted yet.";
  part("progress").textContent = (await search("count", { puzzle: game().puzzle })).words;
}

export function onEditorKey({ key }: KeyboardEvent): boolean {
  const isTool = toolsFor(fields).includes(key);
  if (isTool) takeTool(key);
  return isTool;
}
