// Fills the glossary from a game's declarations, and adds what every game has.

import type { Declarations, KindDeclaration, Snippet } from "../declarations.ts";
import { LETTER_STAT } from "../letters.ts";
import { type Place, warningAt } from "../problems.ts";
import { cardUnlocks, paramOf } from "../profile/locks.ts";
import { LINKS } from "../rules/expressions.ts";
import type { Zone } from "../rules/rules.ts";
import { entityOf, listOf, NUMBER } from "../rules/types.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import { IDENTIFIER, readPattern, type Slot } from "../syntax/patterns.ts";
import { CONTROL_WORDS } from "../syntax/statements.ts";
import { JOINING_WORDS } from "../syntax/terms.ts";
import { ENGINE_KINDS, Glossary, NO_LOOK, nameIn, type TypedSlot } from "./glossary.ts";

export const CONTEXT_NAMES = ["this", "you", "source", "actor", "it"];
const RESERVED = [...JOINING_WORDS, ...CONTEXT_NAMES, "not", "no", "any", "if", "none", "true", "false", "random"];
const PROPERTIES: readonly string[] = [
  ...LINKS,
  "count",
  "first",
  "last",
  "top",
  "bottom",
  "sum",
  "position",
  "zone",
  "definition",
];

/** The stream of any random step that names none. */
export const DEFAULT_STREAM = "chance";

export function checkName(id: string, at: Place, alsoTaken: readonly string[] = []): void {
  if (!IDENTIFIER.test(id))
    throw mistake(at, `"${id}" cannot be a name; use letters, digits and _, starting with a letter`);
  const key = id.toLowerCase();
  if (RESERVED.includes(key) || alsoTaken.includes(key) || id === "__proto__") {
    throw mistake(at, `"${id}" is a word of the rules language; pick another name`);
  }
}

function declareEach<Entry extends { id: string; at: Place }>(
  glossary: Glossary,
  entries: readonly Entry[],
  declare: (entry: Entry) => void,
): void {
  for (const entry of entries) {
    attempt(glossary.problems, () => {
      checkName(entry.id, entry.at);
      declare(entry);
    });
  }
}

function declareKinds(glossary: Glossary, declared: readonly KindDeclaration[], at: Place): void {
  const builtIn = ENGINE_KINDS.filter((id) => !declared.some((kind) => kind.id === id));
  const all: KindDeclaration[] = [...builtIn.map((id) => ({ id, at, look: NO_LOOK, acts: false })), ...declared];
  declareEach(glossary, all, ({ id, look, at }) => glossary.kinds.add({ id, look, lineage: [id], acts: false }, at));
  for (const kind of all.filter(({ id }) => glossary.kinds.find(id))) {
    const line = [kind];
    attempt(glossary.problems, () => {
      for (let parent = kind.is; parent; parent = line.at(-1)?.is) {
        const { id } = glossary.kinds.get(nameIn(parent));
        if (line.some((seen) => seen.id === id)) throw mistake(parent.lines[0], `the kind "${id}" extends itself`);
        line.push(...all.filter((other) => other.id === id));
      }
    });
    const acts = line.some((member) => member.acts || member.id === "player");
    glossary.kinds.put({ id: kind.id, look: kind.look, lineage: line.map(({ id }) => id), acts });
  }
}

function families(glossary: Glossary, names: readonly Snippet[], otherwise: readonly string[]): readonly string[] {
  if (names.length === 0) return otherwise;
  const kinds = names.flatMap(
    (name) => attempt(glossary.problems, () => glossary.family(nameIn(name))) ?? glossary.kinds.ids,
  );
  return [...new Set(kinds)];
}

function declareStats(glossary: Glossary, { stats, keywords, flow, definitions }: Declarations): void {
  const plain = { signed: false, decimal: false, kept: false };
  glossary.stats.add({ ...plain, id: "paid", look: NO_LOOK, kinds: ["play"], kept: true }, flow.lines[0]);
  if (glossary.spells) {
    const tiles = definitions.flatMap(
      ({ letters, kind }) => (letters && glossary.kinds.find(kind?.text.trim() ?? "card")?.id) || [],
    );
    const look = { name: { en: { one: "letter" }, es: { one: "letra" } }, about: {} };
    glossary.stats.add({ ...plain, id: LETTER_STAT, look, kinds: [...new Set(tiles)] }, flow.lines[0]);
  }
  declareEach(glossary, stats, ({ id, at, look, of, holds, signed, decimal, kept }) => {
    checkName(id, at, PROPERTIES);
    const pointer = holds ? { holds: families(glossary, [holds], []) } : {};
    const kinds = families(glossary, of, ["table"]);
    glossary.stats.add({ id, look, kinds, signed, decimal, kept, ...pointer }, at);
    if (kinds.includes("table") && glossary.params.find(id))
      glossary.problems.push(warningAt(at, `"${id}" alone reads the param of that name, not this stat; rename one`));
  });
  const bearers = glossary.kinds.ids.filter((id) => id !== "play" && id !== "table");
  declareEach(glossary, keywords, ({ id, at, look, of }) => {
    checkName(id, at, PROPERTIES);
    glossary.stats.add({ ...plain, id, look, kinds: families(glossary, of, bearers), standings: [] }, at);
  });
}

