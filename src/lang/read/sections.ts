// The sections of game.yaml that are maps by id, merged over all the files that have them.

import type {
  ActionDeclaration,
  Declarations,
  MeasureDeclaration,
  NameDeclaration,
  NeedDeclaration,
  Snippet,
  StatDeclaration,
  VerbDeclaration,
  ZoneDeclaration,
} from "../declarations.ts";
import { figureOf, LIMITS } from "../limits.ts";
import { errorAt, passLimit } from "../problems.ts";
import { nounFromId, textFromPattern, titleFromId } from "../wording/stand-ins.ts";
import { Entry, ruleOf } from "./entry.ts";
import { itemsOf, namesOf, numberOf, type Pair, pairsOf, scalarOf, snippetAt, type Tree } from "./tree.ts";

type Sections = Omit<Declarations, "about" | "settings" | "definitions" | "flow" | "bots" | "balance" | "wordLists">;

const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const AUDIENCES = ["all", "controller", "none"] as const;

export function readSections(game: Entry): Sections {
  const named = (key: string): Entry[] => entriesOf(game, key).filter(hasGoodName);
  const streams = game.all("streams").flatMap(({ tree }) => namesOf(tree));
  const firstByName = new Map(streams.toReversed().map((stream) => [stream.text, stream]));
  return {
    params: named("params").map((entry) => ({ ...declared(entry), value: numberOf(entry.layers.at(-1)?.tree) ?? 0 })),
    kinds: named("kinds").map((entry) => ({ ...withLook(entry), is: entry.rule("is"), acts: entry.flag("acts") })),
    stats: named("stats").map(readStat),
    zones: named("zones").map(readZone),
    scopes: named("scopes").map(withLook),
    tags: entriesOf(game, "tags").map(withLook),
    streams: streams.filter((stream) => firstByName.get(stream.text) === stream),
    keywords: named("keywords").map((entry) => ({
      ...withLook(entry),
      of: entry.names("of"),
      rules: entry.rule("rules"),
    })),
    verbs: entriesOf(game, "verbs", barePattern).map(readVerb),
    values: entriesOf(game, "values", (id) => id.split(/\s/, 1).join("")).flatMap((entry) =>
      withExpression(entry, (full, is) => ({
        ...declared(full),
        is,
        text: full.text("text"),
        name: full.noun("name"),
      })),
    ),
    actions: named("actions").map(readAction),
    weights: named("weights").map((entry) => ({ ...declared(entry), entries: readWeights(entry) })),
    rules: game.all("rules").flatMap(({ tree }) => ruleOf(tree, game.context) ?? []),
    checks: game.rule("checks"),
    score: game.rule("score"),
    horizon: game.rule("horizon"),
    measures: entriesOf(game, "measures").flatMap((entry) => withExpression(entry, readMeasure)),
  };
}

/** `deal {amount} to {victim as fighter}` is the same verb as `deal {amount} to {victim}`. */
function barePattern(pattern: string): string {
  return pattern.replace(/\{\s*([^\s{}]+)(\s+as\s[^{}]*)?\s*\}/g, "{$1}").replace(/\s+/g, " ");
}

function entriesOf(game: Entry, section: string, identify = (id: string): string => id): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { tree, language } of game.all(section)) {
    const lines = new Map<string, number>();
    for (const { key, value } of tree.type === "list" ? namesOf(tree).map(bareEntry) : pairsOf(tree)) {
      const identity = identify(key.text);
      const [at] = key.lines;
      const line = lines.get(identity);
      if (line !== undefined)
        game.context.problems.push(errorAt(at, `"${identity}" is already declared on line ${line}`));
      lines.set(identity, at.line);
      const earlier = entries.get(identity);
      if (!earlier && entries.size >= LIMITS.sectionEntries)
        passLimit(errorAt(at, `"${section}" has at most ${figureOf("sectionEntries")} entries`));
      // An override need not repeat the types of the slots.
      const typed = earlier && earlier.id !== key.text && barePattern(earlier.id) === key.text ? earlier : undefined;
      const layers = [...(earlier?.layers ?? []), { tree: value, language }];
      entries.set(identity, new Entry(typed?.id ?? key.text, typed?.at ?? at, layers, game.context));
    }
  }
  return [...entries.values()];
}

function bareEntry(key: Snippet): Pair {
  return { key, value: scalarOf(snippetAt(key.lines[0], "")) };
}

function hasGoodName({ id, at, context }: Entry): boolean {
  if (NAME.test(id)) return true;
  context.problems.push(
    errorAt(at, `rules cannot name "${id}": use one word of letters, digits and "_" that starts with a letter`),
  );
  return false;
}

function declared({ id, at }: Entry): Pick<Entry, "id" | "at"> {
  return { id, at };
}

function withLook(entry: Entry): NameDeclaration {
  return { ...declared(entry), look: entry.look(nounFromId(entry.id, entry.context.translations.languages[0])) };
}

