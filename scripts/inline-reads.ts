// A step of the build. V8 inlines only so much into one function, and the engine's many calls to `int` use that up.
// Writing them out makes simulations about a tenth faster, and leaves the source as it reads best.
import { fileURLToPath } from "node:url";

const MEMORY = fileURLToPath(new URL("../src/engine/state/memory.ts", import.meta.url));
const HOT_FILE = /[\\/]src[\\/]engine[\\/](state|run)[\\/](?!memory\.ts)/;
/** A call with no other inside it. Those that are done are marked off with « and », so that the next can be found. */
const INNERMOST_READ = /(?<![\w.$])int\(([^()]*)\)/g;

function writeOut(code: string): string {
  const next = code.replace(INNERMOST_READ, "«$1»");
  return next === code ? code.replaceAll("«", "(MEMORY[").replaceAll("»", "] ?? 0)") : writeOut(next);
}

export const inlineReads = {
  name: "inline-reads",
  transform(code: string, id: string): string | undefined {
    if (!HOT_FILE.test(id)) return undefined;
    return `import { M as MEMORY } from ${JSON.stringify(MEMORY)};${writeOut(code)}`;
  },
};
