import type { ReactNode } from "react";
import type { Unlock } from "../../lang/profile/profile.types.ts";
import { optionsInOrder } from "../match/option-names.ts";
import { OCCUPANTS, reseated, resized, seatCounts } from "../match/seating.ts";
import type { Setup } from "../match/setup.ts";
import { useKit } from "../table/kit.ts";
import { Switch } from "../ui/switch.tsx";
import { OptionPicker } from "./option-picker.tsx";

interface PanelProps {
  readonly setup: Setup;
  readonly locked: readonly Unlock[];
  /** A match is under way, and it has to be plain that these choices are not about that one. */
  readonly headed: boolean;
  /** The ways to start. */
  readonly children: ReactNode;
  onChange(change: Partial<Setup>): void;
}

/** Who sits where, and the game's options. A solo game that has none needs no panel. */
export function SetupPanel({ setup, locked, headed, children, onChange }: PanelProps): ReactNode {
  const { words, rules } = useKit();
  const { options, players } = rules.about;
  const { seating } = setup;
  if (players.max === 1 && options.length === 0) return children;
  const counts = seatCounts(players);
  return (
    <section className="setup" aria-label={words.newMatch}>
      {headed && <h2>{words.newMatch}</h2>}
      {counts.length > 1 && (
        <Switch
          label={words.seats}
          value={seating.length}
          options={counts.map((count) => [count, `${count}`])}
          onChange={(count) => onChange({ seating: resized(seating, count) })}
        />
      )}
      {seating.length > 1 &&
        !rules.about.table.manual &&
        [...seating.entries()].map(([seat, occupant]) => (
          <Switch
            key={seat}
            label={words.seat(seat + 1)}
            value={occupant}
            options={OCCUPANTS.map((value) => [value, words.occupants[value]])}
            onChange={(value) => onChange({ seating: reseated(seating, seat, value) })}
          />
        ))}
      {optionsInOrder(rules).map((option) => (
        <OptionPicker
          key={option.id}
          option={option}
          value={setup.params[option.id]}
          locked={locked}
          onChange={(value) => onChange({ params: { [option.id]: value } })}
        />
      ))}
      {children}
    </section>
  );
}
