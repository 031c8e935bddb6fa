import { type ReactNode, useState } from "react";
import { formatPlace, type Problem } from "../../../lang/problems.ts";
import { useProject, useProjectState, useStudio } from "../context.ts";
import { Glyph } from "../ui/glyph.tsx";
import { useShellWords } from "./words.ts";

const MOST_LISTED = 200;

function ProblemButton({ problem }: { readonly problem: Problem }): ReactNode {
  const [words, { open }] = [useShellWords(), useStudio()];
  return (
    <button type="button" className="st-problem" data-severity={problem.severity} onClick={() => open(problem)}>
      <Glyph name={problem.severity} />
      <span className="visually-hidden">{words.severity[problem.severity]}: </span>
      <span className="st-problem-place">{words.line(problem.file, problem.line)}</span>{" "}
      <span lang="en">{problem.message}</span>
    </button>
  );
}

function SaveState(): ReactNode {
  const [words, { folder }] = [useShellWords(), useProject()];
  const [saving, clashes] = [useProjectState("saving"), useProjectState("clashes")];
  const state = typeof saving === "object" || clashes.length > 0 ? "failed" : saving;
  const saved = folder === undefined ? words.savedInBrowser : words.savedIn(folder);
  return (
    <p className="st-save" data-state={state}>
      <Glyph name={({ failed: "warning", saving: "refresh", saved: "check" } as const)[state]} />
      <span>{{ failed: words.notSaved, saving: words.saving, saved }[state]}</span>
    </p>
  );
}

/** The first problem is always in sight, and the rest are a click away. */
export function StatusBar(): ReactNode {
  const words = useShellWords();
  const [problems, checking, game] = [
    useProjectState("problems"),
    useProjectState("checking"),
    useProjectState("game"),
  ];
  const [listing, setListing] = useState(false);
  const errors = problems.filter(({ severity }) => severity === "error");
  const sorted = [...errors, ...problems.filter(({ severity }) => severity === "warning")];
  const [first] = sorted;
  const warnings = problems.length - errors.length;
  const counts = [errors.length > 0 && words.errors(errors.length), warnings > 0 && words.warnings(warnings)];
  const summary = counts.filter(Boolean).join(", ") || (game === undefined ? words.checking : words.noProblems);
  const listed = listing && first !== undefined;

  return (
    <footer className="st-status" data-checking={checking}>
      {listed && (
        <ul className="st-problems" aria-label={words.problems}>
          {sorted.slice(0, MOST_LISTED).map((problem) => (
            <li key={`${formatPlace(problem)} ${problem.message}`}>
              <ProblemButton problem={problem} />
            </li>
          ))}
          {sorted.length > MOST_LISTED && <li className="st-muted">{words.more(sorted.length - MOST_LISTED)}</li>}
        </ul>
      )}
      <div className="st-status-line">
        <button
          type="button"
          className="st-verdict"
          data-severity={first?.severity}
          aria-expanded={listed}
          onClick={() => setListing(!listed)}
        >
          <Glyph name={first?.severity ?? "check"} />
          <span aria-live="polite">{summary}</span>
        </button>
        {first !== undefined && !listed && <ProblemButton problem={first} />}
        <SaveState />
      </div>
    </footer>
  );
}
