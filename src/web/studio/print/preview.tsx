import { type ReactNode, useMemo, useState } from "react";
import type { Job } from "../../../print/job.ts";
import { standaloneSvg } from "../../../print/output/pictures.ts";
import type { Page } from "../../../print/pages.ts";
import { useStudio } from "../context.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Callout, GlyphButton } from "../ui/pieces.tsx";
import { usePrintWords } from "./words.ts";

/** A front and its back. */
const SHOWN = 2;
const MOST_WARNINGS = 50;

function Sheet({ job, page, label }: { readonly job: Job; readonly page: Page; readonly label: string }): ReactNode {
  const source = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(standaloneSvg(job.proofer, page, page))}`,
    [job, page],
  );
  return <img src={source} alt={label} style={{ aspectRatio: page.width / page.height }} />;
}

export function Preview({ job }: { readonly job: Job }): ReactNode {
  const words = usePrintWords();
  const { pages } = job;
  const [wanted, setWanted] = useState(0);
  const last = Math.ceil(pages.length / SHOWN) - 1;
  const spread = Math.min(wanted, last);
  const numbers = Array.from({ length: SHOWN }, (_, index) => spread * SHOWN + index + 1);
  return (
    <div className="print-preview">
      <div className="print-sheets">
        {numbers.map((number) => {
          const [page, label] = [pages[number - 1], words.page(number, pages.length)];
          return (
            page && (
              <figure key={number}>
                <Sheet job={job} page={page} label={words.preview} />
                <figcaption className="st-muted">{label}</figcaption>
              </figure>
            )
          );
        })}
      </div>
      {last > 0 && (
        <div className="st-row">
          <GlyphButton
            glyph="back"
            label={words.previous}
            aria-disabled={spread === 0}
            onClick={() => setWanted(Math.max(0, spread - 1))}
          />
          <GlyphButton
            glyph="forward"
            label={words.next}
            aria-disabled={spread === last}
            onClick={() => setWanted(Math.min(last, spread + 1))}
          />
        </div>
      )}
    </div>
  );
}

/** Each leads to its card. */
export function Warnings({ job: { problems } }: { readonly job: Job }): ReactNode {
  const [words, { open }] = [usePrintWords(), useStudio()];
  if (problems.length === 0) return <Callout tone="good">{words.allFit}</Callout>;
  return (
    <div className="print-warnings">
      <Callout tone="warning">{words.warnings(problems.length)}</Callout>
      <ul>
        {problems.slice(0, MOST_WARNINGS).map((problem) => (
          <li key={`${problem.card} ${words.fault(problem)}`}>
            <button type="button" onClick={() => open(problem.at)}>
              <span>
                {problem.name !== undefined && <strong>{`${problem.name}: `}</strong>}
                {words.fault(problem)}
              </span>
              <Glyph name="forward" />
            </button>
          </li>
        ))}
        {problems.length > MOST_WARNINGS && <li className="st-muted">{words.more(problems.length - MOST_WARNINGS)}</li>}
      </ul>
    </div>
  );
}
