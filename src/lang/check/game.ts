// Checks a whole game, and puts its rules together.

import { checkBalance } from "../balance/check.ts";
import type { Declarations, MeasureDeclaration, Snippet, ZoneDeclaration } from "../declarations.ts";
import type { Problem } from "../problems.ts";
import type { Measure, Rules, Zone } from "../rules/rules.ts";
import type { Standing } from "../rules/steps.ts";
import { entityOf, NUMBER } from "../rules/types.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import { parseSteps } from "../syntax/parse.ts";
import { Context } from "./context.ts";
import { checkName, declareNames } from "./declare.ts";
import { checkDefinitions, warnOfStrayTags } from "./definitions.ts";
import { checkProbe, checkScriptSteps, type Extras } from "./extras.ts";
import { overlap } from "./fit.ts";
import { type Glossary, nameIn } from "./glossary.ts";
import { nameDefinitions } from "./rows.ts";
import { checkScript } from "./scripts.ts";
import { type Bearer, checkStandings } from "./standings.ts";
import { addRoutine } from "./steps.ts";
import { checkFormula, checkPure, checkValue } from "./values.ts";
import { checkVerb, declareAction } from "./verbs.ts";

function addOwnRoutine(glossary: Glossary, id: string, snippet: Snippet): string {
  const context = new Context(glossary);
  return addRoutine(context, id, context.begin("this", ["table"], snippet.lines[0]), snippet);
}

function checkRules(glossary: Glossary, bearer: Bearer, snippet: Snippet): Standing[] {
  return checkStandings(new Context(glossary), bearer, parseSteps(snippet, glossary.vocabulary, glossary.problems));
}

function checkPolicies(glossary: Glossary, zone: Zone, { at, exit, limit, full, empty }: ZoneDeclaration): Zone {
  const context = new Context(glossary);
  const inputs = context.begin("this", zone.kinds, at);
  const arriving = context.inner();
  const card = arriving.bind("card", entityOf(zone.holds), at);
  const exitZone = exit && glossary.zones.get(nameIn(exit));
  if (exit && exitZone && overlap(exitZone.kinds, ["table", ...glossary.actors]).length === 0) {
    throw mistake(exit.lines[0], "an exit must be a zone of a player or of the table");
  }
  if (full && !limit) throw mistake(full.lines[0], 'a zone with a "full" rule needs a "limit"');
  if (limit && ["players", "limbo", "pending"].includes(zone.id))
    throw mistake(limit.lines[0], `"${zone.id}" cannot have a limit`);
  return {
    ...zone,
    ...(exitZone && { exit: exitZone.id }),
    ...(limit && { limit: { inputs, body: checkPure(context, limit, NUMBER) } }),
    ...(full && { full: addRoutine(arriving, `full ${zone.id}`, [...inputs, card], full) }),
    ...(empty && { empty: addRoutine(context, `empty ${zone.id}`, inputs, empty) }),
  };
}

function declareWeights(glossary: Glossary, { weights }: Declarations): void {
  for (const { id, at, entries } of weights) {
    attempt(glossary.problems, () => {
      checkName(id, at);
      const pairs = entries.map(({ definition, weight }) => [glossary.definitions.get(nameIn(definition)).id, weight]);
      glossary.weights.add({ id, entries: Object.fromEntries(pairs) }, at);
    });
  }
}

export function checkGame(declarations: Declarations, extras: Extras): { rules: Rules; problems: Problem[] } {
  const glossary = declareNames(declarations);
  const { problems } = glossary;
  const { about, settings, checks, score, horizon } = declarations;
  const rows = nameDefinitions(glossary, declarations);
  declareWeights(glossary, declarations);
  const actions = glossary.actions.all.map((entry) => declareAction(glossary, entry)).map((finish) => finish());
  const zones = glossary.zones.all.map((zone) => {
    const declared = declarations.zones.find(({ id }) => id === zone.id);
    return (declared && attempt(problems, () => checkPolicies(glossary, zone, declared))) ?? zone;
  });
  const stats = glossary.stats.all.map((stat) => {
    const snippet = declarations.keywords.find(({ id }) => id === stat.id)?.rules;
    return snippet
      ? { ...stat, standings: checkRules(glossary, { kinds: stat.kinds, keyword: stat.id }, snippet) }
      : stat;
  });
  const extra = (extras.measures ?? []).map(
    (is, index): MeasureDeclaration => ({ id: `measure ${index + 1}`, at: is.lines[0], is, perTurn: false }),
  );
  const measures = [...declarations.measures, ...extra].flatMap(
    ({ id, at, is, perTurn, range, bot = "greedy" }): Measure[] => {
      const formula = checkFormula(glossary, is, NUMBER);
      return formula ? [{ ...formula, id, at, perTurn, bot, ...(range && { range }) }] : [];
    },
  );
  const scoring = score && checkFormula(glossary, score, NUMBER);
  const horizonScope = horizon && attempt(problems, () => glossary.scopes.get(nameIn(horizon)).id);
  const rules: Omit<Rules, "routines" | "tallies" | "bots" | "balance"> = {
    about,
    settings,
    params: Object.fromEntries(glossary.params.all.map(({ id, value }) => [id, value])),
    kinds: glossary.kinds.all,
    stats,
    zones,
    scopes: glossary.scopes.all,
    tags: glossary.tags.all,
    streams: glossary.streams.ids,
    verbs: glossary.verbs.all.map((entry) => checkVerb(glossary, entry)),
    values: glossary.values.all.flatMap((entry) => checkValue(glossary, entry) ?? []),
    actions,
    weights: Object.fromEntries(glossary.weights.all.map(({ id, entries }) => [id, entries])),
    definitions: checkDefinitions(glossary, rows, declarations.stats),
    standings: declarations.rules.flatMap((snippet) => checkRules(glossary, { kinds: ["table"] }, snippet)),
    flow: addOwnRoutine(glossary, "flow", declarations.flow),
    measures,
    wordLists: declarations.wordLists,
    scripts: [...extras.scripts, ...(extras.levers ?? [])].map((script, index) =>
      checkScriptSteps(glossary, `script ${index + 1}`, script, index >= extras.scripts.length),
    ),
    probes: extras.probes.flatMap((probe) => checkProbe(glossary, probe) ?? []),
    ...(checks && { checks: addOwnRoutine(glossary, "checks", checks) }),
    ...(scoring && { score: scoring }),
    ...(horizonScope && { horizon: horizonScope }),
  };
  const bots = declarations.bots.map((script) => checkScript(glossary, script));
  const [routines, tallies] = [[...glossary.routines], [...glossary.tallies.values()]];
  const balance = checkBalance(glossary, declarations.balance);
  warnOfStrayTags(glossary, rows, declarations);
  return { rules: { ...rules, bots, routines, tallies, balance }, problems };
}
