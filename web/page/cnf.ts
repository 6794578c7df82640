// The puzzle's formula, and a solver's answer to it.
import type { Kind } from "./answers";
import { guarded, input, make, offer, on, part, select, textArea } from "./dom";
import { game } from "./game";
import { search } from "./solver";

let dimacs = "";

const formula = () => ({
  puzzle: game().puzzle,
  encoding: select("encoding").value,
  horizon: input("horizon").value || undefined,
});

function ruleElement(rule: string, total: number): HTMLElement {
  const list = make("ol");
  const showMore = () => guarded(async () => {
    const { clauses } = await search("clauses", { ...formula(), rule, from: String(list.children.length) });
    list.append(...clauses.map(({ literals, words }) => make("li", {}, words, make("code", {}, [...literals, 0].join(" ")))));
    more.hidden = list.children.length === total;
  });
  const more = make("button", { onclick: showMore }, "Show more");
  const heading = make("summary", {}, rule, make("small", {}, ` ${total.toLocaleString("en")} ${total === 1 ? "clause" : "clauses"}`));
  return make("details", { ontoggle: () => list.children.length === 0 && showMore() }, heading, list, more);
}

function forgetFormula(): void {
  part("encoded").hidden = true;
  part("verdict").replaceChildren();
}

async function encode(): Promise<void> {
  forgetFormula();
  const answer = await search("cnf", formula());
  dimacs = answer.dimacs;
  const sizes = `${answer.variables.toLocaleString("en")} variables and ${answer.clauses.toLocaleString("en")} clauses.`;
  part("sizes").textContent = `${sizes} ${answer.warning ?? ""}`;
  part("rules-of-formula").replaceChildren(...answer.rules.map(([rule, total]) => ruleElement(rule, total)));
  part("encoded").hidden = false;
}

function download(): void {
  const href = URL.createObjectURL(new Blob([dimacs], { type: "application/octet-stream" }));
  make("a", { href, download: "puzzle.cnf" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function check(): Promise<void> {
  part("verdict").replaceChildren();
  const { isValid, reason, svg = "" } = await search("check", { ...formula(), output: textArea("output").value });
  part("verdict").append(
    make("p", { className: isValid ? "true" : "false" }, `${isValid ? "Right" : "Not confirmed"}: ${reason}.`),
    make("div", { className: "drawing", innerHTML: svg }));
}

export function resetCnf(kind: Kind): void {
  offer(select("encoding"), kind.encodings, kind.encodings.find((name) => name.includes("+")) ?? kind.encodings[0]);
  part("horizon-field").hidden = !kind.hasMoves;
  input("horizon").value = String(kind.usualHorizon ?? "");
  forgetFormula();
}

on("encoder", "submit", encode);
on("encoder", "input", forgetFormula);
on("download", "click", download);
on("checker", "submit", check);
