import { type ReactNode, useMemo, useState } from "react";
import { encodeLike } from "../../../lang/edit/encoding.ts";
import { setInYaml } from "../../../lang/edit/yaml-text.ts";
import type { Plan } from "../../../lang/import/import.types.ts";
import { freeGame, gameId, titleFrom } from "../../../lang/import/new-game.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { messageOf } from "../../message-of.ts";
import { useSettings } from "../../settings/settings.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { capitalized } from "../../words/languages.ts";
import type { Files } from "../project/project.types.ts";
import { DropZone } from "../ui/drop-zone.tsx";
import { Field } from "../ui/fields.tsx";
import { Glyph } from "../ui/glyph.tsx";
import { Callout } from "../ui/pieces.tsx";
import type { Upload } from "./import-worker.ts";
import { SHEET_TYPES, uploadOf } from "./importer.ts";
import { Review } from "./review.tsx";
import { LinkForm } from "./sections.tsx";
import { useImportWords } from "./words.ts";

interface Props {
  onCreate(files: Files, name: string): void;
  onFailure(error: unknown): void;
}

const filesOf = (texts: Readonly<Record<string, string>>): Files =>
  new Map(Object.entries(texts).map(([path, text]) => [path, encodeLike(path, text)]));

function NewGame({
  upload,
  onCreate,
  onClose,
}: Pick<Props, "onCreate"> & { readonly upload: Upload; onClose(): void }): ReactNode {
  const [words, { language }] = [useImportWords(), useSettings()];
  const usual = (upload.link === undefined && titleFrom(upload.name)) || words.usualName;
  const [name, setName] = useState(usual);
  const start = freeGame(usual, language);
  const files = useMemo(() => filesOf({ [GAME_FILE]: start }), [start]);
  function create(plan: Plan): void {
    const title = name.trim() || usual;
    const game = plan.files?.[GAME_FILE] ?? start;
    const named = setInYaml(setInYaml(game, ["id"], gameId(title)) ?? game, ["name"], title) ?? game;
    onClose();
    onCreate(filesOf({ ...plan.files, [GAME_FILE]: named }), title);
  }
  return (
    <Dialog wide title={words.newGame} onClose={onClose}>
      <div className="st-stack">
        <Field label={words.gameName}>
          <input value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <Review upload={upload} files={files} creates={words.create} onApply={create} onCancel={onClose} />
      </div>
    </Dialog>
  );
}

function AskForLink({ onUpload, onClose }: { onUpload(upload: Upload): void; onClose(): void }): ReactNode {
  const words = useImportWords();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  async function take(link: string): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    await uploadOf(link).then(onUpload, (error: unknown) => setFailure(capitalized(messageOf(error))));
    setBusy(false);
  }
  return (
    <Dialog title={words.newFromLink} onClose={onClose}>
      <p className="st-muted">{words.fromLinkAbout}</p>
      <LinkForm busy={busy} onFetch={take} />
      {busy && <Callout tone="info">{words.working}</Callout>}
      {failure !== undefined && <Callout tone="error">{failure}</Callout>}
    </Dialog>
  );
}

/** Two ways to start on the studio's first screen. */
export function NewFromSheet({ onCreate, onFailure }: Props): ReactNode {
  const words = useImportWords();
  const [upload, setUpload] = useState<Upload | "asking">();
  return (
    <>
      <DropZone
        label={words.newGame}
        about={words.newGameAbout}
        accept={SHEET_TYPES}
        onFiles={([file]) => file && uploadOf(file).then(setUpload, onFailure)}
      />
      <button type="button" className="st-drop" onClick={() => setUpload("asking")}>
        <Glyph name="link" />
        <strong>{words.newFromLink}</strong>
        <span className="st-muted">{words.newFromLinkAbout}</span>
      </button>
      {upload === "asking" ? (
        // A sheet that arrives after the dialog was closed is not wanted.
        <AskForLink
          onUpload={(fetched) => setUpload((now) => (now === "asking" ? fetched : now))}
          onClose={() => setUpload(undefined)}
        />
      ) : (
        upload && <NewGame upload={upload} onCreate={onCreate} onClose={() => setUpload(undefined)} />
      )}
    </>
  );
}
