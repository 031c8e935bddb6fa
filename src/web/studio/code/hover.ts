import type { EditorView, Tooltip } from "@codemirror/view";
import { type Assistance, assistance, partAt } from "./dialect.ts";
import { meaningsOf, type Term } from "./glossary.ts";
import { describeKey } from "./schema-help.ts";
import { contentAt } from "./yaml-parts.ts";

function element(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export function helpBox(terms: readonly Term[], words: Assistance["words"]): HTMLElement {
  const box = element("div", "", "st-help");
  for (const { label, sort, at, about } of terms.slice(0, 5)) {
    const origin = [words.sorts[sort], at && words.line(at.file, at.line)].filter(Boolean).join(" · ");
    box.append(element("code", label), element("p", about()), element("small", origin));
  }
  return box;
}

export function helpAt({ state }: EditorView, offset: number): Tooltip | null {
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
