import type { Path } from "../read/locate.ts";

export interface TableProblem {
  /** From the root of the `table:` section. Its last step names a key, not that key's value. */
  readonly path: Path;
  readonly message: string;
  readonly severity?: "warning";
}
