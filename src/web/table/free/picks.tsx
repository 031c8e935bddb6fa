import type { ReactNode } from "react";
import { CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { describeWhole, nameOf, shownFor } from "../reading/descriptions.ts";
import { useHandling } from "./context.ts";
import { branchesOf, lastPick, type Move } from "./moves.ts";
import { useFreeWords } from "./words.ts";

export function Picks({ move }: { readonly move: Move }): ReactNode {
  const kit = useKit();
  const words = useFreeWords();
  const frame = useFrame();
  const { make, open } = useHandling();
  return (
    <div className="free-picks">
      {branchesOf(move).map((branch) => {
        const pick = lastPick(branch);
        const shown = shownFor(kit, frame, pick);
        const isCard = shown !== undefined && shown.seat === undefined;
        const plain = typeof pick === "number" ? kit.number(pick) : shown ? nameOf(kit, frame.view, shown) : words.none;
        const choose = (): void => {
          open(undefined);
          make(branch);
        };
        return (
          <button
            key={JSON.stringify(pick)}
            type="button"
            className={isCard ? undefined : "button"}
            aria-label={isCard ? describeWhole(kit, frame.view, shown) : undefined}
            onClick={choose}
          >
            {isCard ? <CardFace shown={shown} /> : plain}
          </button>
        );
      })}
    </div>
  );
}
