// Colour, completion and help, for a YAML file or for one cell.
import { autocompletion } from "@codemirror/autocomplete";
import type { Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip } from "@codemirror/view";
import { complete } from "./completion.ts";
import { type Assistance, assistance, partsOfLines } from "./dialect.ts";
import { ruleSpans, type Span } from "./glossary.ts";
import { helpAt } from "./hover.ts";
import { contentAt, type Part } from "./yaml-parts.ts";

function spansOf(line: string, { from, to, type, path }: Part, { glossary, dialect }: Assistance): Span[] {
  if (type !== "value") return [{ from, to, hue: type }];
  if (contentAt(path) !== "rule") return dialect.type === "yaml" ? [{ from, to, hue: "prose" }] : [];
  const start = from + (/^["']/.test(line.slice(from)) ? 1 : 0);
  return ruleSpans(line.slice(start, to), glossary).map((span) => ({
    ...span,
    from: start + span.from,
    to: start + span.to,
  }));
}

function colours({ state, viewport }: EditorView): DecorationSet {
  const help = state.facet(assistance);
  if (help === undefined) return Decoration.none;
  const [first, last] = [state.doc.lineAt(viewport.from).number, state.doc.lineAt(viewport.to).number];
  const marks = partsOfLines(state, help.dialect, first, last).flatMap((parts, index): Range<Decoration>[] => {
    const line = state.doc.line(first + index);
    const hanging = Decoration.line({ attributes: { style: `--hang: ${Math.max(0, line.text.search(/\S/)) + 2}ch` } });
    const spans = parts
      .flatMap((part) => spansOf(line.text, part, help))
      .filter(({ from, to }) => to > from)
      .map(({ from, to, hue }) => Decoration.mark({ class: `st-hue-${hue}` }).range(line.from + from, line.from + to));
    return [hanging.range(line.from), ...spans];
  });
  return Decoration.set(marks, true);
}

export const assist: Extension = [
  EditorView.decorations.of(colours),
  // With nothing chosen at first, Enter still ends the line or the cell that has just been typed.
  autocompletion({ override: [complete], selectOnOpen: false, icons: false, maxRenderedOptions: 50 }),
  hoverTooltip(helpAt),
];
