// A step of the build, which leaves the engine's source as it reads best and makes simulations about a fifth faster.
// V8 inlines only so much into one function, and the many calls to `int` use that up, so they are written out. And it
// checks at each call that a declared function has not been replaced, so those become constants.
import { fileURLToPath } from "node:url";

const MEMORY = fileURLToPath(new URL("../src/engine/state/memory.ts", import.meta.url));
const HOT_FILE = /[\\/]src[\\/]engine[\\/]((state|run)[\\/]|(driver|machine|option-keys)\.ts)/;
/** A call with no other inside it. Those that are done are marked off with « and », so that the next can be found. */
const INNERMOST_READ = /(?<![\w.$])int\(([^()]*)\)/g;
const DECLARATION = /^(export )?function (\w+)/gm;

/** Every address lies inside the memory, so a read needs no default. */
function writeOut(code: string, memory: string): string {
  const next = code.replace(INNERMOST_READ, "«$1»");
  return next === code ? code.replaceAll("«", `${memory}[`).replaceAll("»", "]") : writeOut(next, memory);
}

export const inlineReads = {
  name: "inline-reads",
  transform(code: string, id: string): string | undefined {
    if (!HOT_FILE.test(id)) return undefined;
    const constant = code.replace(DECLARATION, "$1const $2 = function");
    if (id.endsWith("memory.ts")) return writeOut(constant, "M");
    return `import { M as MEMORY } from ${JSON.stringify(MEMORY)};${writeOut(constant, "MEMORY")}`;
  },
};
