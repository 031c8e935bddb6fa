import type { Forecast } from "../events.types.ts";
import type { Definition, Effect } from "../rules/rules.ts";
import type { Standing } from "../rules/steps.ts";
import { wordPick } from "./bindings.ts";
import { wordCall } from "./calls.ts";
import { wordCondition } from "./conditions.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Clause, withoutMarks } from "./phrase.ts";
import { Scene } from "./scene.ts";
import { runsOf, standTogether, wordStanding } from "./standings.ts";
import { wordSteps } from "./steps.ts";

/** A definition's text, with its numbers marked: its keywords, what it does when played, then its standing rules. */
export function wordCard(lexicon: Lexicon, definition: Definition, forecast: readonly Forecast[]): string {
  const { language } = lexicon;
  const own = language.pick(definition.text);
  if (own !== undefined) return withoutMarks(own);
  const keywords = definition.keywords.map((id): Clause => {
    const [keyword, amount] = [lexicon.name("stat", id), definition.stats[id]];
    const counts = typeof amount === "number" && amount !== 1;
    return { text: counts ? language.say("card.keyword", { keyword, amount: language.number(amount) }) : keyword.text };
  });
  const effect = definition.effect ? wordEffect(new Scene(lexicon, forecast), definition.effect) : [];
  return paragraph(lexicon, [...keywords, ...effect, ...standingClauses(lexicon, definition.standings)]);
}

export function wordStandings(lexicon: Lexicon, standings: readonly Standing[]): string {
  return paragraph(lexicon, standingClauses(lexicon, standings));
}

function standingClauses(lexicon: Lexicon, standings: readonly Standing[]): Clause[] {
  return runsOf(standings, standTogether).map((run) => wordStanding(new Scene(lexicon), run));
}

function wordEffect(scene: Scene, { picks, needs, costs, routine }: Effect): Clause[] {
  const steps = scene.lexicon.body(routine);
  return [
    ...picks.flatMap((pick) => wordPick(scene, pick, steps)),
    ...needs.map(({ that }) => ({ text: scene.say("card.needs", { test: wordCondition(scene, that) }) })),
    ...costs.map((call) => ({ text: scene.say("card.costs", { step: wordCall(scene, call) }) })),
    ...wordSteps(scene, steps),
  ];
}

function paragraph({ language }: Lexicon, clauses: readonly Clause[]): string {
  return clauses
    .filter(({ text }) => text !== "")
    .map(({ text }) => language.sentence(text))
    .join(" ");
}
