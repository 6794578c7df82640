// Runs the compiled program, off the page's own thread. Its first message is that program.

interface Program {
  answer(request: string): string;
}

declare function loadProgram(settings: {
  fold(character: number): number;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Program>;

/** A CharacterFolding; see base/plain_text.hpp. */
function fold(code: number): number {
  const character = String.fromCodePoint(code);
  if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return 0;
  if (/\p{Space_Separator}/u.test(character)) return " ".charCodeAt(0);
  return /[\uff01-\uff60\uffe0-\uffe6]/.test(character) ? character.normalize("NFKC").charCodeAt(0) : code;
}

onmessage = ({ data: compiled }: MessageEvent<WebAssembly.Module>) => {
  const program = loadProgram({
    fold,
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done),
  });
  onmessage = async ({ data: request }: MessageEvent<string>) => {
    try {
      postMessage(JSON.parse((await program).answer(request)));
    } catch (fault) {
      postMessage({ error: `the solver has failed (${fault})` });
    }
  };
};

export {};
