import { insertNewlineAndIndent } from "@codemirror/commands";
import type { Diagnostic } from "@codemirror/lint";
import { keymap } from "@codemirror/view";
import { type ReactNode, useEffectEvent, useMemo } from "react";
import type { Problem } from "../../../lang/problems.ts";
import { Icon } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import type { Dialect } from "../code/dialect.ts";
import { Editor, underline } from "../code/editor.tsx";
import { type Glossary, ruleSpans } from "../code/glossary.ts";
import { useProjectState } from "../context.ts";
import type { GridColumn } from "./columns.ts";
import type { Draft } from "./sheet.types.ts";

/** More than any column is wide enough to show. */
const MOST_SHOWN = 160;

function RuleText({ text, glossary }: { readonly text: string; readonly glossary: Glossary }): ReactNode {
  return text.split("\n").flatMap((line, number) => {
    let done = 0;
    const parts = ruleSpans(line, glossary).flatMap(({ from, to, hue }) => {
      const gap = line.slice(done, from);
      done = to;
      return [
        gap,
        // biome-ignore lint/suspicious/noArrayIndexKey: the words of a rule hold no state
        <span key={`${number} ${from}`} className={`st-hue-${hue}`}>
          {line.slice(from, to)}
        </span>,
      ];
    });
    return [number > 0 && " ↵ ", ...parts, line.slice(done)];
  });
}

interface ContentProps {
  readonly column: GridColumn;
  readonly text: string;
  readonly glossary: Glossary;
}

export function CellContent({ column: { holds }, text, glossary }: ContentProps): ReactNode {
  const start = text.slice(0, MOST_SHOWN);
  if (text === "") return null;
  return (
    <>
      {holds === "icon" && <Icon name={text} />}
      {holds === "color" && <i className="st-swatch" style={{ background: safeColor(text) }} />}
      <span>{holds === "rule" ? <RuleText text={start} glossary={glossary} /> : start.replaceAll("\n", " ↵ ")}</span>
    </>
  );
}

/** A problem's place is in the file. Its excerpt shows which line of the cell that is, whatever quotes surround it. */
function diagnose(text: string, problem: Problem): Diagnostic {
  const { excerpt = "", column, severity, message } = problem;
  let offset = 0;
  for (const line of text.split("\n")) {
    const start = line.trim() === "" ? -1 : excerpt.lastIndexOf(line.trim(), column - 1);
    const inLine = column - 1 - start;
    if (start >= 0 && inLine <= line.trim().length)
      return underline(text, offset + line.search(/\S/) + inLine, problem);
    offset += line.length + 1;
  }
  return { from: 0, to: text.length, severity, message };
}

export type Exit = "down" | "right" | "left" | "cancel";

interface CellEditorProps {
  readonly column: GridColumn;
  readonly draft: Draft;
  readonly problems: readonly Problem[];
  onType(text: string): void;
  onExit(exit: Exit): void;
}

export function CellEditor({
  column: { heading, name, holds },
  draft,
  problems,
  onType,
  onExit,
}: CellEditorProps): ReactNode {
  const checking = useProjectState("checking");
  const { text, selectAll } = draft;
  const isNamed = holds === "rule" || holds === "icon" || name === "tags" || name === "kind";
  const dialect = useMemo((): Dialect => ({ type: "cell", column: isNamed ? name : "text" }), [isNamed, name]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only as the cell opens
  const cursor = useMemo(() => ({ anchor: selectAll ? 0 : text.length, head: text.length }), []);
  const diagnostics = useMemo(
    () => (checking ? undefined : problems.map((problem) => diagnose(text, problem))),
    [checking, problems, text],
  );
  const leave = useEffectEvent((exit: Exit): boolean => {
    onExit(exit);
    return true;
  });
  const keys = keymap.of([
    { key: "Enter", run: () => leave("down"), shift: insertNewlineAndIndent },
    { key: "Alt-Enter", run: insertNewlineAndIndent },
    { key: "Tab", run: () => leave("right"), shift: () => leave("left") },
    { key: "Escape", run: () => leave("cancel") },
  ]);
  return (
    <div className="st-cell-editor" data-holds={holds}>
      <Editor
        label={heading}
        text={text}
        dialect={dialect}
        diagnostics={diagnostics}
        cursor={cursor}
        extensions={keys}
        onChange={onType}
      />
    </div>
  );
}
