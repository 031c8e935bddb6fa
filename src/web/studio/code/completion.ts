import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { fetchIconIndex, fetchLibrary } from "../project/data.ts";
import { type Assistance, assistance, partAt } from "./dialect.ts";
import { isOpener, opensStep, type Sort, type Term } from "./glossary.ts";
import { helpBox } from "./hover.ts";
import { choicesAt, describeKey, keysUnder } from "./schema-help.ts";
import { contentAt, levelsAbove } from "./yaml-parts.ts";

const NAME = /[\p{L}\d_]*$/u;

/** Columns that hold one sort of name. */
const SORTS: Readonly<Record<string, Sort>> = {
  tags: "tag",
  kind: "kind",
  of: "kind",
  holds: "kind",
  horizon: "scope",
};

function completionOf(term: Term, atOpening: boolean, { words }: Assistance): Completion {
  const isOwn = term.sort === "step" || term.sort === "term";
  const boost =
    (isOpener(term) === atOpening ? 40 : -40) + (term.sort === "verb" ? 10 : term.sort === "definition" ? -10 : 0);
  const info = (): HTMLElement => helpBox([term], words);
  const option = { label: isOwn ? term.word : term.label, detail: words.sorts[term.sort], boost, info };
  return term.sort === "verb" ? snippetCompletion(term.label.replaceAll("{", "${"), option) : option;
}

export async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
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
