import type { Place } from "../lang/problems.ts";

export type Fault =
  | { readonly type: "overflow"; readonly box: string }
  | { readonly type: "characters"; readonly characters: string }
  | { readonly type: "picture" | "font"; readonly file: string; readonly isMissing: boolean }
  | { readonly type: "size" };

/** Something that will not look right on paper. It is about one card, or else about the whole game. */
export type PrintProblem = Fault & { readonly at: Place; readonly card?: string; readonly name?: string };

export function describeFault(fault: Fault): string {
  switch (fault.type) {
    case "overflow":
      return `its "${fault.box}" does not fit, even in the smallest type`;
    case "characters":
      return `the font has no ${[...fault.characters].map((character) => `"${character}"`).join(", ")}`;
    case "size":
      return "it is too large for the paper, and is left out of the PDF";
    default:
      return `the ${fault.type} "${fault.file}" ${fault.isMissing ? "is not in the game's folder" : "cannot be read"}`;
  }
}
