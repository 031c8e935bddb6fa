import { type ReactNode, useState } from "react";
import type { Deal } from "../../../lab/playtest/playtest.types.ts";
import { unautomated } from "../../../lang/rules/unautomated.ts";
import type { PanelProps } from "../context.ts";
import { botsOf } from "../playtest/bots.ts";
import { DealFields, settleDeal } from "../playtest/deal-fields.tsx";
import type { CheckedGame } from "../project/project.types.ts";
import { useSameRules } from "../same-rules.ts";
import { CardLinks } from "../ui/card-links.tsx";
import { Select } from "../ui/fields.tsx";
import { GameScope, StaleNotice, WithGame } from "../ui/game-scope.tsx";
import { Callout, Page } from "../ui/pieces.tsx";
import { Edits } from "./edits.tsx";
import { useFormats } from "./figures.ts";
import { Quick } from "./quick.tsx";
import { Report } from "./report.tsx";
import { useMeasureWords } from "./words.ts";
import "./charts.css";
import "./measure.css";

/** The command line's own seed. */
const FIRST_DEAL: Deal = { seed: "1", players: 0, params: {} };
const MOST_NAMED = 6;
const RUNS = [100, 1000, 10_000, 100_000, 1_000_000];

function Measure({ latest, active }: { readonly latest: CheckedGame } & PanelProps): ReactNode {
  const [words, { count }] = [useMeasureWords(), useFormats()];
  const game = useSameRules(latest);
  const { about, balance } = game.rules;
  const [deal, setDeal] = useState(FIRST_DEAL);
  const [wantedBot, setBot] = useState("");
  const [runs, setRuns] = useState(1000);
  const bots = botsOf(game.rules);
  const bot = bots.includes(wantedBot) ? wantedBot : balance.bot;
  const method = { deal, bot };
  const unplayable = unautomated(game.rules);
  const fields = (
    <>
      <Select label={words.bot} value={bot} options={bots.map((name) => [name, name])} onChange={setBot} />
      <Select label={words.matches} value={runs} options={RUNS.map((each) => [each, count(each)])} onChange={setRuns} />
      <DealFields about={about} deal={settleDeal(about, deal)} onChange={setDeal} />
    </>
  );
  return (
    <GameScope game={game}>
      <Page title={words.title} about={words.about} actions={fields}>
        <StaleNotice />
        {unplayable.length > 0 && (
          <Callout tone="warning">
            <p>{words.unplayable(unplayable.length)}</p>
            <CardLinks rules={game.rules} cards={unplayable} most={MOST_NAMED} />
          </Callout>
        )}
        <Edits game={game} method={method} runs={runs} active={active} />
        <Quick game={game} method={method} runs={runs} />
        <Report game={game} method={method} />
      </Page>
    </GameScope>
  );
}

export default function MeasurePanel({ active }: PanelProps): ReactNode {
  return <WithGame>{(game) => <Measure latest={game} active={active} />}</WithGame>;
}
