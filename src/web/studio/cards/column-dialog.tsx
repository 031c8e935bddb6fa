import { type ReactNode, useId, useState } from "react";
import { BUILT_IN, foldHeading, TRANSLATED } from "../../../lang/read/sheets/headings.ts";
import { Panel } from "../../ui/panel.tsx";
import { useProjectState } from "../context.ts";
import { Button, Callout, Field } from "../ui/pieces.tsx";
import { useCardsWords } from "./words.ts";

interface ColumnDialogProps {
  readonly headings: readonly string[];
  onAdd(heading: string): void;
  onClose(): void;
}

export function ColumnDialog({ headings, onAdd, onClose }: ColumnDialogProps): ReactNode {
  const [words, list] = [useCardsWords(), useId()];
  const [game, { languages }] = [useProjectState("game"), useProjectState("outline")];
  const [heading, setHeading] = useState("");
  const isTaken = (name: string): boolean => headings.some((each) => foldHeading(each) === foldHeading(name));
  const translations = languages.slice(1).flatMap((language) => TRANSLATED.map((name) => `${name}.${language}`));
  const known = new Set([...BUILT_IN, ...translations, ...(game?.rules.stats.map(({ id }) => id) ?? [])]);
  return (
    <Panel title={words.addColumn} onClose={onClose}>
      <form
        className="st-stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (heading.trim() !== "" && !isTaken(heading)) onAdd(heading.trim());
        }}
      >
        <Field label={words.heading}>
          <input
            // biome-ignore lint/a11y/noAutofocus: it is all that the dialog asks
            autoFocus
            required
            list={list}
            value={heading}
            onChange={({ target }) => setHeading(target.value)}
          />
        </Field>
        <datalist id={list}>{[...known].map((name) => !isTaken(name) && <option key={name} value={name} />)}</datalist>
        {isTaken(heading) ? (
          <Callout tone="warning">{words.headingTaken}</Callout>
        ) : (
          <p className="st-muted">{words.headingAdvice}</p>
        )}
        <Button type="submit" tone="primary">
          {words.create}
        </Button>
      </form>
    </Panel>
  );
}
