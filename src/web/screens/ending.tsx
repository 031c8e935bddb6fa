import type { ReactNode } from "react";
import { gameLink } from "../address.ts";
import type { KeptMatch } from "../keeping/use-kept-match.ts";
import { describeOptions } from "../match/option-names.ts";
import type { Sitting } from "../match/sitting.ts";
import { useWatch } from "../replay/entrance.tsx";
import { useKit } from "../table/kit.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { describeCause, ProfileGains } from "./ending-details.tsx";
import { Verdict } from "./verdict.tsx";

export function Ending({ sitting, kept }: { readonly sitting: Sitting; readonly kept: KeptMatch }): ReactNode {
  const kit = useKit();
  const { words, siteId } = kit;
  const watch = useWatch();
  const { match, seating, summary, frame } = sitting;
  if (summary === undefined) return null;
  const { seed, params } = match.options;
  const gains = kept.profile.gainsOf(match);
  const [cause, options] = [describeCause(kit, summary.cause), describeOptions(kit, params)];

  return (
    <Verdict summary={summary} view={frame.view} cause={cause} options={options}>
      {gains && <ProfileGains gains={gains} progress={kept.profile.progress} />}
      <button type="button" className="button primary" onClick={() => kept.start({ seating, params })}>
        {words.playAgain}
      </button>
      <div className="button-row">
        <button type="button" className="button" onClick={() => kept.start({ seating, params }, seed)}>
          {words.sameSeed}
        </button>
        <button type="button" className="button" onClick={() => watch(match.save(), sitting.seat)}>
          {words.watchReplay}
        </button>
        <button type="button" className="button" onClick={() => kept.show("title")}>
          {words.titleScreen}
        </button>
      </div>
      <div className="button-row">
        <p className="muted">{`${words.seed}: ${seed}`}</p>
        <CopyLink link={gameLink(siteId, match.options)} />
      </div>
    </Verdict>
  );
}
