import { type ReactNode, useId, useState } from "react";
import { BUILT_IN, foldHeading, TRANSLATED } from "../../../lang/read/sheets/headings.ts";
import { useProjectState } from "../context.ts";
import { NameDialog } from "../ui/name-dialog.tsx";
import { Callout } from "../ui/pieces.tsx";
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
    <NameDialog
      title={words.addColumn}
      label={words.heading}
      action={words.create}
      required
      list={list}
      value={heading}
      onChange={setHeading}
      onSubmit={() => heading.trim() !== "" && !isTaken(heading) && onAdd(heading.trim())}
      onClose={onClose}
    >
      <datalist id={list}>{[...known].map((name) => !isTaken(name) && <option key={name} value={name} />)}</datalist>
      {isTaken(heading) ? (
        <Callout tone="warning">{words.headingTaken}</Callout>
      ) : (
        <p className="st-muted">{words.headingAdvice}</p>
      )}
    </NameDialog>
  );
}
