import type { ReactNode } from "react";
import type { EntityView, View } from "../../engine/view.types.ts";
import { playersOf } from "../match/entities.ts";
import { Chip } from "../table/cards/chip.tsx";
import { useKit } from "../table/kit.ts";
import { nameOf } from "../table/reading/descriptions.ts";
import { useRoundWords } from "../table/round/words.ts";

/** How many of each card, in the order of the game's sheets. */
function Cards({ cards }: { readonly cards: readonly EntityView[] }): ReactNode {
  const kit = useKit();
  return (
    <span className="standings-cards">
      {kit.rules.definitions.map(({ id }) => {
        const count = cards.filter(({ definition }) => definition === id).length;
        const label = `${kit.label("definition", id)} ×${count}`;
        return (
          count > 0 && (
            <span key={id} role="img" aria-label={label} title={label}>
              <Chip definition={id} />
              {count}
            </span>
          )
        );
      })}
    </span>
  );
}

/** Every seat's figures at the end of a match: the winners first, then by the first column. */
export function Standings({ view }: { readonly view: View }): ReactNode {
  const kit = useKit();
  const words = useRoundWords();
  const { standings } = kit.rules.about.table;
  if (standings === undefined) return null;
  const { columns = [], cards = "", lowest } = standings;
  const won = ({ seat = -1 }: EntityView): boolean => view.outcome?.winners.includes(seat) ?? false;
  const merit = ({ stats }: EntityView): number => (lowest ? -1 : 1) * (stats[columns[0] ?? ""] ?? 0);
  const players = playersOf(view).toSorted((a, b) => Number(won(b)) - Number(won(a)) || merit(b) - merit(a));
  return (
    <table className="standings" aria-label={words.standings}>
      <thead>
        <tr>
          <th scope="col">{words.player}</th>
          {columns.map((stat) => (
            <th key={stat} scope="col">
              {kit.label("stat", stat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.seat} data-won={won(player)}>
            <th scope="row">
              {nameOf(kit, view, player)}
              {won(player) && <small>{words.winner}</small>}
              <Cards cards={player.zones[cards]?.entities ?? []} />
            </th>
            {columns.map((stat) => (
              <td key={stat}>{player.stats[stat] ?? 0}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