function declareZones(glossary: Glossary, { zones }: Declarations): void {
  const anything = glossary.kinds.ids.filter((id) => id !== "table" && id !== "player");
  const shared = {
    look: NO_LOOK,
    kinds: ["table"],
    seen: "all",
    contents: "all",
    pile: true,
    stream: DEFAULT_STREAM,
  } as const;
  const builtIn: Zone[] = [
    { ...shared, id: "players", holds: ["player"], active: true, keeps: true },
    { ...shared, id: "limbo", holds: anything.filter((id) => id !== "play"), active: false, keeps: true },
    { ...shared, id: "pending", holds: ["play"], active: false, keeps: true },
  ];
  for (const zone of builtIn) glossary.zones.put(zone);
  declareEach(glossary, zones, ({ id, at, look, of, holds, seen, contents, pile, active, keeps, stream }) => {
    checkName(id, at, PROPERTIES);
    const own = builtIn.find((zone) => zone.id === id);
    if (own) return glossary.zones.put({ ...own, look });
    const kinds = families(glossary, of, ["table"]);
    const named = stream && attempt(glossary.problems, () => glossary.streams.get(nameIn(stream)).id);
    const held = families(glossary, holds, anything).filter((kind) => anything.includes(kind));
    glossary.zones.add(
      { id, look, kinds, holds: held, seen, contents, pile, active, keeps, stream: named ?? DEFAULT_STREAM },
      at,
    );
  });
}

function typeSlot(glossary: Glossary, { name, type }: Slot, at: Place): TypedSlot {
  checkName(name, at);
  const [word = glossary.kinds.find(name) ? name : "number", form, extra] = type;
  if (form === undefined && (word === "number" || word === "decimal"))
    return { name, type: NUMBER, decimal: word === "decimal" };
  if (form === undefined && word === "zone")
    return { name, type: { is: "zone", zones: glossary.zones.ids }, decimal: false };
  if (form === undefined && word === "cost") return { name, type: { is: "cost" }, decimal: false };
  const kinds = word === "entity" ? glossary.kinds.ids : glossary.family({ text: word, at });
  if (form === undefined) return { name, type: entityOf(kinds), decimal: false };
  if (form === "definition" && !extra) return { name, type: { is: "definition", kinds }, decimal: false };
  if (form === "list" && !extra) return { name, type: listOf(entityOf(kinds)), decimal: false };
  throw mistake(at, `after "${word}" in the slot {${name}}, write "list", "definition" or nothing`);
}

function declarePatterns(glossary: Glossary, { verbs, values }: Declarations): void {
  for (const declaration of verbs) {
    attempt(glossary.problems, () => {
      const { at } = declaration;
      const pattern = readPattern(declaration.id, at);
      if (CONTROL_WORDS.includes(pattern.first)) throw mistake(at, `a verb cannot start with "${pattern.first}"`);
      glossary.verbs.add(
        { id: pattern.id, slots: pattern.slots.map((slot) => typeSlot(glossary, slot, at)), declaration },
        at,
      );
      glossary.patterns.set(pattern.first, [...(glossary.patterns.get(pattern.first) ?? []), pattern]);
    });
  }
  for (const declaration of values) {
    attempt(glossary.problems, () => {
      const { at } = declaration;
      const { parts, slots } = readPattern(declaration.id, at);
      const [id = ""] = declaration.id.trim().split(/[\s(]/);
      checkName(id, at, PROPERTIES);
      if (parts.length !== slots.length && !(parts[0] === "of" && parts.length === 2)) {
        throw mistake(at, `write a value as "${id}", "${id} of {slot}" or "${id}({slot}, {slot})"`);
      }
      const typed = slots.map((slot) => typeSlot(glossary, slot, at));
      glossary.values.add({ id, slots: typed, declaration, state: "unchecked" }, at);
    });
  }
}

export function declareNames(declarations: Declarations): Glossary {
  const glossary = new Glossary();
  glossary.spells = declarations.wordLists.length > 0;
  const { params, kinds, scopes, tags, streams, actions, flow } = declarations;
  declareEach(glossary, params, ({ id, value, at }) => glossary.params.add({ id, value }, at));
  declareEach(glossary, declarations.about.options, (option) =>
    glossary.params.add({ id: option.id, value: option.default, option }, option.at),
  );
  declareEach(glossary, cardUnlocks(declarations.about.profile), (unlock) =>
    glossary.params.add({ id: paramOf(unlock), value: 1 }, unlock.at),
  );
  declareEach(glossary, scopes, ({ id, look, at }) => glossary.scopes.add({ id, look }, at));
  declareEach(glossary, tags, ({ id, look, at }) => glossary.tags.add({ id, look }, at));
  glossary.streams.put({ id: DEFAULT_STREAM });
  const named = streams.map(nameIn).map(({ text, at }) => ({ id: text, at }));
  declareEach(glossary, named, ({ id }) => glossary.streams.put({ id }));
  declareKinds(glossary, kinds, flow.lines[0]);
  declareStats(glossary, declarations);
  declareZones(glossary, declarations);
  declarePatterns(glossary, declarations);
  declareEach(glossary, actions, (action) =>
    glossary.actions.add({ id: action.id, declaration: action, picks: [] }, action.at),
  );
  return glossary;
}
