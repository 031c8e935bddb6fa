// The cards of a source, in the game's own columns, and what the game must declare to hold them.
import { ENGINE_KINDS } from "../check/glossary.ts";
import { errorAt, type Place, type Problem, startOf } from "../problems.ts";
import { idFromName } from "../read/ids.ts";
import { foldHeading } from "../read/sheets/headings.ts";
import type { Setting } from "./apply.ts";
import { type FlatCard, type FlatCell, flatten } from "./flat.ts";
import type { Match } from "./import.types.ts";
import { idCalled, NUMBER, type Target } from "./matching.ts";
import { rowsIn, type SourceTab } from "./source.ts";

export interface Incoming {
  readonly cards: readonly FlatCard[];
  readonly settings: readonly Setting[];
}

function withCell(card: FlatCard, column: string, text: string): FlatCard {
  const cell: FlatCell = { column, text, at: card.cells.get(column)?.at ?? card.at };
  return { ...card, cells: new Map(card.cells).set(column, cell) };
}

/** Finds the game's kind for a word, and in an open game declares those that it lacks. */
function kindFinder({ declared, open }: Target, fresh: Map<string, string>): (word: string) => string | undefined {
  const isCard = (id: string | undefined, depth = 0): boolean =>
    id === "card" ||
    (depth < declared.kinds.length && isCard(declared.kinds.find((kind) => kind.id === id)?.is?.text, depth + 1));
  const taken = [...ENGINE_KINDS, ...[declared.kinds, declared.zones, declared.stats].flat().map(({ id }) => id)];
  return (word) => {
    const known = idCalled(declared.kinds, word) ?? idCalled(declared.kinds, word.replace(/s$/i, ""));
    // "Counter" is a type of card in a sheet, but the exact id of a kind is what an export wrote.
    if (!open || (known !== undefined && (isCard(known) || known === word))) return known;
    const plain = idFromName(word);
    const id = taken.includes(plain) || !/^\p{L}/u.test(plain) ? `card_${plain}` : plain;
    if (!taken.includes(id) && !fresh.has(id)) fresh.set(id, word);
    return id;
  };
}

function statSettings({ declared }: Target, matches: readonly Match[], cards: readonly FlatCard[]): Setting[] {
  const fresh = matches.filter(({ as, column }) => as === "stat" && !idCalled(declared.stats, column));
  return fresh.flatMap(({ heading, column }): Setting[] => {
    const values = cards.map(({ cells }) => cells.get(column)?.text ?? "").filter((text) => NUMBER.test(text));
    const stat = {
      of: "card",
      name: heading,
      ...(values.some((value) => /^[-−]/.test(value)) && { signed: "true" }),
      ...(values.some((value) => /[.,]/.test(value)) && { decimal: "true" }),
    };
    const isCost = /^(cost|coste|costo|mana|mana_cost)$/.test(column);
    return [[["stats", column], stat], ...(isCost ? [[["table", "stats", column], { widget: "gem" }] as const] : [])];
  });
}

const rowOf = ({ file, line }: Place): string => `${file}, row ${line}`;

export function readIncoming(
  tabs: readonly SourceTab[],
  matches: readonly Match[],
  target: Target,
  problems: Problem[],
): Incoming {
  const columns = new Map(matches.map(({ heading, column }) => [foldHeading(heading), column]));
  const rules = { columns, languages: target.languages };
  const kinds = new Map<string, string>();
  const kindOf = kindFinder(target, kinds);
  const cards = tabs.flatMap((tab) => {
    const own = tab.columns.map(({ heading }) => ({ heading, column: columns.get(foldHeading(heading)) }));
    for (const [index, { heading, column }] of own.entries()) {
      const other = own.slice(0, index).find((each) => column && each.column?.toLowerCase() === column.toLowerCase());
      const message = `"${other?.heading}" and "${heading}" are both matched to "${column}"; match one to another column`;
      if (other) problems.push({ ...errorAt(startOf(tab.file), message), excerpt: "" });
    }
    return rowsIn(tab, rules, problems).map((row) => {
      const card = flatten(row, rules, undefined, problems);
      const written = card.cells.get("kind")?.text;
      // A tab for each type of card.
      const kind = written ? (kindOf(written) ?? written) : tabs.length > 1 && kindOf(tab.name);
      return kind ? withCell(card, "kind", kind) : card;
    });
  });

  // The engine and the modules have names of their own, which a card must not take over.
  const ownIds = new Set(target.cards.map(({ id }) => id));
  const lent = target.declared.definitions.filter(({ id }) => target.open && !ownIds.has(id)).map(({ id }) => id);
  const reserved = new Set([...ENGINE_KINDS, ...lent]);
  const seen = new Map<string, Place>();
  const distinct = cards.flatMap((card) => {
    const first = seen.get(card.id);
    seen.set(card.id, first ?? card.at);
    for (const { column, text, at } of card.cells.values())
      if (text === undefined)
        problems.push(errorAt(at, `no cell can hold this ${column}; list this file under "sheets"`));
    if (card.id === "") problems.push(errorAt(card.at, "this card has no id, and no name to make one from"));
    else if (first !== undefined)
      problems.push(
        errorAt(
          card.at,
          `two cards have the id "${card.id}": this one on row ${card.at.line}, and the one in ${rowOf(first)}`,
        ),
      );
    else if (!reserved.has(card.id) || card.cells.get("id")?.text) return [card];
    else return [{ ...withCell(card, "id", `${card.id}_card`), id: `${card.id}_card` }];
    return [];
  });

  const labelled = [...(target.declared.about.table.labelled ?? []), ...kinds.keys()];
  const settings: Setting[] = [
    ...[...kinds].map(([id, name]): Setting => [["kinds", id], { is: "card", name }]),
    ...statSettings(target, matches, distinct),
    ...(kinds.size > 0 ? [[["table", "labelled"], labelled] as const] : []),
  ];
  return { cards: distinct, settings };
}
