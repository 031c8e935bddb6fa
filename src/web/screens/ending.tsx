import { type ReactNode, useEffect, useRef } from "react";
import { formatPlace } from "../../lang/problems.ts";
import { gameLink } from "../address.ts";
import { useSettings } from "../keeping/settings.tsx";
import type { KeptMatch } from "../keeping/use-kept-match.ts";
import { describeOptions } from "../match/option-names.ts";
import type { Sitting } from "../match/sitting.ts";
import { figureName, headline, summarize } from "../match/summary.ts";
import { useWatch } from "../replay/entrance.tsx";
import { useKit } from "../table/kit.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { Illustration } from "../ui/icon.tsx";
import { describeCause, FinalZones, ProfileGains } from "./run-summary.tsx";
import { Standings } from "./standings.tsx";

export function Ending({ sitting, kept }: { readonly sitting: Sitting; readonly kept: KeptMatch }): ReactNode {
  const { words, language } = useSettings();
  const kit = useKit();
  const { layout, siteId, number } = kit;
  const watch = useWatch();
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the first button: the key that played the last card may still be coming down.
  useEffect(() => heading.current?.focus(), []);
  const { match, people, seating } = sitting;
  const summary = summarize(match, people);
  if (summary === undefined) return null;
  const fault = match.outcome?.fault;
  const { seed, params } = match.options;
  const gains = kept.profile.gainsOf(match);
  const [cause, options] = [describeCause(kit, summary.cause), describeOptions(kit, params)];

  return (
    <div className="ending overlay" data-result={summary.result}>
      <div className="ending-parts">
        <div className="verdict-column">
          <div className="ending-crest">
            <Illustration name={layout.theme.emblem} />
          </div>
          <div>
            <h2 className="logotype" ref={heading} tabIndex={-1}>
              {fault === undefined ? headline(words, summary) : words.stopped}
            </h2>
            {cause && <p className="tagline">{cause}</p>}
            {options && <p className="muted">{options}</p>}
          </div>
          {fault !== undefined && <pre>{`${formatPlace(fault)}: ${fault.message}`}</pre>}
          <Standings view={sitting.frame.view} />
          <dl className="results">
            {summary.figures.map((figure) => (
              <div key={figureName(words, language, figure)}>
                <dt>{figureName(words, language, figure)}</dt>
                <dd style={{ "--length": number(figure.value).length }}>{number(figure.value)}</dd>
              </div>
            ))}
          </dl>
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
        </div>
        <div className="final-zones">
          <FinalZones />
        </div>
      </div>
    </div>
  );
}
