import type { ReactNode } from "react";
import type { CardChange, Plan } from "../../../lang/import/import.types.ts";
import { formatPlace, type Problem } from "../../../lang/problems.ts";
import { Callout } from "../ui/pieces.tsx";
import { useImportWords } from "./words.ts";

const MOST_PROBLEMS = 8;
/** What is overwritten or lost is listed at greater length than what is new. */
const MOST_CARDS = { added: 8, changed: 500, removed: 500, kept: 500 };

export function Problems({
  lead,
  problems,
}: {
  readonly lead?: string | undefined;
  readonly problems: readonly Problem[];
}): ReactNode {
  const words = useImportWords();
  const errors = problems.filter(({ severity }) => severity === "error");
  const sorted = [...errors, ...problems.filter(({ severity }) => severity === "warning")];
  if (sorted.length === 0) return null;
  return (
    <Callout tone={errors.length > 0 ? "error" : "warning"}>
      {errors.length > 0 && lead && <strong>{lead}</strong>}
      <ul className="import-problems">
        {sorted.slice(0, MOST_PROBLEMS).map((problem) => (
          <li key={`${formatPlace(problem)} ${problem.cell} ${problem.message}`}>
            <code>{`${problem.file}:${problem.cell ?? problem.line}`}</code> {problem.message}
            {problem.excerpt && <samp>{problem.excerpt}</samp>}
          </li>
        ))}
        {sorted.length > MOST_PROBLEMS && <li>{words.more(sorted.length - MOST_PROBLEMS)}</li>}
      </ul>
    </Callout>
  );
}

type Sort = "added" | "changed" | "removed" | "kept";

function Cells({ sort, card }: { readonly sort: Sort; readonly card: CardChange }): ReactNode {
  const words = useImportWords();
  if (card.cells.length === 0) return words.keptCard;
  const cells = card.cells.filter(({ column }) => sort !== "added" || (column !== "name" && column !== "id"));
  return cells.map(({ column, from, to }) => (
    <span key={column}>
      <i>{column}</i>{" "}
      {sort !== "changed" ? (
        to || from
      ) : (
        <>
          <del>{from || words.empty}</del> → <ins>{to || words.empty}</ins>
        </>
      )}{" "}
    </span>
  ));
}

/** The counts, and then the first cards of each sort. */
export function Changes({ plan }: { readonly plan: Plan }): ReactNode {
  const words = useImportWords();
  const labels = { ...words.counts, kept: words.kept };
  return (
    <>
      <dl className="import-counts">
        {(["added", "changed", "removed", "unchanged"] as const).map((sort) => {
          const count = sort === "unchanged" ? plan.unchanged : plan[sort].length;
          return (
            <div key={sort} data-sort={count > 0 ? sort : undefined}>
              <dt>{labels[sort]}</dt>
              <dd>{count}</dd>
            </div>
          );
        })}
      </dl>
      {(["removed", "changed", "added", "kept"] as const).map(
        (sort) =>
          plan[sort].length > 0 && (
            <details key={sort} className="import-changes" data-sort={sort} open={sort !== "kept"}>
              <summary>{`${labels[sort]} (${plan[sort].length})`}</summary>
              <ul>
                {plan[sort].slice(0, MOST_CARDS[sort]).map((card) => (
                  <li key={card.id}>
                    <b>{card.name}</b>
                    <p>
                      <Cells sort={sort} card={card} />
                    </p>
                  </li>
                ))}
              </ul>
              {plan[sort].length > MOST_CARDS[sort] && (
                <p className="st-muted">{words.more(plan[sort].length - MOST_CARDS[sort])}</p>
              )}
            </details>
          ),
      )}
    </>
  );
}
