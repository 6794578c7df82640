// A formula's TipOver board, and the assignment that the player's tips spell.
import type { Valued } from "./answers";
import { make, on, part, say, textArea } from "./dom";
import { game, takeUp } from "./game";
import { ask, search } from "./solver";

export async function reduce(formula: string): Promise<void> {
  const { puzzle } = await search("reduce", { formula });
  say(takeUp(puzzle, formula));
}

const itemFor = ([name, value]: Valued) => make("li", { className: String(value) }, `${name} is ${value ?? "open"}`);

export async function showAssignment(isNewPuzzle: boolean): Promise<void> {
  const { formula } = game();
  part("spelled").hidden = formula === undefined;
  if (formula === undefined) return;
  if (isNewPuzzle) textArea("formula").value = formula;
  const { variables, clauses } = await ask("spell", game());
  part("variables").replaceChildren(...variables.map(itemFor));
  part("clauses").replaceChildren(...clauses.map(itemFor));
}

on("reducer", "submit", () => reduce(textArea("formula").value));
