// A column such as `effect+` says what differs in a row's upgraded form, which is a definition of its own.
import type { DefinitionDeclaration, Noun } from "../../declarations.ts";
import { errorAt, type Problem } from "../../problems.ts";
import { UPGRADE_MARK } from "../../rules/rules.ts";
import { isEmpty, type Mapping, type Pair, snippetAt } from "../tree.ts";
import type { Column } from "./headings.ts";

/** `name+.es` is read as `name.es+`. */
const MARKED = /^(.*\S)\s*\+(\.[a-z][a-z\d-]+)?$/i;
const FIXED = ["id", "kind"];

/** A row's plain columns, and its marked ones without their marks. `upgrade` is absent if those are all empty. */
export function splitRow(
  row: Mapping,
  columns: readonly Column[],
  problems: Problem[],
): { plain: Mapping; upgrade?: Mapping } {
  const plain: Pair[] = [];
  const marked: Pair[] = [];
  for (const [index, { key, value }] of row.pairs.entries()) {
    const [, name, language = ""] = MARKED.exec(columns[index]?.name ?? key.text) ?? MARKED.exec(key.text) ?? [];
    if (name === undefined) plain.push({ key, value });
    else if (isEmpty(value)) continue;
    else if (FIXED.includes(name.toLowerCase()))
      problems.push(errorAt(key.lines[0], `an upgrade cannot change a card's ${name}; remove "${key.text}"`));
    else marked.push({ key: { ...key, text: name + language }, value });
  }
  return { plain: { ...row, pairs: plain }, ...(marked.length > 0 && { upgrade: { ...row, pairs: marked } }) };
}

function markedName(name: Noun): Noun {
  return Object.fromEntries(
    Object.entries(name).map(([language, forms]) => [
      language,
      { ...forms, one: forms.one + UPGRADE_MARK, many: forms.many && forms.many + UPGRADE_MARK },
    ]),
  );
}

/** `changes` is the marked columns alone. */
export function upgradedForm(base: DefinitionDeclaration, changes: DefinitionDeclaration): DefinitionDeclaration {
  const changed = new Set(changes.cells.map(({ heading }) => heading.text.toLowerCase()));
  // A row that is written inside the base, under an id, is shared with it.
  const kept = base.cells
    .filter(({ heading }) => !changed.has(heading.text.toLowerCase()))
    .map(({ heading, items }) => ({
      heading,
      items: items.map((item) => ("lines" in item || !item.id ? item : snippetAt(item.at, item.id))),
    }));
  return {
    id: `${base.id}_plus`,
    at: base.at,
    base: base.id,
    kind: base.kind,
    look: {
      name: { ...markedName(base.look.name), ...changes.look.name },
      about: { ...base.look.about, ...changes.look.about },
      icon: changes.look.icon ?? base.look.icon,
      color: changes.look.color ?? base.look.color,
    },
    tags: changes.tags.length > 0 ? changes.tags : base.tags,
    effect: changes.effect ?? base.effect,
    // The text that was written for one effect would be untrue of another.
    text: { ...(changes.effect ? {} : base.text), ...changes.text },
    image: changes.image ?? base.image,
    letters: changes.letters ?? base.letters,
    cells: [...kept, ...changes.cells],
  };
}
