import { type ReactNode, useMemo } from "react";
import type { View } from "../../engine/view.types.ts";
import { nextFrame } from "../match/frame.ts";
import { ChoosingContext, useChoosingState } from "./choosing/use-choosing.ts";
import { FrameContext } from "./frame-context.ts";

const NO_PIECES: ReadonlySet<number> = new Set();
const ignore = (): void => undefined;

interface NoMatchProps {
  readonly params: View["params"];
  readonly children: ReactNode;
}

/** An empty table with nothing to choose, on which the table's own card faces show their printed numbers. */
export function NoMatch({ params, children }: NoMatchProps): ReactNode {
  const frame = useMemo(() => {
    const table = { id: 0, stats: {}, zones: {} };
    return nextFrame(undefined, { seat: 0, table, params, scopes: {}, canUndo: false, log: [] }, []);
  }, [params]);
  const choosing = useChoosingState({ frame, pieces: NO_PIECES, hint: undefined, onAct: ignore, onRefuse: ignore });
  return (
    <FrameContext value={frame}>
      <ChoosingContext value={choosing}>{children}</ChoosingContext>
    </FrameContext>
  );
}
