import { useEffect, useMemo, useState } from "react";
import type { Action, View } from "../../../engine/view.types.ts";
import type { Frame } from "../../match/frame.ts";
import type { Host } from "../../match/host.types.ts";

/** The table after these actions. From a host on another thread, it comes a moment later. */
export function useForeseen(
  host: Pick<Host, "foresee">,
  frame: Frame,
  actions: readonly Action[] | undefined,
): View | undefined {
  // biome-ignore lint/correctness/useExhaustiveDependencies: equal actions in one frame have one answer
  const asked = useMemo(() => actions && host.foresee(actions), [frame, JSON.stringify(actions)]);
  const [late, setLate] = useState<{ asked: unknown; view: View | undefined }>();
  useEffect(() => {
    if (asked instanceof Promise) asked.then((view) => setLate({ asked, view }));
  }, [asked]);
  if (!(asked instanceof Promise)) return asked;
  return late?.asked === asked ? late.view : undefined;
}
