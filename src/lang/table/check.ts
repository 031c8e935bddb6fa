import type { Sources } from "../declarations.ts";
import { errorAt, type Place, type Problem, unknownName } from "../problems.ts";
import { isOwnModule } from "../read/paths.ts";
import { GAME_FILE } from "../read/source-text.ts";
import { child, itemsOf, pairsOf, type Tree } from "../read/tree.ts";
import { readYaml } from "../read/yaml/yaml.ts";
import type { Rules } from "../rules/rules.ts";
import { namesVerb, wordsOf } from "../rules/verb-names.ts";
import { checkFaces, type TableProblem } from "./face-check.ts";
import { checkRunLayout } from "./run-check.ts";

/** The bots that every game has. `search` may be given its iterations, as in `search:1000`. */
const BUILT_IN_BOTS = ["random", "greedy", "search"];

/** Finds the names in a game's `table:` section that its rules do not declare. */
function findStrays(rules: Rules): TableProblem[] {
  const { table } = rules.about;
  const ids = (declared: readonly { readonly id: string }[]): string[] => declared.map(({ id }) => id);
  const known = {
    zone: ids(rules.zones),
    stat: ids(rules.stats),
    scope: ids(rules.scopes),
    tag: ids(rules.tags),
    action: ids(rules.actions),
  };
  const numbers = [...known.stat, ...Object.keys(rules.params)];
  const problems: TableProblem[] = [];
  const expect = (what: string, name: string | undefined, names: string[], path: TableProblem["path"]): void => {
    if (name !== undefined && !names.includes(name)) problems.push({ path, message: unknownName(what, name, names) });
  };
  const expectVerb = (name: string | undefined, path: TableProblem["path"]): void => {
    if (name === undefined || rules.verbs.some(({ id }) => namesVerb(name, id))) return;
    const wordCount = name.split(" ").length;
    const openings = rules.verbs.map(({ id }) => wordsOf(id).split(" ").slice(0, wordCount).join(" "));
    expect("verb", name, openings, path);
  };

  for (const what of ["zone", "stat", "scope", "tag", "action"] as const) {
    const section = `${what}s` as const;
    for (const name of Object.keys(table[section] ?? {})) expect(what, name, known[what], [section, name]);
  }
  for (const [name, { max }] of Object.entries(table.stats ?? {})) {
    expect("stat or param", max, numbers, ["stats", name, "max"]);
  }
  for (const [name, { shows, length, progress }] of Object.entries(table.zones ?? {})) {
    expectVerb(shows, ["zones", name, "shows"]);
    expect("stat or param", length, numbers, ["zones", name, "length"]);
    expect("stat", progress, known.stat, ["zones", name, "progress"]);
  }
  for (const [name, { actions = [], moves, price, purse, columns = [] }] of Object.entries(table.zones ?? {})) {
    for (const [index, id] of actions.entries()) expect("action", id, known.action, ["zones", name, "actions", index]);
    for (const [index, id] of columns.entries()) expect("stat", id, known.stat, ["zones", name, "columns", index]);
    expect("action", moves, known.action, ["zones", name, "moves"]);
    expect("stat", price, known.stat, ["zones", name, "price"]);
    expect("stat", purse, known.stat, ["zones", name, "purse"]);
  }
  const { place: _, target, ...scored } = table.scoreboard ?? {};
  expect("stat or param", target, numbers, ["scoreboard", "target"]);
  for (const [section, fields] of Object.entries({ playingCards: table.playingCards ?? {}, scoreboard: scored })) {
    for (const [field, names] of Object.entries(fields)) {
      for (const name of [names ?? []].flat()) expect("stat", name, known.stat, [section, field]);
    }
  }
  for (const [name, { less, pips = [] }] of Object.entries(table.stats ?? {})) {
    expect("stat", less, known.stat, ["stats", name, "less"]);
    for (const pip of pips) expect("stat", pip, known.stat, ["stats", name, "pips"]);
  }
  for (const [name, { current, count, minor }] of Object.entries(table.zones ?? {})) {
    expect("stat", count, known.stat, ["zones", name, "count"]);
    expect("tag", minor, known.tag, ["zones", name, "minor"]);
    expect("stat", current, known.stat, ["zones", name, "current"]);
  }
  for (const stat of table.standings?.columns ?? []) expect("stat", stat, known.stat, ["standings", "columns"]);
  expect("zone", table.standings?.cards, known.zone, ["standings", "cards"]);
  for (const [name, { positions, portrait, gear = [] }] of Object.entries(table.zones ?? {})) {
    expect("action", positions, known.action, ["zones", name, "positions"]);
    expect("zone", portrait, known.zone, ["zones", name, "portrait"]);
    for (const [index, id] of gear.entries()) expect("zone", id, known.zone, ["zones", name, "gear", index]);
  }
  for (const [name, { drops = [], faceDown, personal }] of Object.entries(table.zones ?? {})) {
    for (const [index, id] of drops.entries()) expect("action", id, known.action, ["zones", name, "drops", index]);
    expect("zone", faceDown, known.zone, ["zones", name, "faceDown"]);
    expect("param", personal, Object.keys(rules.params), ["zones", name, "personal"]);
  }
  if (table.zones?.players?.widget === "compass" && rules.about.players.max > 4)
    problems.push({ path: ["zones", "players", "widget"], message: "a compass seats at most 4 players" });
  expect("param", table.manual, Object.keys(rules.params), ["manual"]);
  for (const [list, zones = []] of Object.entries(table.summary ?? {})) {
    for (const [index, id] of zones.entries()) expect("zone", id, known.zone, ["summary", list, index]);
  }
  for (const id of Object.keys(table.options ?? {})) expect("option", id, ids(rules.about.options), ["options", id]);
  for (const kind of table.labelled ?? []) expect("kind", kind, ids(rules.kinds), ["labelled"]);
  for (const [list, actions = []] of Object.entries(table.passing ?? {})) {
    for (const action of actions) expect("action", action, known.action, ["passing", list]);
  }
  for (const name of Object.keys(table.verbs ?? {})) expectVerb(name, ["verbs", name]);
  for (const [strength, name] of Object.entries(table.bots ?? {})) {
    if (/^search:[1-9]\d*$/.test(name ?? "")) continue;
    expect("bot", name, [...BUILT_IN_BOTS, ...ids(rules.bots)], ["bots", strength]);
  }
  table.results?.forEach((result, index) => {
    const given = (["zone", "stat", "scope"] as const).filter((what) => result[what] !== undefined);
    if (given.length !== 1) {
      problems.push({ path: ["results", index], message: "a result needs exactly one of zone, stat and scope" });
    }
    for (const what of given) expect(what, result[what], known[what], ["results", index, what]);
  });
  return problems;
}

