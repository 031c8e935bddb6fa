// Colour, completion and help, for a YAML file or for one cell.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { type EditorState, type Extension, Facet, type Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { fetchIconIndex, fetchLibrary } from "../project/data.ts";
import {
  type Glossary,
  isOpener,
  meaningsOf,
  opensStep,
  ruleSpans,
  type Sort,
  type Span,
  type Term,
} from "./glossary.ts";
import { choicesAt, describeKey, keysUnder } from "./schema-help.ts";
import type { useCodeWords } from "./words.ts";
import { contentAt, levelsAbove, type Part, yamlParts } from "./yaml-parts.ts";

export type Dialect =
  /** `under` is where the file stands in game.yaml's schema. Without it, the schema says nothing of this file. */
  | { readonly type: "yaml"; readonly under?: readonly string[] }
  /** All of the text is the value of one column. */
  | { readonly type: "cell"; readonly column: string };

export interface Assistance {
  readonly dialect: Dialect;
  readonly glossary: Glossary;
  readonly words: ReturnType<typeof useCodeWords>;
}

export const assistance = Facet.define<Assistance, Assistance | undefined>({ combine: ([first]) => first });

const NAME = /[\p{L}\d_]*$/u;
/** Columns that hold one sort of name. */
const SORTS: Readonly<Record<string, Sort>> = {
  tags: "tag",
  kind: "kind",
  of: "kind",
  holds: "kind",
  horizon: "scope",
};

function partsOfLines({ doc }: EditorState, dialect: Dialect, first: number, last: number): Part[][] {
  if (dialect.type === "yaml") return yamlParts(doc, first, last);
  return Array.from({ length: last - first + 1 }, (_, index) => [
    { from: 0, to: doc.line(first + index).length, type: "value", path: [dialect.column] },
  ]);
}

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

/** The part at an offset, and its text before that offset. */
function partAt(state: EditorState, dialect: Dialect, offset: number): { part: Part | undefined; before: string } {
  const line = state.doc.lineAt(offset);
  const column = offset - line.from;
  const part = partsOfLines(state, dialect, line.number, line.number)[0]?.find(
    ({ from, to }) => from <= column && column <= to,
  );
  return { part, before: line.text.slice(part?.from, column).replace(/^["']/, "") };
}

function completionOf(term: Term, atOpening: boolean, { words }: Assistance): Completion {
  const isOwn = term.sort === "step" || term.sort === "term";
  const boost =
    (isOpener(term) === atOpening ? 40 : -40) + (term.sort === "verb" ? 10 : term.sort === "definition" ? -10 : 0);
  const info = (): HTMLElement => helpBox([term], words);
  const option = { label: isOwn ? term.word : term.label, detail: words.sorts[term.sort], boost, info };
  return term.sort === "verb" ? snippetCompletion(term.label.replaceAll("{", "${"), option) : option;
}

async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const help = state.facet(assistance);
  if (help === undefined) return null;
  const { dialect, glossary } = help;
  const { part, before } = partAt(state, dialect, pos);
  const line = state.doc.lineAt(pos);
  const typed = (part && contentAt(part.path) === "icon" ? /[\w-]*$/ : NAME).exec(before)?.[0] ?? "";
  if (part?.type === "comment" || (!explicit && !/^\p{L}/u.test(typed))) return null;
  const offer = (options: Completion[]): CompletionResult => ({
    from: pos - typed.length,
    options,
    validFor: /^[\p{L}\d_-]*$/u,
  });
  const plain = (labels: readonly string[]): CompletionResult => offer(labels.map((label) => ({ label })));
  const under = dialect.type === "yaml" ? dialect.under : undefined;

  const margin = /^(\s*(?:- )?)[\p{L}\d_]*$/u.exec(line.text)?.[1];
  if (under !== undefined && margin !== undefined) {
    const levels = levelsAbove(state.doc, line.number, margin.length);
    const path = [...under, ...levels.map(({ key }) => key)];
    const keys = levels.at(-1)?.isBlock ? [] : keysUnder(path);
    if (keys.length > 0)
      return offer(keys.map((label) => ({ label, apply: `${label}: `, info: describeKey([...path, label]) ?? "" })));
  }
  if (part?.type !== "value") return null;
  const [content, key = ""] = [contentAt(part.path), part.path.at(-1)];
  const choices = under === undefined ? [] : choicesAt([...under, ...part.path]);
  if (content === "icon") return plain((await fetchIconIndex()).names);
  if (part.path.join() === "uses") return plain(Object.keys(await fetchLibrary()));
  if (content !== "rule") return content === "plain" && choices.length > 0 ? plain(choices) : null;
  if (choices.some((choice) => choice !== "true" && choice !== "false")) return plain(choices);
  const atOpening = opensStep(before.slice(0, before.length - typed.length));
  const fitting = glossary.terms.filter(({ sort }) => !Object.hasOwn(SORTS, key) || sort === SORTS[key]);
  // One word may be a stat, a param and a kind at once.
  const distinct = new Map(fitting.toReversed().map((term) => [`${isOpener(term)} ${term.label}`, term]));
  return offer([...distinct.values()].map((term) => completionOf(term, atOpening, help)));
}

function element(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function helpBox(terms: readonly Term[], words: Assistance["words"]): HTMLElement {
  const box = element("div", "", "st-help");
  for (const { label, sort, at, about } of terms.slice(0, 5)) {
    const origin = [words.sorts[sort], at && words.line(at.file, at.line)].filter(Boolean).join(" · ");
    box.append(element("code", label), element("p", about()), element("small", origin));
  }
  return box;
}

function helpAt({ state }: EditorView, offset: number): Tooltip | null {
  const [help, word] = [state.facet(assistance), state.wordAt(offset)];
  if (help === undefined || word === null) return null;
  const { dialect, glossary, words } = help;
  const { part, before } = partAt(state, dialect, word.from);
  const tooltip = (dom: HTMLElement): Tooltip => ({
    pos: word.from,
    end: word.to,
    above: true,
    create: () => ({ dom }),
  });
  if (part?.type === "key" && dialect.type === "yaml" && dialect.under) {
    const about = describeKey([...dialect.under, ...part.path]);
    return about === undefined ? null : tooltip(element("div", about, "st-help"));
  }
  if (part?.type !== "value" || contentAt(part.path) !== "rule") return null;
  const terms = meaningsOf(glossary, state.sliceDoc(word.from, word.to), before);
  return terms.length === 0 ? null : tooltip(helpBox(terms, words));
}

export const assist: Extension = [
  EditorView.decorations.of(colours),
  // With nothing chosen at first, Enter still ends the line or the cell that has just been typed.
  autocompletion({ override: [complete], selectOnOpen: false, icons: false, maxRenderedOptions: 50 }),
  hoverTooltip(helpAt),
];
