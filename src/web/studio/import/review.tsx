// The steps between a dropped sheet and an import: its tabs, its columns, and what would change.
import { type ReactNode, useEffect, useState } from "react";
import type { Choices, Match, Plan } from "../../../lang/import/import.types.ts";
import { own } from "../../../lang/read/source-text.ts";
import { messageOf } from "../../message-of.ts";
import type { Files } from "../project/project.types.ts";
import { Toggle } from "../ui/fields.tsx";
import { Button, Callout, Section } from "../ui/pieces.tsx";
import type { Upload } from "./import-worker.ts";
import { planFor } from "./importer.ts";
import { Changes, Problems } from "./preview.tsx";
import { useImportWords } from "./words.ts";
import "./import.css";

interface StepProps {
  readonly plan: Plan;
  readonly choices: Choices;
  onChange(change: Choices): void;
}

function Tabs({ plan: { tabs }, choices, onChange }: StepProps): ReactNode {
  const words = useImportWords();
  const picked = choices.tabs ?? tabs.flatMap(({ name, skipped }) => (skipped ? [] : name));
  return (
    <Section title={words.tabs} about={words.tabsAbout}>
      <div>
        {tabs.map(({ name, rows, skipped }) => (
          <Toggle
            key={name}
            label={`${name} (${skipped ? words.skipped[skipped] : words.rows(rows)})`}
            checked={picked.includes(name)}
            onChange={(on) => onChange({ tabs: on ? [...picked, name] : picked.filter((other) => other !== name) })}
          />
        ))}
      </div>
    </Section>
  );
}

function Meaning({ match, plan, choices, onChange }: StepProps & { readonly match: Match }): ReactNode {
  const words = useImportWords();
  const { heading, column, as } = match;
  const known = [
    ...new Set([...Object.keys(words.meanings).filter((name) => plan.known.includes(name)), ...plan.known]),
  ];
  const isOwn = column !== "" && !known.includes(column);
  // A heading such as Effect needs another name, or the game would read it.
  const ownColumn = isOwn ? column : known.includes(heading.toLowerCase()) ? `${heading} in words` : heading;
  const wanted = own(choices.columns ?? {}, heading);
  const value =
    wanted === "" || (wanted !== undefined && known.includes(wanted)) ? wanted : wanted ? ownColumn : column;
  return (
    <select
      className="st-input"
      aria-label={words.meaningOf(heading)}
      value={value}
      onChange={({ target }) => onChange({ columns: { ...choices.columns, [heading]: target.value } })}
    >
      <option value={ownColumn}>{words.ownColumn[isOwn && (as === "stat" || as === "note") ? as : "other"]}</option>
      <option value="">{words.leaveOut}</option>
      {known.map((name) => (
        <option key={name} value={name}>
          {own(words.meanings, name) ?? name}
        </option>
      ))}
    </select>
  );
}

function Columns(props: StepProps): ReactNode {
  const words = useImportWords();
  return (
    <Section title={words.columns} about={words.columnsAbout}>
      <ul className="import-columns">
        {props.plan.columns.map((match) => (
          <li key={match.heading}>
            <div>
              <b>{match.heading}</b>
              <p className="st-muted">{match.sample}</p>
            </div>
            <Meaning match={match} {...props} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface ReviewProps {
  readonly upload: Upload;
  /** The game as it is now. */
  readonly files: Files;
  /** For a new game: the label of the button that makes it. */
  readonly creates?: string;
  onApply(plan: Plan): void;
  onCancel(): void;
}

export function Review({ upload, files, creates, onApply, onCancel }: ReviewProps): ReactNode {
  const words = useImportWords();
  const [choices, setChoices] = useState<Choices>({});
  const [latest, setLatest] = useState<{
    files: Files;
    choices: Choices;
    answer: Awaited<ReturnType<typeof planFor>> | string;
  }>();
  useEffect(() => {
    let wanted = true;
    planFor(upload, files, choices)
      .catch(messageOf)
      .then((answer) => wanted && setLatest({ files, choices, answer }));
    return () => {
      wanted = false;
    };
  }, [upload, files, choices]);

  const answer = latest?.answer;
  const cancel = <Button onClick={onCancel}>{words.cancel}</Button>;
  if (answer === undefined || typeof answer === "string" || "failed" in answer) {
    return (
      <div className="st-stack">
        {typeof answer === "object" ? (
          <Problems lead={words.cannotRead} problems={answer.failed} />
        ) : (
          <Callout tone={answer === undefined ? "info" : "error"}>{answer ?? words.working}</Callout>
        )}
        <div className="st-row">{cancel}</div>
      </div>
    );
  }
  // A plan for other choices, or for files that have changed since, is shown but never applied.
  const stale = latest?.files !== files || latest.choices !== choices;
  const broken = answer.problems.some(({ severity }) => severity === "error");
  const step = { plan: answer, choices, onChange: (change: Choices) => setChoices({ ...choices, ...change }) };
  return (
    <div className="import-review" aria-busy={stale}>
      <div className="st-stack">
        {answer.tabs.length > 1 && <Tabs {...step} />}
        {answer.columns.length > 0 && <Columns {...step} />}
      </div>
      <Section title={words.preview}>
        <Problems lead={answer.files ? words.wouldBreak : words.cannotRead} problems={answer.problems} />
        {answer.files && <Changes plan={answer} />}
        {answer.unautomated > 0 && <Callout tone="info">{words.unautomated(answer.unautomated)}</Callout>}
        {(choices.replace || answer.kept.length > 0) && (
          <Toggle
            label={words.replace}
            checked={choices.replace ?? false}
            onChange={(replace) => step.onChange({ replace })}
          />
        )}
        <div className="st-row import-buttons">
          {cancel}
          <Button
            tone={broken ? "danger" : "primary"}
            disabled={stale || !answer.files}
            onClick={() => onApply(answer)}
          >
            {broken && answer.files ? words.applyAnyway : (creates ?? words.apply)}
          </Button>
        </div>
      </Section>
    </div>
  );
}
