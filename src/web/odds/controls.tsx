import type { ReactNode } from "react";
import { MOST_MULLIGANS } from "../../lab/odds/odds.ts";
import type { Question } from "../../lab/odds/odds.types.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { Switch } from "../ui/switch.tsx";
import { ToolButton } from "../ui/tool-button.tsx";
import { BOUNDS, cardsOf, copiesIn, type Group, type Selection, SORTS } from "./groups.ts";
import { useOddsWords } from "./words.ts";

export type Drawing = Omit<Question, "lots" | "needs">;

interface CounterProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  onChange(value: number): void;
}

function Counter({ label, value, range: [least, most], onChange }: CounterProps): ReactNode {
  const words = useOddsWords();
  const change = (by: number): void => onChange(Math.max(least, Math.min(most, value + by)));
  return (
    <div className="odds-counter">
      <span>{label}</span>
      <ToolButton glyph="remove" label={words.less(label)} aria-disabled={value <= least} onClick={() => change(-1)} />
      <output aria-label={label}>{value}</output>
      <ToolButton glyph="add" label={words.more(label)} aria-disabled={value >= most} onClick={() => change(1)} />
    </div>
  );
}

interface GroupFormProps {
  readonly number: number;
  readonly group: Group;
  readonly deck: Deck;
  readonly size: number;
  readonly offered: readonly Selection[];
  readonly onRemove: (() => void) | undefined;
  onChange(group: Group): void;
}

export function GroupForm({ number, group, deck, size, offered, onChange, onRemove }: GroupFormProps): ReactNode {
  const words = useOddsWords();
  const { selections } = group;
  const left = offered.filter((each) => !selections.includes(each));
  const select = (changed: readonly Selection[]): void => onChange({ ...group, selections: changed });
  return (
    <fieldset className="odds-group" aria-label={words.group(number)}>
      <div className="odds-group-top">
        <span className="odds-mark" data-group={number}>
          {number}
        </span>
        <span>{words.size(copiesIn(deck, cardsOf(group)))}</span>
        {onRemove && <ToolButton glyph="close" label={words.remove(words.group(number))} onClick={onRemove} />}
      </div>
      <div className="odds-chips">
        {selections.map((selection) => (
          <button
            key={selection.key}
            type="button"
            className="button"
            aria-label={words.remove(selection.name)}
            onClick={({ currentTarget }) => {
              currentTarget.parentElement?.querySelector("select")?.focus();
              select(selections.filter((each) => each !== selection));
            }}
          >
            {selection.name}
            <span aria-hidden="true">×</span>
          </button>
        ))}
        <select
          aria-label={words.addCards}
          value=""
          onChange={({ target }) => select([...selections, ...left.filter(({ key }) => key === target.value)])}
        >
          <option value="">{words.addCards}</option>
          {SORTS.filter((sort) => left.some((each) => each.sort === sort)).map((sort) => (
            <optgroup key={sort} label={words.sorts[sort]}>
              {left
                .filter((each) => each.sort === sort)
                .map(({ key, name, cards }) => (
                  <option key={key} value={key}>{`${name} (${copiesIn(deck, cards)})`}</option>
                ))}
            </optgroup>
          ))}
        </select>
      </div>
      <Switch
        label={words.limit}
        value={group.bound}
        options={BOUNDS.map((bound) => [bound, words.bounds[bound]] as const)}
        onChange={(bound) => onChange({ ...group, bound })}
      />
      <Counter
        label={words.howMany}
        value={group.count}
        range={[0, size]}
        onChange={(count) => onChange({ ...group, count })}
      />
    </fieldset>
  );
}

interface DrawingFormProps {
  readonly drawing: Drawing;
  readonly size: number;
  onChange(drawing: Drawing): void;
}

export function DrawingForm({ drawing, size, onChange }: DrawingFormProps): ReactNode {
  const words = useOddsWords();
  const canReplace = ({ hand }: Drawing): boolean => 2 * hand <= size;
  const change = (next: Drawing): void => onChange({ ...next, replace: next.replace && canReplace(next) });
  const counters = [
    ["hand", words.openingHand, [1, size]],
    ["perTurn", words.perTurn, [0, size]],
    ["turn", words.turn, [1, size]],
    ["mulligans", words.mulligans, [0, MOST_MULLIGANS]],
  ] as const;
  return (
    <section className="odds-box">
      <h3>{words.drawing}</h3>
      {counters.map(([key, label, range]) => (
        <Counter
          key={key}
          label={label}
          value={drawing[key]}
          range={range}
          onChange={(value) => change({ ...drawing, [key]: value })}
        />
      ))}
      {(["firstTurnDraws", "replace"] as const).map((key) => (
        <label key={key} className="odds-check">
          {words[key]}
          <input
            type="checkbox"
            checked={drawing[key]}
            disabled={key === "replace" && !canReplace(drawing)}
            onChange={({ target }) => change({ ...drawing, [key]: target.checked })}
          />
        </label>
      ))}
    </section>
  );
}
