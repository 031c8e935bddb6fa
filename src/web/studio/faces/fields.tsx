// Controls that write one key of a face. An empty one removes the key.
import { type ReactNode, useId, useState } from "react";
import { toHex } from "../../../print/colors.ts";
import { Field } from "../ui/fields.tsx";
import { useFaceWords } from "./words.ts";

interface Props<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  /** False if it is refused. */
  onChange(value: Value | undefined): boolean;
}

interface TextProps extends Props<string> {
  readonly suggestions?: readonly string[];
  readonly placeholder?: string;
  readonly isNumber?: boolean;
}

/** What is typed stays in sight while the face cannot take it, until the focus leaves. */
export function TextField({ label, value = "", suggestions, placeholder, isNumber, onChange }: TextProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; isRefused: boolean }>();
  const list = useId();
  return (
    <Field label={label}>
      <input
        value={draft?.isRefused || (isNumber && Number(draft?.text) === Number(value)) ? draft?.text : value}
        type={isNumber ? "number" : "text"}
        step={isNumber ? "any" : undefined}
        list={suggestions && list}
        placeholder={placeholder}
        spellCheck={false}
        autoComplete="off"
        aria-invalid={draft?.isRefused}
        onChange={({ target: { value: text } }) =>
          setDraft({ text, isRefused: !onChange(text === "" ? undefined : text) })
        }
        onBlur={() => setDraft(undefined)}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </Field>
  );
}

export function NumberField({ label, value, onChange }: Props<number>): ReactNode {
  return (
    <TextField
      label={label}
      value={value?.toString()}
      isNumber
      onChange={(text) => onChange(text === undefined ? undefined : Number(text))}
    />
  );
}

export function ColorField({
  label,
  value,
  words = ["card"],
  onChange,
}: Props<string> & { readonly words?: readonly string[] }): ReactNode {
  const { pick } = useFaceWords();
  const change = (text: string | undefined): boolean =>
    (text === undefined || words.includes(text) || toHex(text) !== undefined) && onChange(text);
  return (
    <div className="faces-color">
      <TextField label={label} value={value} suggestions={words} onChange={change} />
      <input
        type="color"
        aria-label={pick(label)}
        data-empty={toHex(value) === undefined}
        value={toHex(value) ?? "#808080"}
        onChange={({ target }) => change(target.value)}
      />
    </div>
  );
}

/** `options` has the label of each value. That of "" is for no value. */
export function ChoiceField({
  label,
  value = "",
  options,
  onChange,
}: Props<string> & { readonly options: Readonly<Record<string, string>> }): ReactNode {
  return (
    <Field label={label}>
      <select value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        {Object.entries({ ...options, [value]: options[value] ?? value }).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function named(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}
