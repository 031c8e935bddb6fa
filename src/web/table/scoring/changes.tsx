import type { ReactNode } from "react";
import type { StatChange } from "../../../engine/view.types.ts";
import { useKit } from "../kit.ts";

/** What an option would do to some stats, as in "+2 coins". */
export function Changes({ changes }: { readonly changes: readonly StatChange[] }): ReactNode {
  const { wording, number } = useKit();
  return changes
    .map(({ stat, from, to }) => {
      const size = Math.abs(to - from);
      return `${to > from ? "+" : "−"}${number(size)} ${wording.name("stat", stat, size)}`;
    })
    .join(", ");
}