/** As far along the path as the file goes. The last step of a path names a key, not its value. */
function placeOf(tree: Tree, [step, ...rest]: TableProblem["path"]): Place {
  const pair = pairsOf(tree).find(({ key }) => key.text === step);
  const inner = typeof step === "number" ? itemsOf(tree)[step] : pair?.value;
  if (inner === undefined) return tree.at;
  return rest.length > 0 ? placeOf(inner, rest) : (pair?.key.lines[0] ?? inner.at);
}

/** How many steps of the path the file has. */
function depthOf(tree: Tree | undefined, [step, ...rest]: TableProblem["path"]): number {
  const inner = typeof step === "number" ? itemsOf(tree)[step] : child(tree, step ?? "");
  return inner === undefined ? 0 : 1 + depthOf(inner, rest);
}

export function checkTable(rules: Rules, sources: Sources): Problem[] {
  const strays = [...findStrays(rules), ...checkFaces(rules), ...checkRunLayout(rules)];
  if (strays.length === 0) return [];
  const files = new Set([GAME_FILE, ...Object.keys(sources.files).filter(isOwnModule)]);
  const trees = [...files].flatMap((file) => readYaml(file, sources.files[file] ?? "", []) ?? []);
  return strays.flatMap(({ path, ...problem }) => {
    const whole = ["table", ...path];
    const [tree] = trees.toSorted((a, b) => depthOf(b, whole) - depthOf(a, whole));
    return tree ? [{ ...errorAt(placeOf(tree, whole), problem.message), ...problem }] : [];
  });
}
