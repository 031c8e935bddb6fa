// Finds the names in a `table:` section that the game does not declare.
import { unknownName } from "../problems.ts";
import type { Path } from "../read/locate.ts";
import { choicePlaces } from "../rules/choices.ts";
import type { Rules } from "../rules/rules.ts";
import { namesVerb, wordsOf } from "../rules/verb-names.ts";
import type { TableProblem } from "./table.types.ts";

/** The bots that every game has. `search` may be given its iterations, as in `search:1000`. */
const BUILT_IN_BOTS = ["random", "greedy", "search"];

const ids = (declared: readonly { readonly id: string }[]): string[] => declared.map(({ id }) => id);

/** By the sort of thing that a name stands for: those that it could be. */
const KNOWN = {
  action: ({ actions }) => ids(actions),
  bot: ({ bots }, name) => (/^search:[1-9]\d*$/.test(name) ? [name] : [...BUILT_IN_BOTS, ...ids(bots)]),
  card: ({ definitions }) => ids(definitions),
  choice: (rules) => [...choicePlaces(rules).keys()],
  kind: ({ kinds }) => ids(kinds),
  option: ({ about }) => ids(about.options),
  param: ({ params }) => Object.keys(params),
  scope: ({ scopes }) => ids(scopes),
  stat: ({ stats }) => ids(stats),
  "stat or param": ({ stats, params }) => [...ids(stats), ...Object.keys(params)],
  tag: ({ tags }) => ids(tags),
  verb: ({ verbs }, name) =>
    verbs.map(({ id }) => (namesVerb(name, id) ? name : wordsOf(id).split(" ", name.split(" ").length).join(" "))),
  zone: ({ zones }) => ids(zones),
} satisfies Record<string, (rules: Rules, name: string) => string[]>;

type Sort = keyof typeof KNOWN;

/** What the names in a part of the section stand for. */
interface Shape {
  /** Of a map's keys. */
  readonly keys?: Sort;
  /** Of every value of a map, or item of a list. */
  readonly each?: Sort | Shape;
  /** Of particular fields. A field holds one name, or a list of them. */
  readonly fields?: Fields;
}

type Fields = Readonly<Record<string, Sort | Shape>>;

const ZONE: Fields = {
  actions: "action",
  column: "stat",
  columns: "stat",
  count: "stat",
  current: "stat",
  drops: "action",
  exits: "stat",
  faceDown: "zone",
  gear: "zone",
  goal: "zone",
  items: "kind",
  length: "stat or param",
  minor: "tag",
  moves: "action",
  personal: "param",
  portrait: "zone",
  positions: "action",
  price: "stat",
  progress: "stat",
  purse: "stat",
  row: "stat",
  shows: "verb",
  visited: "stat",
};

const TABLE: Fields = {
  actions: { keys: "action", each: { fields: { price: "stat or param", purse: "stat" } } },
  bots: { each: "bot" },
  labelled: "kind",
  manual: "param",
  options: { keys: "option" },
  passing: { each: "action" },
  playingCards: { each: "stat" },
  results: { each: { fields: { zone: "zone", stat: "stat", scope: "scope" } } },
  scopes: { keys: "scope" },
  scoreboard: {
    fields: {
      factors: "stat",
      total: "stat",
      target: "stat or param",
      subject: "stat",
      level: "stat",
      counters: "stat",
    },
  },
  screens: { each: "scope" },
  sprites: { keys: "card" },
  standings: { fields: { columns: "stat", cards: "zone" } },
  stats: { keys: "stat", each: { fields: { max: "stat or param", less: "stat", pips: "stat" } } },
  summary: { each: "zone" },
  tags: { keys: "tag" },
  upgrading: "choice",
  verbs: { keys: "verb" },
  zones: { keys: "zone", each: { fields: ZONE } },
};

function* strays(rules: Rules, part: unknown, shape: Sort | Shape, path: Path): Generator<TableProblem> {
  if (typeof part === "string" && typeof shape === "string") {
    const known = KNOWN[shape](rules, part);
    if (!known.includes(part)) yield { path, message: unknownName(shape, part, known) };
  }
  if (typeof part !== "object" || part === null) return;
  const { keys, each, fields }: Shape = typeof shape === "string" ? { each: shape } : shape;
  for (const [key, value] of Object.entries(part)) {
    const inner = [...path, Array.isArray(part) ? Number(key) : key];
    const held = each ?? fields?.[key];
    if (keys) yield* strays(rules, key, keys, inner);
    if (held) yield* strays(rules, value, held, inner);
  }
}

export function checkNames(rules: Rules): TableProblem[] {
  return [...strays(rules, rules.about.table, { fields: TABLE }, [])];
}
