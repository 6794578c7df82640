import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, puzzlesat, root } from "./browser.js";
import { playground, solverOf } from "./worker.js";

for (const kind of ["futoshiki", "sudoku", "adjacent", "tipover", "planks"]) {
  test(`the playground answers as the program does on instances/${kind}`, async (t) => {
    const ask = await solverOf(await open(t, playground));
    const isGrid = !["tipover", "planks"].includes(kind);
    const folder = join(root, "instances", kind);
    for (const file of readdirSync(folder).map((name) => join(folder, name))) {
      const lines = puzzlesat(["solve", file, "--json", "--engine", "native", isGrid ? "--count=2" : "--optimal"]);
      const truths = lines.trim().split("\n").map((line) => JSON.parse(line));
      const { puzzles } = await ask({ ask: "read", text: readFileSync(file, "utf8") });
      assert.equal(puzzles.length, truths.length);
      for (const [index, { puzzle, name }] of puzzles.entries()) {
        const truth = truths[index];
        for (const engine of ["native", "sat"]) {
          const answer = await ask({ ask: "solve", puzzle, engine, ...(isGrid ? { count: "2" } : { optimal: "" }) });
          assert.equal(answer.status, truth.status, `${engine} on ${name}: ${answer.error}`);
          if (isGrid) assert.equal(answer.count, truth.count, name);
          if (!isGrid) assert.equal(answer.solution?.length, truth.solution?.length, name);
          if (truth.count === 1) assert.deepEqual(answer.solution, truth.solution, name);
        }
      }
    }
  });
}
