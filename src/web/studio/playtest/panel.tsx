import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Deal } from "../../../lab/playtest/playtest.types.ts";
import { freshSeed } from "../../match/seeds.ts";
import { useWords } from "../../settings/settings.tsx";
import { type PanelProps, useProject } from "../context.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { useSameRules } from "../same-rules.ts";
import { Select, Toggle } from "../ui/fields.tsx";
import { GameScope, StaleNotice, WithGame } from "../ui/game-scope.tsx";
import { Button, Callout } from "../ui/pieces.tsx";
import { botsOf } from "./bots.ts";
import { DealFields, settleDeal } from "./deal-fields.tsx";
import { keep, readKept } from "./kept.ts";
import { Session } from "./session.ts";
import { Stage } from "./stage.tsx";
import { Tools } from "./tools.tsx";
import { Transport } from "./transport.tsx";
import { usePlaytestWords } from "./words.ts";
import "./playtest.css";
import "./log.css";
import "./position.css";

const FIRST_DEAL: Deal = { seed: "playtest", players: 0, params: {} };

function Playtest({ latest, active }: { readonly latest: CheckedGame } & PanelProps): ReactNode {
  const [words, { seat: seatName }] = [usePlaytestWords(), useWords()];
  const game = useSameRules(latest);
  const { id } = useProject();
  const [kept] = useState(() => readKept(id));
  const [session] = useState(() => new Session(kept));
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  const { shown, busy, botPlaying, failure } = state;
  const [deal, setDeal] = useState<Deal>(kept?.deal ?? FIRST_DEAL);
  const [draft, setDraft] = useState(deal);
  // A table that is played by hand has no rules for a bot to follow.
  const hasBots = game.rules.about.table.manual === undefined;
  const [wantedSeat, setSeat] = useState<number | undefined>(hasBots ? 0 : undefined);
  const [unveiled, setUnveiled] = useState(false);
  const [botsAnswer, setBotsAnswer] = useState(true);
  const [wantedBot, setBot] = useState("");
  const bots = botsOf((shown?.game ?? game).rules);
  const bot = bots.includes(wantedBot) ? wantedBot : game.rules.balance.bot;
  const players = shown?.scene.overview.zones.players ?? [];
  const seat = wantedSeat !== undefined && wantedSeat >= players.length ? 0 : wantedSeat;
  const opened = useRef<{ game: CheckedGame; deal: Deal }>(undefined);

  useEffect(() => () => session.stop(), [session]);
  useEffect(() => shown && keep(id, shown), [id, shown]);
  useEffect(() => session.look({ seat, unveiled }), [session, seat, unveiled]);
  useEffect(() => {
    if (!active || (opened.current?.game === game && opened.current.deal === deal)) return;
    session.open(
      game,
      settleDeal(game.rules.about, deal),
      opened.current !== undefined && opened.current.deal !== deal,
    );
    opened.current = { game, deal };
  }, [session, active, game, deal]);

  function start(next: Deal): void {
    setDraft(next);
    setDeal({ ...next });
  }

  return (
    <div className="playtest" aria-busy={busy}>
      <h2 className="visually-hidden">{words.title}</h2>
      <div className="playtest-top">
        <StaleNotice />
        <Transport session={session} state={state} bot={hasBots ? bot : undefined} />
        {!busy && (failure !== undefined || shown === undefined) && opened.current && (
          <Callout tone={failure === undefined ? "info" : "error"}>
            <p>{failure ?? words.stopped}</p>
            <Button onClick={() => session.look({ seat, unveiled })}>{words.resume}</Button>
          </Callout>
        )}
      </div>
      <div className="playtest-stage">
        {shown && (
          <Stage {...{ session, shown, bot, botPlaying }} botsAnswer={hasBots && botsAnswer && seat !== undefined} />
        )}
        {busy && (
          <div className="playtest-working">
            {shown ? words.working : words.starting}
            <Button glyph="stop" onClick={() => session.stop()}>
              {words.stop}
            </Button>
          </div>
        )}
      </div>
      {shown && (
        <GameScope game={shown.game}>
          <Tools session={session} shown={shown}>
            <div className="st-stack playtest-setup">
              <div className="st-row">
                {players.length > 1 && (
                  <Select<number | undefined>
                    label={words.seat}
                    value={seat}
                    options={[
                      ...players.map((_, each) => [each, seatName(each + 1)] as const),
                      [undefined, words.whoeverActs],
                    ]}
                    onChange={setSeat}
                  />
                )}
                {hasBots && (
                  <Select label={words.bot} value={bot} options={bots.map((name) => [name, name])} onChange={setBot} />
                )}
                <Toggle label={words.unveil} checked={unveiled} onChange={setUnveiled} />
                {hasBots && players.length > 1 && seat !== undefined && (
                  <Toggle label={words.botsAnswer} checked={botsAnswer} onChange={setBotsAnswer} />
                )}
              </div>
              <div className="st-row">
                <DealFields about={game.rules.about} deal={settleDeal(game.rules.about, draft)} onChange={setDraft} />
                <Button onClick={() => start(draft)}>{words.deal}</Button>
                <Button glyph="refresh" onClick={() => start({ ...draft, seed: freshSeed() })}>
                  {words.shuffle}
                </Button>
              </div>
            </div>
          </Tools>
        </GameScope>
      )}
    </div>
  );
}

export default function PlaytestPanel({ active }: PanelProps): ReactNode {
  return <WithGame>{(game) => <Playtest latest={game} active={active} />}</WithGame>;
}
