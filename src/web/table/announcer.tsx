import type { ReactNode } from "react";
import type { GameEvent } from "../../engine/view.types.ts";
import type { Host } from "../match/host.types.ts";
import { headline } from "../match/summary.ts";
import { questionOf } from "./choosing/tray.tsx";
import { useChoosing } from "./choosing/use-choosing.ts";
import { useFrame } from "./frame-context.ts";
import { useKit } from "./kit.ts";
import { nameOf, sentences } from "./reading/descriptions.ts";

/** Tells a screen reader what has just happened, where the numbers ended up, and what is asked next. */
export function Announcer({ host }: { readonly host: Host }): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const { view, events } = frame;
  const { summary } = host;
  const told = (event: GameEvent, index: number): string | undefined => {
    if (event.type === "end") return summary && headline(kit.words, summary);
    if (event.type !== "stat") return kit.wording.event(event, view.seat);
    const changesAgain = events
      .slice(index + 1)
      .some((later) => later.type === "stat" && later.entity.id === event.entity.id && later.stat === event.stat);
    if (changesAgain || kit.layout.stat(event.stat).widget === "hidden") return undefined;
    return `${nameOf(kit, view, event.entity)}: ${kit.wording.name("stat", event.stat)} ${kit.number(event.to)}`;
  };
  return (
    <div className="visually-hidden" role="log">
      {/* The key makes a new element, so that the same news twice is heard twice. */}
      <p key={frame.serial}>{sentences(events.map(told))}</p>
      <p>{questionOf(kit, frame, useChoosing())}</p>
    </div>
  );
}
