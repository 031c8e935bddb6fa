import type { ReactNode } from "react";
import type { Rules } from "../../../lang/rules/rules.ts";

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, options, onChange }: SelectProps<Value>): ReactNode {
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <label className="st-field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ target }) => choose(target.selectedIndex)}
      >
        {options.map(([, name], index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two options may have one name
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The game's choice for its experiments comes first. */
export function botsOf({ balance, bots }: Rules): string[] {
  const usual = ["random", "greedy", "search:20", "search:200", "search:1000"];
  return [...new Set([balance.bot, ...bots.map(({ id }) => id), ...usual])];
}
