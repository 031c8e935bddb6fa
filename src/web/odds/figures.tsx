import { memo, type ReactNode } from "react";
import { OptionError } from "../../engine/index.ts";
import { sampleHands } from "../../lab/odds/dealing.ts";
import { decimal, type Fraction, formatChance } from "../../lab/odds/fractions.ts";
import { oddsOf, spreadOf } from "../../lab/odds/odds.ts";
import type { Odds, Question } from "../../lab/odds/odds.types.ts";
import { lotsOf } from "../../lab/odds/selectors.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { useSettings } from "../settings/settings.tsx";
import { Chart } from "./chart.tsx";
import type { Drawing } from "./controls.tsx";
import { cardsOf, copiesIn, type Group, needOf } from "./groups.ts";
import { useOddsWords } from "./words.ts";

const DEALS = 10_000;
const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** The controls allow no senseless question, so a refusal means that it is too large. */
function oddsIfCountable(question: Question): Odds | undefined {
  try {
    return oddsOf(question);
  } catch (error) {
    if (error instanceof OptionError) return undefined;
    throw error;
  }
}

function Summary({ odds }: { readonly odds: Odds }): ReactNode {
  const words = useOddsWords();
  const { language } = useSettings();
  const { chance, cycle, firstHit, dilution } = odds;
  const diluted = (name: string, other: Fraction): string[] => {
    const points = 100 * (decimal(other) - decimal(chance));
    const change = points.toLocaleString(language, { ...TWO_DECIMALS, signDisplay: "exceptZero" });
    return [name, formatChance(other, language), words.points(change)];
  };
  const facts = [
    [words.cycle, cycle === undefined ? words.never : words.onTurn(`${cycle}`)],
    ...(firstHit ? [[words.firstHit, words.onTurn(decimal(firstHit).toLocaleString(language, TWO_DECIMALS))]] : []),
    diluted(words.oneMiss, dilution.miss),
    ...dilution.hits.map((hit, index) => diluted(words.oneHit(index + 1), hit)),
  ];
  return (
    <div className="odds-box odds-summary">
      <output>
        <strong>{formatChance(chance, language)}</strong> {words.chance(odds.turn, odds.seen, odds.size)}
      </output>
      <dl>
        {facts.map(([name, value, change]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value} <small>{change}</small>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface HandsProps {
  readonly deck: Deck;
  readonly group: Group;
  readonly hand: number;
  readonly seed: string;
}

const OpeningHands = memo(function OpeningHands({ deck, group, hand, seed }: HandsProps): ReactNode {
  const words = useOddsWords();
  const { language } = useSettings();
  const cards = cardsOf(group);
  const { least, most } = needOf(group);
  const { mean, exactly } = spreadOf(copiesIn(deck, Object.keys(deck)), copiesIn(deck, cards), hand);
  const sampled = sampleHands(deck, cards, hand, DEALS, seed).map((count) => count / DEALS);
  return (
    <Chart
      title={words.openingHands(group.selections.map(({ name }) => name).join(", "))}
      note={words.mean(decimal(mean).toLocaleString(language, TWO_DECIMALS))}
      series={[words.exact, words.sampled(DEALS.toLocaleString(language))]}
      columns={exactly.map((chance, count) => {
        const value = sampled[count] ?? 0;
        return {
          label: `${count}`,
          spoken: words.inHand(`${count}`),
          marked: count >= least && count <= most,
          bars: [
            { value: decimal(chance), text: formatChance(chance, language) },
            { value, text: value.toLocaleString(language, { style: "percent", ...TWO_DECIMALS }) },
          ],
        };
      })}
    />
  );
});

interface FiguresProps {
  readonly deck: Deck;
  readonly groups: readonly Group[];
  readonly drawing: Drawing;
  readonly seed: string;
}

export const Figures = memo(function Figures({ deck, groups, drawing, seed }: FiguresProps): ReactNode {
  const words = useOddsWords();
  const { language } = useSettings();
  const odds = oddsIfCountable({ ...drawing, lots: lotsOf(deck, groups.map(cardsOf)), needs: groups.map(needOf) });
  return (
    <div className="odds-figures">
      {odds ? <Summary odds={odds} /> : <output className="odds-box">{words.tooMany}</output>}
      {groups
        .filter(({ selections }) => selections.length > 0)
        .map((group) => (
          <OpeningHands key={group.id} deck={deck} group={group} hand={drawing.hand} seed={seed} />
        ))}
      {odds && (
        <Chart
          title={words.byTurn}
          series={[words.exact]}
          top={1}
          columns={odds.turns.map(({ turn, chance }) => ({
            label: `${turn}`,
            spoken: words.onTurn(`${turn}`),
            marked: turn === odds.turn,
            bars: [{ value: decimal(chance), text: formatChance(chance, language) }],
          }))}
        />
      )}
    </div>
  );
});
