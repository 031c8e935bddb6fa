import { type ReactNode, useEffect, useRef } from "react";
import type { View } from "../../engine/view.types.ts";
import { formatPlace } from "../../lang/problems.ts";
import { figureName, headline, type Summary } from "../match/summary.ts";
import { useSettings } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { Illustration } from "../ui/icon.tsx";
import { FinalZones } from "./ending-details.tsx";
import { Standings } from "./standings.tsx";

interface VerdictProps {
  readonly summary: Summary;
  readonly view: View;
  readonly cause: string | undefined;
  readonly options?: string | undefined;
  /** What may be done next. */
  readonly children: ReactNode;
}

/** How a match ended, over its board. */
export function Verdict({ summary, view, cause, options, children }: VerdictProps): ReactNode {
  const { language } = useSettings();
  const { words, layout, number } = useKit();
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the first button: the key that played the last card may still be coming down.
  useEffect(() => heading.current?.focus(), []);
  const fault = view.outcome?.fault;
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
          <Standings view={view} />
          <dl className="results">
            {summary.figures.map((figure) => (
              <div key={figureName(words, language, figure)}>
                <dt>{figureName(words, language, figure)}</dt>
                <dd style={{ "--length": number(figure.value).length }}>{number(figure.value)}</dd>
              </div>
            ))}
          </dl>
          {children}
        </div>
        <div className="final-zones">
          <FinalZones />
        </div>
      </div>
    </div>
  );
}
