import { setFlagsFromString } from "node:v8";

/**
 * The engine is many tiny functions, which use up V8's default allowance for inlining. A larger one makes simulations
 * about a seventh faster, and changes no result. It holds for the whole process, so only a command may ask for it.
 */
export function allowMoreInlining(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=2500");
}
