import type { ReactNode } from "react";
import type { MatchSummary } from "../../online/answers.types.ts";
import { Verdict } from "../screens/verdict.tsx";
import { useKit } from "../table/kit.ts";
import { useNotify } from "../ui/notices.tsx";
import type { OnlineHost } from "./online-host.ts";
import { useExplanation } from "./phrases.ts";
import { useOnlineWords } from "./words.ts";

interface EndingProps {
  readonly table: OnlineHost;
  readonly summary: MatchSummary;
  onRematch(): Promise<void>;
  onReplay(): Promise<void>;
  onLeave(): void;
}

export function OnlineEnding({ table, summary: { seats, rematch, seat: own }, ...exits }: EndingProps): ReactNode {
  const { words } = useKit();
  const [online, notify, explain] = [useOnlineWords(), useNotify(), useExplanation()];
  const complain = (error: unknown): void => notify(explain(error));
  const { summary, spectating, frame } = table;
  if (summary === undefined) return null;
  const forfeits = seats.flatMap((seat, index) =>
    seat.holder === "person" && seat.forfeit ? online.forfeits[seat.forfeit](words.seat(index + 1)) : [],
  );
  return (
    <Verdict summary={summary} view={frame.view} cause={forfeits.join(" · ")}>
      {(!spectating || rematch !== undefined) && (
        <button type="button" className="button primary" onClick={() => exits.onRematch().catch(complain)}>
          {spectating ? online.watchRematch : (rematch?.by ?? own) === own ? online.rematch : online.acceptRematch}
        </button>
      )}
      <div className="button-row">
        <button type="button" className="button" onClick={() => exits.onReplay().catch(complain)}>
          {words.watchReplay}
        </button>
        <button type="button" className="button" onClick={exits.onLeave}>
          {online.matches}
        </button>
      </div>
    </Verdict>
  );
}
