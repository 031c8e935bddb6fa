import { type ReactNode, useId } from "react";

interface SwitchProps<Value> {
  readonly label: string;
  readonly about?: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

/** Radio buttons, drawn side by side. */
export function Switch<Value>({ label, about, value, options, onChange }: SwitchProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className="switch" aria-describedby={about ? group : undefined}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, name]) => (
          <label key={name}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name}
          </label>
        ))}
      </div>
      {about && (
        <p id={group} className="muted">
          {about}
        </p>
      )}
    </fieldset>
  );
}