/** Reads a bare scalar as a map with that one field. */
function spelledOut(tree: Tree, key: string): Tree {
  if (tree.type !== "scalar" || tree.value === null) return tree;
  return { type: "map", at: tree.at, pairs: [{ key: snippetAt(tree.at, key), value: tree }] };
}

function withExpression<Result>(entry: Entry, read: (full: Entry, is: Snippet) => Result): Result[] {
  const layers = entry.layers.map((layer) => ({ ...layer, tree: spelledOut(layer.tree, "is") }));
  const full = new Entry(entry.id, entry.at, layers, entry.context);
  const is = full.rule("is");
  if (is !== undefined) return [read(full, is)];
  entry.context.problems.push(errorAt(entry.at, `"${entry.id}" needs an expression, by itself or under "is"`));
  return [];
}

function readStat(entry: Entry): StatDeclaration {
  return {
    ...withLook(entry),
    of: entry.names("of"),
    holds: entry.rule("holds"),
    default: entry.rule("default"),
    signed: entry.flag("signed"),
    decimal: entry.flag("decimal"),
    kept: entry.flag("kept"),
  };
}

function readZone(entry: Entry): ZoneDeclaration {
  const seen = entry.oneOf("seen", AUDIENCES) ?? "all";
  return {
    ...withLook(entry),
    of: entry.names("of"),
    holds: entry.names("holds"),
    seen,
    contents: entry.oneOf("contents", AUDIENCES) ?? seen,
    pile: entry.flag("pile"),
    active: entry.flag("active"),
    keeps: entry.flag("keeps"),
    stream: entry.rule("stream"),
    exit: entry.rule("exit"),
    limit: entry.rule("limit"),
    full: entry.rule("full"),
    empty: entry.rule("empty"),
  };
}

function readNeeds(entry: Entry): NeedDeclaration[] {
  const layer = entry.all("needs").at(-1);
  if (layer === undefined) return [];
  return itemsOf(layer.tree).flatMap((item) => {
    const need = new Entry(entry.id, item.at, [{ ...layer, tree: spelledOut(item, "that") }], entry.context);
    const that = need.rule("that");
    return that === undefined ? [] : [{ that, reason: need.text("reason") }];
  });
}

function readVerb(entry: Entry): VerbDeclaration {
  const usual = pairsOf(entry.get("usual")).flatMap(({ key, value }): [string, Snippet][] => {
    const argument = ruleOf(value, entry.context);
    return argument === undefined ? [] : [[key.text, argument]];
  });
  return {
    ...declared(entry),
    look: {
      text: entry.text("text", textFromPattern(barePattern(entry.id))),
      when: entry.text("when"),
      moment: entry.text("moment"),
      about: entry.text("about"),
      log: entry.text("log"),
      show: entry.oneOf("show", ["silent", "animated", "popup"]) ?? "animated",
      icon: entry.string("icon"),
    },
    usual: Object.fromEntries(usual),
    needs: readNeeds(entry),
    does: entry.rule("does"),
    affects: entry.rule("affects"),
    whole: entry.flag("whole"),
    triggers: entry.oneOf("triggers", ["now", "later"]) ?? "later",
  };
}

function readAction(entry: Entry): ActionDeclaration {
  const key = entry.string("key");
  if (key !== undefined && [...key].length !== 1) {
    entry.context.problems.push(errorAt(entry.get("key")?.at ?? entry.at, `"key" must be one character, not "${key}"`));
  }
  return {
    ...declared(entry),
    look: entry.look(titleFromId(entry.id)),
    with: entry.rule("with"),
    plays: entry.rule("plays"),
    uses: entry.rule("uses"),
    passes: entry.flag("passes"),
    needs: readNeeds(entry),
    cost: entry.rule("cost"),
    does: entry.rule("does"),
    key,
  };
}

function readWeights(entry: Entry): { definition: Snippet; weight: number }[] {
  const pairs = new Map(entry.layers.flatMap(({ tree }) => pairsOf(tree)).map((pair) => [pair.key.text, pair]));
  return [...pairs.values()].map(({ key, value }) => ({ definition: key, weight: numberOf(value) ?? 0 }));
}

function readMeasure(entry: Entry, is: Snippet): MeasureDeclaration {
  const range = readRange(entry, "range");
  return { ...declared(entry), is, perTurn: entry.string("per") === "turn", range, bot: entry.string("bot") };
}

/** `[low, high]`, or one number for both. */
export function readRange(entry: Entry, key: string): [number, number] | undefined {
  const [low, high = low] = itemsOf(entry.get(key)).map(numberOf);
  if (low === undefined || high === undefined) return undefined;
  if (low > high)
    entry.context.problems.push(errorAt(entry.get(key)?.at ?? entry.at, `"${key}" must give the lower number first`));
  return [low, high];
}
