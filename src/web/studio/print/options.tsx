import { type ReactNode, useMemo } from "react";
import { createDeckRules } from "../../../lang/decks/index.ts";
import { useKit } from "../../table/kit.ts";
import { capitalized } from "../../words/languages.ts";
import { Field, Toggle } from "../ui/fields.tsx";
import { Section } from "../ui/pieces.tsx";
import type { Choices } from "./choices.ts";
import { usePrintWords } from "./words.ts";

interface Props {
  readonly choices: Choices;
  onChange(change: Partial<Choices>): void;
}

const BLEEDS = [1, 2, 3, 3.175, 5];

function languageName(code: string): string {
  try {
    return capitalized(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
  } catch {
    return code;
  }
}

export function CardOptions({ choices, language, onChange }: Props & { readonly language: string }): ReactNode {
  const [words, { rules, wording, label }] = [usePrintWords(), useKit()];
  const decks = createDeckRules(rules, rules.params);
  const types = useMemo(() => {
    const rows = rules.definitions.filter(({ listed }) => listed);
    const kinds = [...new Set(rows.map(({ kind }) => kind))].map((id) => [id, label("kind", id)] as const);
    const tags = [...new Set(rows.flatMap((row) => row.tags))].map((id) => [id, label("tag", id)] as const);
    return [...new Map([...kinds, ...tags])];
  }, [rules, label]);
  return (
    <Section title={words.cards}>
      <Field label={words.which}>
        <select value={choices.which} onChange={({ target }) => onChange({ which: target.value })}>
          <option value="cards">{words.every}</option>
          <option value="all">{words.all}</option>
          <option value="list">{words.list}</option>
          {decks && decks.ready.length > 0 && (
            <optgroup label={words.decks}>
              {decks.ready.map(({ id, name }) => (
                <option key={id} value={`deck ${id}`}>
                  {wording.text(name) || id}
                </option>
              ))}
            </optgroup>
          )}
          <optgroup label={words.types}>
            {types.map(([id, name]) => (
              <option key={id} value={`type ${id}`}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
      </Field>
      {choices.which === "list" && (
        <Field label={decks ? words.deckList : words.names}>
          <textarea rows={5} value={choices.list} onChange={({ target }) => onChange({ list: target.value })} />
        </Field>
      )}
      {rules.about.languages.length > 1 && (
        <Field label={words.language}>
          <select value={language} onChange={({ target }) => onChange({ language: target.value })}>
            {rules.about.languages.map((code) => (
              <option key={code} value={code}>
                {languageName(code)}
              </option>
            ))}
          </select>
        </Field>
      )}
      <div>
        <Toggle label={words.oneEach} checked={choices.oneEach} onChange={(oneEach) => onChange({ oneEach })} />
        <Toggle label={words.changed} checked={choices.changed} onChange={(changed) => onChange({ changed })} />
      </div>
    </Section>
  );
}

export function PaperOptions({ choices, onChange }: Props): ReactNode {
  const [words, kit] = [usePrintWords(), useKit()];
  return (
    <Section title={words.paper}>
      <div className="print-pair">
        <Field label={words.size}>
          <select
            value={choices.paper}
            onChange={({ target }) => onChange({ paper: target.value === "letter" ? "letter" : "a4" })}
          >
            <option value="a4">A4</option>
            <option value="letter">{words.letter}</option>
          </select>
        </Field>
        <Field label={words.bleed}>
          <select value={choices.bleed} onChange={({ target }) => onChange({ bleed: Number(target.value) })}>
            <option value={0}>{words.none}</option>
            {BLEEDS.map((bleed) => (
              <option key={bleed} value={bleed}>
                {Number.isInteger(bleed) ? `${kit.number(bleed)} mm` : "1/8″"}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <Field label={words.backs}>
        <select
          value={choices.backs ?? ""}
          onChange={({ target: { value } }) =>
            onChange({ backs: value === "long" || value === "short" ? value : undefined })
          }
        >
          <option value="">{words.none}</option>
          <option value="long">{words.long}</option>
          <option value="short">{words.short}</option>
        </select>
      </Field>
      <Toggle label={words.saveInk} checked={choices.saveInk} onChange={(saveInk) => onChange({ saveInk })} />
    </Section>
  );
}
