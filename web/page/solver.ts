// The way to the compiled program.
import type { Answers } from "./answers";
import { part, select } from "./dom";

type Details = Record<string, string | number[] | number[][] | undefined>;

const script = URL.createObjectURL(new Blob([part("worker").textContent ?? ""], { type: "text/javascript" }));
const compiled = WebAssembly.compileStreaming(fetch(`data:application/wasm;base64,${part("program").textContent}`));

/** A worker, which answers in the order in which it is asked. */
class Solver {
  private readonly worker = new Worker(script);
  private readonly ready = compiled.then((program) => this.worker.postMessage(program));
  private readonly waiting: { resolve(answer: unknown): void; reject(error: Error): void }[] = [];

  constructor() {
    this.worker.onmessage = ({ data }) => {
      const asker = this.waiting.shift();
      if ("error" in data) asker?.reject(new Error(data.error));
      else asker?.resolve(data);
    };
  }

  ask<Name extends keyof Answers>(name: Name, details: Details): Promise<Answers[Name]> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.ready.then(() => this.worker.postMessage(JSON.stringify({ ...details, ask: name })), reject);
    });
  }

  end(): void {
    this.worker.terminate();
    for (const asker of this.waiting.splice(0)) asker.reject(new DOMException("stopped", "AbortError"));
  }
}

const quick = new Solver();
let searcher: Solver | null = null;

/** For what takes no search, so that the board stays playable during one. */
export function ask<Name extends keyof Answers>(name: Name, details: Details = {}): Promise<Answers[Name]> {
  return quick.ask(name, details);
}

export function stopSearch(): void {
  searcher?.end();
  searcher = null;
  part("busy").hidden = true;
}

/** Each search has a worker of its own, since only ending that stops it and frees its memory. */
export async function search<Name extends keyof Answers>(name: Name, details: Details): Promise<Answers[Name]> {
  stopSearch();
  const own = new Solver();
  searcher = own;
  part("busy").hidden = false;
  try {
    return await own.ask(name, { ...details, timeout: select("limit").value });
  } finally {
    if (searcher === own) stopSearch();
  }
}
