import { type ReactNode, useMemo, useState } from "react";
import { rememberedLink } from "../../../lang/import/link.ts";
import type { Problem } from "../../../lang/problems.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { listedDefinitions } from "../../../lang/rules/kinds.ts";
import { hasRules, unautomated } from "../../../lang/rules/unautomated.ts";
import { messageOf } from "../../message-of.ts";
import { download } from "../../ui/download.ts";
import { useProject, useProjectState } from "../context.ts";
import { textOf } from "../project/encoding.ts";
import { CardLinks } from "../ui/card-links.tsx";
import { Field } from "../ui/fields.tsx";
import { Button, Callout, Section } from "../ui/pieces.tsx";
import { sheetOf } from "./importer.ts";
import { Problems } from "./preview.tsx";
import { useImportWords } from "./words.ts";

const MOST_LISTED = 24;

interface LinkProps {
  readonly busy: boolean;
  /** `known` says that the game remembers this link, so that its cards can be taken in unasked. */
  onFetch(link: string, known: boolean): void;
}

export function LinkForm({
  busy,
  remembered,
  onFetch,
}: LinkProps & { readonly remembered?: string | undefined }): ReactNode {
  const words = useImportWords();
  const [typed, setTyped] = useState<string>();
  const link = typed ?? remembered ?? "";
  const known = link.trim() === remembered;
  return (
    <form
      className="st-stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onFetch(link, known);
      }}
    >
      <Field label={words.link}>
        <input
          inputMode="url"
          value={link}
          placeholder="https://docs.google.com/spreadsheets/…"
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <div className="st-row">
        <Button
          type="submit"
          glyph={known ? "refresh" : "link"}
          aria-disabled={busy}
          {...(known && { tone: "primary" })}
        >
          {known ? words.refresh : words.fetch}
        </Button>
      </div>
    </form>
  );
}

export function LinkSection(props: LinkProps): ReactNode {
  const words = useImportWords();
  const bytes = useProjectState("files").get(GAME_FILE);
  const remembered = useMemo(() => bytes && rememberedLink(textOf(bytes)), [bytes]);
  return (
    <Section title={words.fromLink} about={words.fromLinkAbout}>
      <LinkForm remembered={remembered} {...props} />
    </Section>
  );
}

export function ExportSection(): ReactNode {
  const words = useImportWords();
  const project = useProject();
  const [trouble, setTrouble] = useState<readonly Problem[] | string>([]);
  async function save(format: "csv" | "xlsx"): Promise<void> {
    const { files, game } = project.state;
    const sheet = await sheetOf(files, format).catch(messageOf);
    if (typeof sheet === "string" || "failed" in sheet)
      return setTrouble(typeof sheet === "string" ? sheet : sheet.failed);
    setTrouble(sheet.warnings);
    download(`${game?.rules.about.id ?? "game"}-cards.${format}`, sheet.content);
  }
  return (
    <Section title={words.export} about={words.exportAbout}>
      <div className="st-row">
        <Button glyph="download" onClick={() => save("xlsx")}>
          {words.excel}
        </Button>
        <Button glyph="download" onClick={() => save("csv")}>
          {words.csv}
        </Button>
      </div>
      {typeof trouble === "string" ? <Callout tone="error">{trouble}</Callout> : <Problems problems={trouble} />}
    </Section>
  );
}

export function ByHandSection(): ReactNode {
  const words = useImportWords();
  const rules = useProjectState("game")?.rules;
  const cards = rules ? unautomated(rules) : [];
  if (rules === undefined || cards.length === 0) return null;
  const done = listedDefinitions(rules, false).filter(hasRules).length;
  const progress = words.automated(done, done + cards.length);
  return (
    <Section title={words.byHand} about={words.byHandAbout}>
      <label className="import-progress">
        {progress}
        <progress value={done} max={done + cards.length} />
      </label>
      <CardLinks rules={rules} cards={cards} most={MOST_LISTED} />
    </Section>
  );
}
