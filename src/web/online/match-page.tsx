import { type ReactNode, useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from "react";
import type { CompiledGame } from "../../engine/api.types.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { createDeckRules } from "../../lang/decks/index.ts";
import { settleParams } from "../../lang/params.ts";
import type { MatchSummary } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import type { Command } from "../../online/requests.ts";
import type { Icons } from "../../site/site.types.ts";
import { wasAskedFor } from "../keeping/history-entry.ts";
import { ReplayScreen } from "../replay/entrance.tsx";
import { useWords } from "../settings/settings.tsx";
import { GameLook } from "../table/game-look.tsx";
import { useNotify } from "../ui/notices.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { Waiting } from "../ui/waiting.tsx";
import { api, identity } from "./identity.ts";
import { Lobby } from "./lobby.tsx";
import { seatNames, useExplanation } from "./phrases.ts";
import { OnlineTable } from "./table.tsx";
import { Trouble } from "./trouble.tsx";
import type { Visit } from "./visit.ts";
import { useOnlineWords } from "./words.ts";

const DeckBuilder = onDemand(async () => (await import("../decks/builder.tsx")).DeckBuilder);

/** A player who has asked for a match, and so goes on to their seat with no further click. */
export interface Arrival {
  /** Present if they have chosen one already. */
  readonly deck?: Deck | undefined;
  /** It takes the place of a quick match that was full. */
  readonly again?: boolean;
}

export interface Opened {
  readonly summary: MatchSummary;
  /** Under the rules that the match began with, which may no longer be the site's. */
  readonly game: CompiledGame;
  readonly icons: Icons;
  readonly visit: Visit;
}

interface MatchPageProps {
  readonly opened: Opened;
  readonly arrival: Arrival | undefined;
  /** With no match, to the hall. */
  go(match?: string, arrival?: Arrival): void;
}

export function MatchPage({ opened, arrival, go }: MatchPageProps): ReactNode {
  const { game, icons, visit } = opened;
  const { rules } = game;
  const [words, online, notify, explain] = [useWords(), useOnlineWords(), useNotify(), useExplanation()];
  const state = useSyncExternalStore(visit.subscribe, () => visit.state);
  const { room, table, lost } = state;
  const summary = room?.summary ?? opened.summary;
  const params = useMemo(() => settleParams(rules, opened.summary.params).params, [rules, opened]);
  const deckRules = useMemo(() => createDeckRules(rules, params), [rules, params]);
  const [building, setBuilding] = useState(false);
  const [save, watch] = useState<string>();
  const complain = (error: unknown): void => notify(explain(error));
  const ask = (command: Command): void => void visit.ask(command).catch(complain);

  async function queueAgain(deck?: Deck): Promise<void> {
    const match = await api.quick({ game: summary.game, params: summary.params, players: summary.seats.length });
    go(match, { deck, again: true });
  }

  async function sit(deck?: Deck): Promise<void> {
    if (deckRules && !deck) return setBuilding(true);
    try {
      await visit.ask({ type: "sit", name: identity.name, deck });
    } catch (error) {
      if (!(summary.quick && error instanceof Refused && error.code === "full")) throw error;
      await queueAgain(deck);
    } finally {
      setBuilding(false);
    }
  }

  // One who invites friends sees the link before the deck builder.
  const arrive = useEffectEvent((): void => {
    const invites = !summary.quick && summary.seats.some((seat) => seat.holder === "open" && !seat.kept);
    // After a reload, others may have taken the quick match that this page had asked for.
    const wasLeftOut = summary.quick && summary.phase !== "waiting" && summary.seat === undefined;
    if (wasLeftOut && wasAskedFor()) queueAgain(arrival?.deck).catch(complain);
    else if (arrival && identity.name && !(deckRules && invites)) sit(arrival.deck).catch(complain);
  });
  useEffect(() => arrive(), []);

  if (lost?.final) return <Trouble error={lost.why} onBack={() => go()} />;
  if (save !== undefined) {
    const shown = { save, seat: summary.seat, siteId: summary.game, icons, game };
    return <ReplayScreen {...shown} onClose={() => watch(undefined)} />;
  }
  const company = table && { names: seatNames(words, summary.seats), spectating: table.spectating };
  return (
    <GameLook siteId={summary.game} rules={rules} icons={icons} atTitle={!table && !building} company={company}>
      {building && deckRules ? (
        <DeckBuilder
          gameId={rules.about.id}
          rules={deckRules}
          params={params}
          heading={words.yourDeck}
          slot={0}
          onPlay={(deck) => sit(deck).catch(complain)}
          onBack={() => setBuilding(false)}
        />
      ) : room && table ? (
        <OnlineTable
          state={{ ...state, room, table }}
          ask={ask}
          onRematch={async () => {
            const isPlayer = summary.seat !== undefined;
            const { match } = isPlayer ? await visit.ask({ type: "rematch" }) : { match: summary.rematch?.match };
            go(match, isPlayer ? {} : undefined);
          }}
          onReplay={async () => watch(await api.replay(summary.id))}
          onLeave={() => go()}
        />
      ) : room && summary.phase === "waiting" ? (
        <Lobby
          room={room}
          bringsDeck={deckRules !== undefined}
          ask={ask}
          onSit={() => sit().catch(complain)}
          onLeave={() => (lost ? go() : visit.ask({ type: "stand" }).then(() => go(), complain))}
        />
      ) : (
        <Waiting message={lost ? explain(lost.why) : online.connecting} />
      )}
      {room && lost && (
        <p className="notice connection" role="status">
          <span className="busy">{online.reconnecting}</span>
        </p>
      )}
    </GameLook>
  );
}
