import type { Snippet } from "../../lang/declarations.ts";
import { laterFormat } from "../../lang/formats.ts";
import { errorAt, GameError, type Problem } from "../../lang/problems.ts";
import { checkShape } from "../../lang/read/shape.ts";
import { child, itemsOf, numberOf, pairsOf, snippetOf, stringOf, type Tree } from "../../lang/read/tree.ts";
import { JOINED_TRAP } from "../../lang/read/yaml/traps.ts";
import { readYaml } from "../../lang/read/yaml/yaml.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { parseAction, parseAnswer, parseRefused } from "./parse-move.ts";
import { ENDINGS, type Instruction, type Scenario, type ScenarioFile, type ScenarioStep } from "./scenario.types.ts";
import { SCENARIO_FORMAT, scenarioFileSchema } from "./schema.ts";

const STEP_KEYS = ["given", "do", "choose", "expect", "refuse", "outcome"] as const;
const DEFAULT_SEED = "scenario";

interface Reading {
  readonly rules: Rules;
  readonly problems: Problem[];
  readonly scripts: Snippet[];
  readonly probes: Snippet[];
}

function seatOf(tree: Tree): number | undefined {
  const seat = numberOf(child(tree, "seat"));
  return seat === undefined ? undefined : seat - 1;
}

function readInstruction(reading: Reading, key: (typeof STEP_KEYS)[number], snippet: Snippet, step: Tree): Instruction {
  const { rules, problems, scripts, probes } = reading;
  const text = snippet.text.trim();
  const complain = (message: string): void => void problems.push(errorAt(snippet.lines[0], message));
  switch (key) {
    case "given":
      return { step: "given", index: scripts.push(snippet) - 1 };
    case "expect":
      return { step: "expect", index: probes.push(snippet) - 1 };
    case "do":
      return { step: "move", move: parseAction(text, rules, complain) };
    case "choose":
      return { step: "move", move: parseAnswer(text, rules, complain) };
    case "refuse":
      return { step: "refuse", move: parseRefused(text, rules, complain), because: stringOf(child(step, "because")) };
    case "outcome":
      return { step: "outcome", ending: ENDINGS.find((ending) => ending === text) ?? "none" };
  }
}

/** A list under one key stands for that many steps. */
function readSteps(reading: Reading, step: Tree): ScenarioStep[] {
  const { problems } = reading;
  const [key, ...others] = STEP_KEYS.filter((candidate) => child(step, candidate) !== undefined);
  if (key === undefined || others.length > 0) {
    problems.push(errorAt(step.at, `a step has exactly one of ${STEP_KEYS.join(", ")}; start each step with "- "`));
    return [];
  }
  if (key !== "refuse" && child(step, "because") !== undefined) {
    problems.push(errorAt(step.at, '"because" goes only with "refuse"'));
  }
  const items = itemsOf(child(step, key));
  if (items.length === 0) problems.push(errorAt(step.at, `"${key}" is empty`));
  return items.flatMap((item) => {
    const snippet = snippetOf(item);
    if (item.type === "scalar" && item.joined) problems.push(errorAt(item.at, JOINED_TRAP));
    if (snippet === undefined) return [];
    const instruction = readInstruction(reading, key, snippet, step);
    return [{ ...instruction, at: item.at, text: snippet.text.trim(), seat: seatOf(step) }];
  });
}

function readScenario(reading: Reading, tree: Tree): Scenario {
  const params = pairsOf(child(tree, "params")).map(({ key, value }) => [key.text, numberOf(value) ?? stringOf(value)]);
  return {
    name: stringOf(child(tree, "name")) ?? "",
    at: tree.at,
    options: {
      seed: stringOf(child(tree, "seed")) ?? DEFAULT_SEED,
      params: Object.fromEntries(params),
      players: numberOf(child(tree, "players")),
    },
    seat: seatOf(tree) ?? 0,
    steps: itemsOf(child(tree, "steps")).flatMap((step) => readSteps(reading, step)),
  };
}

function shapeProblems(tree: Tree, file: string): Problem[] {
  const later = laterFormat(numberOf(child(tree, "format")), SCENARIO_FORMAT);
  return later ? [errorAt(tree.at, later)] : checkShape(tree, scenarioFileSchema, file);
}

/** Throws `GameError` for mistakes. Its scripts and probes are checked later, with the game. */
export function readScenarioFile(file: string, text: string, rules: Rules): ScenarioFile {
  const reading: Reading = { rules, problems: [], scripts: [], probes: [] };
  const { problems, scripts, probes } = reading;
  const tree = readYaml(file, text, problems);
  if (tree !== undefined) problems.push(...shapeProblems(tree, file));
  // A warning stops it too: a condition that a "#" has cut short could pass for the wrong reason.
  if (problems.length > 0) throw new GameError(problems);
  const scenarios = itemsOf(child(tree, "scenarios")).map((scenario) => readScenario(reading, scenario));
  if (problems.length > 0) throw new GameError(problems);
  return { scenarios, scripts, probes };
}
