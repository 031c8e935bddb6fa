// A playtest as a scenario file.
import { Document } from "yaml";
import { overviewOf } from "../../engine/inspection/overview.ts";
import type { Snippet, Sources } from "../../lang/declarations.ts";
import { readRules } from "../../lang/index.ts";
import { runScenarioFile } from "../scenarios/run.ts";
import { SCENARIO_FORMAT } from "../scenarios/schema.ts";
import { endingFor } from "../scenarios/steps.ts";
import type { Course } from "./course.ts";
import { conditionsOf, type Facts, factsOf } from "./facts.ts";
import type { Deal, Step } from "./playtest.types.ts";

/** The moves before these only lead to the position. To check them all would bury what the scenario is about. */
const MOVES_CHECKED = 12;

/** A game may give one word so many meanings that a condition cannot name a stat. Such a condition is left out. */
function unreadable(sources: Sources, conditions: readonly string[]): Set<string> {
  const probes = conditions.map((text, line): Snippet => ({ text, lines: [{ file: "<expect>", line, column: 1 }] }));
  const { problems } = readRules(sources, { scripts: [], probes });
  return new Set(problems.flatMap(({ file, line }) => (file === "<expect>" ? (conditions[line] ?? []) : [])));
}

/** By position: what is expected after each of the last moves, and in full after the last step. */
function expectationsIn(course: Course, steps: readonly Step[]): Map<number, string[]> {
  const { rules, sources } = course.edition.game;
  const factsAt = (position: number): Facts => factsOf(rules, overviewOf(course.at(position)));
  const lastMove = steps.findLastIndex(({ type }) => type !== "given");
  const set = steps.findLastIndex(({ type }, index) => type === "given" && index < lastMove) + 1;
  const from = Math.max(0, Math.min(Math.max(set, steps.length - MOVES_CHECKED), steps.length - 1));
  const expected = new Map<number, string[]>();
  let before = factsAt(from);
  for (let position = Math.min(from + 1, steps.length); position <= steps.length; position++) {
    const after = factsAt(position);
    expected.set(position, conditionsOf(before, after, position === steps.length));
    before = after;
  }
  const dropped = unreadable(sources, [...new Set([...expected.values()].flat())]);
  return new Map([...expected].map(([position, all]) => [position, all.filter((each) => !dropped.has(each))]));
}

/** Throws, with the failure, if the scenario would not pass: as where a rule had to be stopped. */
export function writeScenario(
  course: Course,
  { seed, players, params }: Deal,
  steps: readonly Step[],
  { file, name }: { readonly file: string; readonly name: string },
): string {
  const { game } = course.edition;
  const expected = expectationsIn(course, steps);
  const expectAt = (position: number): object[] => {
    const conditions = expected.get(position) ?? [];
    return conditions.length === 0 ? [] : [{ expect: conditions }];
  };
  const written = steps.flatMap(({ type, text, seat }, index) => [
    { [type]: text, ...(seat > 0 && { seat: seat + 1 }) },
    ...expectAt(index + 1),
  ]);
  const scenario = {
    name,
    seed,
    ...(game.rules.about.players.max > 1 && { players }),
    ...(Object.keys(params).length > 0 && { params }),
    steps: [...expectAt(0), ...written, { outcome: endingFor(course.at(steps.length).outcome, 0) }],
  };
  const text = new Document({ format: SCENARIO_FORMAT, scenarios: [scenario] }).toString({ lineWidth: 0 });
  const failure = runScenarioFile(game, file, text).find(({ passed }) => !passed);
  if (failure) throw new Error(failure.detail);
  return text;
}
