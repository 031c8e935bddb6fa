import { type ReactNode, useEffect, useRef } from "react";
import { formatPlace } from "../../lang/problems.ts";
import { gameLink } from "../address.ts";
import { useSettings } from "../keeping/settings.tsx";
import type { KeptMatch } from "../keeping/use-kept-match.ts";
import type { Sitting } from "../match/sitting.ts";
import { figureName, headline, summarize } from "../match/summary.ts";
import { useWatch } from "../replay/entrance.tsx";
import { useKit } from "../table/kit.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { Illustration } from "../ui/icon.tsx";
import { Standings } from "./standings.tsx";

export function Ending({ sitting, kept }: { readonly sitting: Sitting; readonly kept: KeptMatch }): ReactNode {
  const { words, language } = useSettings();
  const { layout, siteId, number } = useKit();
  const watch = useWatch();
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the first button: the key that played the last card may still be coming down.
  useEffect(() => heading.current?.focus(), []);
  const { match, people, seating } = sitting;
  const summary = summarize(match, people);
  if (summary === undefined) return null;
  const fault = match.outcome?.fault;
  const { seed, params } = match.options;

  return (
    <div className="ending overlay" data-result={summary.result}>
      <div className="ending-crest">
        <Illustration name={layout.theme.emblem} />
      </div>
      <h2 className="logotype" ref={heading} tabIndex={-1}>
        {fault === undefined ? headline(words, summary) : words.stopped}
      </h2>
      {fault !== undefined && <pre>{`${formatPlace(fault)}: ${fault.message}`}</pre>}
      <Standings view={sitting.frame.view} />
      <dl className="results">
        {summary.figures.map((figure) => (
          <div key={figureName(words, language, figure)}>
            <dt>{figureName(words, language, figure)}</dt>
            <dd>{number(figure.value)}</dd>
          </div>
        ))}
      </dl>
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
        <CopyLink link={gameLink(siteId, match.options)} />
      </div>
      <p className="muted">{`${words.seed}: ${seed}`}</p>
    </div>
  );
}
