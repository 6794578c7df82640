// Changes to a puzzle in the json format. The program says whether the result is a puzzle.
import type { Kind } from "./answers";

type Rows = number[][];

export interface Fields {
  puzzle: string;
  givens?: Rows;
  less?: Rows;
  bars?: Rows;
  heights?: Rows;
  stumps?: Rows;
  planks?: Rows;
  start?: number[];
  target?: number[];
}

const same = (a: number[], b: number[]) => String(a) === String(b);
const has = (rows: Rows, row: number[]) => rows.some((own) => same(own, row));
const without = (rows: Rows, row: number[]) => rows.filter((own) => !same(own, row));
const toggled = (rows: Rows, row: number[]) => (has(rows, row) ? without(rows, row) : [...rows, row]);
const reversed = (pair: number[]) => [...pair.slice(2), ...pair.slice(0, 2)];
const withEntry = (rows: Rows, [row, column]: number[], value: number) => rows.with(row - 1, rows[row - 1].with(column - 1, value));

export function emptyPuzzle({ name, tables }: Kind, size: number): Fields {
  const zeros = Array.from({ length: size }, () => Array<number>(size).fill(0));
  const ends = { start: [1, 1], target: [size, size] };
  const empty: Record<string, Rows> = {
    givens: zeros,
    heights: withEntry(withEntry(zeros, ends.start, 2), ends.target, 1),
    stumps: [ends.start, ends.target],
  };
  const own = Object.fromEntries(tables.map((table) => [table, empty[table] ?? []]));
  return { puzzle: name, ...own, ...(own.givens ? {} : ends) };
}

export function toolsFor({ givens, heights }: Fields): string[] {
  if (givens) return [...givens.map((_, index) => String(index + 1)), "Blank"];
  return heights ? ["2", "3", "4", "5", "Flat", "Floor", "Start", "Target"] : ["Stump", "Plank", "Start", "Target"];
}

/** A bar comes and goes. A sign comes, turns round, and goes. */
function withRelation(fields: Fields, pair: number[]): Fields {
  if (fields.bars) return { ...fields, bars: toggled(fields.bars, pair) };
  const less = fields.less ?? [];
  if (has(less, pair)) return { ...fields, less: [...without(less, pair), reversed(pair)] };
  return { ...fields, less: has(less, reversed(pair)) ? without(less, reversed(pair)) : [...less, pair] };
}

function withCrate(fields: Fields, heights: Rows, cell: number[], tool: string): Fields {
  const height = heights[cell[0] - 1][cell[1] - 1];
  if (tool === "Start") return { ...fields, start: cell, heights: withEntry(heights, cell, height || 1) };
  if (tool === "Target") return { ...fields, target: cell, heights: withEntry(heights, cell, 1) };
  return { ...fields, heights: withEntry(heights, cell, tool === "Flat" ? 1 : Number(tool) || 0) };
}

function withStump(fields: Fields, place: number[], tool: string): Fields {
  const { stumps = [], planks = [] } = fields;
  if (tool === "Plank") return { ...fields, planks: toggled(planks, has(planks, reversed(place)) ? reversed(place) : place) };
  if (tool !== "Stump") return { ...fields, stumps: [...without(stumps, place), place], [tool.toLowerCase()]: place };
  const restsThere = (plank: number[]) => has([plank.slice(0, 2), plank.slice(2)], place);
  return { ...fields, stumps: toggled(stumps, place), planks: planks.filter((plank) => !restsThere(plank)) };
}

/** `place` is a row and a column, or two of each. */
export function edited(fields: Fields, place: number[], tool: string): Fields {
  if (fields.heights) return withCrate(fields, fields.heights, place, tool);
  if (!fields.givens) return withStump(fields, place, tool);
  if (place.length === 4) return withRelation(fields, place);
  const isThere = fields.givens[place[0] - 1][place[1] - 1] === Number(tool);
  return { ...fields, givens: withEntry(fields.givens, place, isThere ? 0 : Number(tool) || 0) };
}
