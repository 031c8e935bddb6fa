import type { ReactNode } from "react";
import { COURT, pipsOf, type RankAndSuit, rankAndSuit, SUITS } from "../../../lang/looks/playing-cards.ts";
import { Icon } from "../../ui/icon.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { isWorthShowing, readingsOf, type Shown } from "../reading/readings.ts";
import { Badges } from "../widgets/stats.tsx";

export function faceOf({ rules }: Pick<Kit, "rules">, { stats }: Pick<Shown, "stats">): RankAndSuit | undefined {
  return rankAndSuit(rules, stats);
}

function Suit({ suit, at }: { readonly suit: number; readonly at?: readonly [number, number] }): ReactNode {
  const style = at && { left: `${at[0]}%`, top: `${at[1]}%`, rotate: at[1] > 50 ? "180deg" : undefined };
  return (
    <svg className="icon" viewBox="0 0 100 100" aria-hidden="true" style={style}>
      <path d={SUITS[suit - 1]} />
    </svg>
  );
}

/** Its rank and its suit, as in its corner. */
export function Index({ face: { rank, suit } }: { readonly face: RankAndSuit }): ReactNode {
  return (
    <span className="index" data-red={suit % 2 === 0} aria-hidden="true">
      {COURT[rank] ?? rank}
      <Suit suit={suit} />
    </span>
  );
}

export function PlayingCard({ shown, face }: { readonly shown: Shown; readonly face: RankAndSuit }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { dims = "", lifts = "" } = kit.rules.about.table.playingCards ?? {};
  const readings = readingsOf(kit, view.params, shown).filter(({ widget, value }) => isWorthShowing(widget, value));
  const pips = pipsOf(face.rank);
  const icon = kit.definition(shown.definition)?.look.icon;
  return (
    <span
      className="card playing"
      data-red={face.suit % 2 === 0}
      data-dimmed={Boolean(shown.stats[dims])}
      data-lifted={Boolean(shown.stats[lifts])}
      style={{ "--wash": readings.findLast(({ color }) => color !== undefined)?.color }}
    >
      <Index face={face} />
      {pips.length > 0 ? (
        <span className="pips">
          {pips.map((at) => (
            <Suit key={at.join()} suit={face.suit} at={at} />
          ))}
        </span>
      ) : (
        <span className="court" data-framed={icon !== undefined}>
          {icon !== undefined && <Icon name={icon} />}
          <Suit suit={face.suit} />
        </span>
      )}
      <Badges holder={shown} readings={readings} />
    </span>
  );
}
