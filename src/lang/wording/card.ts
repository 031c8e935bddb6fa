import type { Forecast } from "../events.types.ts";
import type { Definition, Effect } from "../rules/rules.ts";
import type { Standing } from "../rules/steps.ts";
import { wordPick } from "./bindings.ts";
import { wordCall } from "./calls.ts";
import { wordCondition } from "./conditions.ts";
import type { Lexicon } from "./lexicon.ts";
import { byId } from "./lexicon.ts";
import { type Clause, capitalised, withoutMarks } from "./phrase.ts";
import { Scene } from "./scene.ts";
import { runsOf, standTogether, wordStanding } from "./standings.ts";
import { wordSteps } from "./steps.ts";

/** A definition's text, with its numbers marked: its keywords, what it does when played, then its standing rules. */
export function wordCard(lexicon: Lexicon, definition: Definition, forecast: readonly Forecast[]): string {
  const { language } = lexicon;
  const own = language.pick(definition.text);
  if (own !== undefined) return withoutMarks(own);
  const { keywords, closing = [] } = definition;
  const wordKeyword = (id: string): Clause => {
    const [keyword, amount] = [lexicon.name("stat", id), definition.stats[id]];
    const counts = typeof amount === "number" && (amount !== 1 || lexicon.isCounted(id));
    return { text: counts ? language.say("card.keyword", { keyword, amount: language.number(amount) }) : keyword.text };
  };
  const effect = paragraph(
    lexicon,
    definition.effect ? wordEffect(new Scene(lexicon, forecast), definition.effect) : [],
  );
  const lineage = byId(lexicon.rules.kinds, definition.kind)?.lineage ?? [];
  const lead = lineage.map((kind) => language.extra(`effect.${kind}`)).find((phrase) => phrase !== undefined);
  return [
    paragraph(lexicon, keywords.filter((id) => !closing.includes(id)).map(wordKeyword)),
    effect && lead ? language.template(lead).format({ effect }) : effect,
    paragraph(lexicon, closing.map(wordKeyword)),
    wordStandings(lexicon, definition.standings),
    ...definition.abilities.map((ability) => wordAbility(lexicon, ability)),
  ]
    .filter((text) => text !== "")
    .join(" ");
}

/** Its costs come first, as a price. */
export function wordAbility(lexicon: Lexicon, { picks, needs, costs, routine }: Effect): string {
  const { language } = lexicon;
  const scene = new Scene(lexicon);
  const steps = lexicon.body(routine);
  const picking = picks.flatMap((pick) => wordPick(scene, pick, steps));
  const price = costs.map((call) => wordCall(scene, call));
  const effect = paragraph(lexicon, [
    ...picking,
    ...wordSteps(scene, steps),
    ...needs.map(({ that }) => ({ text: scene.say("card.useNeeds", { test: wordCondition(scene, that) }) })),
  ]);
  const paid = capitalised(language.tidy(price.join(", ")));
  return scene.say("card.ability", { effect: paid ? scene.say("card.price", { costs: paid, effect }) : effect });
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
