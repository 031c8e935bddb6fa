import type { Place } from "../../lang/problems.ts";

/** A rule that cannot go on. It never reaches a caller: the driver ends the match, or cuts the chain of rules short. */
export class RuleFault {
  readonly message: string;
  /** Absent where the rule that is running is to blame. */
  readonly at: Place | undefined;
  /**
   * `broken` and `endless` blame the rules that are under way; `loop` and `stuck`, those that resolved last.
   * After `endless` or `loop` a match may go on.
   */
  readonly sort: "broken" | "endless" | "loop" | "stuck";

  constructor(sort: RuleFault["sort"], message: string, at?: Place) {
    this.sort = sort;
    this.message = message;
    this.at = at;
  }
}

export function overflowStack(): never {
  throw new RuleFault("endless", "this rule calls itself without end, or makes a list too long to hold");
}

export function tangle(): never {
  throw new RuleFault("endless", "too many modifiers read the very numbers that they change");
}

export function overwork(): never {
  throw new RuleFault("endless", "this rule looks through too many lists inside one another");
}
