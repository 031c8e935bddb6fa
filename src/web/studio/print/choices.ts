// What the Print panel asks, and the options that it comes to.
import { createDeckRules } from "../../../lang/decks/index.ts";
import { unknownName } from "../../../lang/problems.ts";
import { idFromName } from "../../../lang/read/ids.ts";
import type { Rules } from "../../../lang/rules/rules.ts";
import type { PrintOptions } from "../../../print/job.ts";
import type { Selection } from "../../../print/selection.ts";

export interface Choices extends Pick<PrintOptions, "paper" | "bleed" | "backs" | "saveInk" | "changed"> {
  /** `cards`, `all`, `list`, `type ID` or `deck ID`. */
  readonly which: string;
  /** A deck list, or in a game with no decks, names. */
  readonly list: string;
  readonly oneEach: boolean;
  readonly language: string | undefined;
}

const LETTER_REGIONS = /-(US|CA|MX|CL|CO|VE|PH|PR|CR|GT)\b/;

export function firstChoices(locale: string): Choices {
  const paper = LETTER_REGIONS.test(locale) ? "letter" : "a4";
  return {
    paper,
    bleed: 0,
    backs: undefined,
    saveInk: false,
    changed: false,
    which: "cards",
    list: "",
    oneEach: false,
    language: undefined,
  };
}

function readNames({ definitions }: Rules, list: string): { selection: Selection; mistakes: string[] } {
  const ids = new Map(
    definitions.flatMap(({ id, look }) =>
      [id, ...Object.values(look.name).map(({ one }) => one)].map((name) => [idFromName(name), id] as const),
    ),
  );
  const names = list
    .split(/[\n,;]/)
    .map(idFromName)
    .filter(Boolean);
  const only = names.flatMap((name) => ids.get(name) ?? []);
  const mistakes = names.filter((name) => !ids.has(name)).map((name) => unknownName("card", name, ids.keys()));
  return { selection: only.length > 0 ? { only } : { deck: {} }, mistakes };
}

/** `mistakes` are those of a typed list. */
export function selectionOf(
  rules: Rules,
  { which, list }: Choices,
  language: string,
): { selection: Selection; mistakes: string[] } {
  const [sort, id = ""] = which.split(/ (.*)/);
  if (sort === "type") return { selection: { only: [id] }, mistakes: [] };
  if (sort !== "deck" && sort !== "list") return { selection: { all: sort === "all" }, mistakes: [] };
  const decks = createDeckRules(rules, rules.params);
  if (sort === "deck")
    return { selection: { deck: decks?.ready.find((deck) => deck.id === id)?.deck ?? {} }, mistakes: [] };
  if (decks === undefined) return readNames(rules, list);
  if (list.trim() === "") return { selection: { deck: {} }, mistakes: [] };
  const { deck, problems } = decks.read(list, language);
  return { selection: { deck }, mistakes: problems.map(({ message }) => message) };
}
