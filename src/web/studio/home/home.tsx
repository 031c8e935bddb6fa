import { type ReactNode, useCallback, useEffect, useState } from "react";
import { LIMITS } from "../../../lang/limits.ts";
import type { Listing } from "../../../site/site.types.ts";
import { messageOf } from "../../message-of.ts";
import { LanguageSwitch } from "../../settings/controls.tsx";
import { useSettings } from "../../settings/settings.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { IconsContext, Illustration } from "../../ui/icon.tsx";
import { themeVariables } from "../../ui/theme.ts";
import { inLanguage } from "../../words/languages.ts";
import { NewFromSheet } from "../import/new-from-sheet.tsx";
import { createProject } from "../project/browser-shelf.ts";
import { fetchTemplates } from "../project/data.ts";
import { projectLink } from "../project/open.ts";
import { unpackGame, ZipError } from "../project/zip.ts";
import { useShellWords } from "../shell/words.ts";
import { DropZone } from "../ui/drop-zone.tsx";
import { Glyph } from "../ui/glyph.tsx";
import { NameDialog } from "../ui/name-dialog.tsx";
import { Button, Callout } from "../ui/pieces.tsx";
import { emptyGame } from "./empty-game.ts";
import { Projects } from "./projects.tsx";
import { useHomeWords } from "./words.ts";

const MOST_SKIPPED = 20;

function Template({ listing: { id, about, icons } }: { readonly listing: Listing }): ReactNode {
  const [words, { language }] = [useHomeWords(), useSettings()];
  if (about === undefined) return null;
  const name = inLanguage(about.name, language);
  return (
    <li>
      <a href={`?copy=${encodeURIComponent(id)}`} aria-label={words.copy(name)} style={themeVariables(about.theme)}>
        <span className="st-crest">
          <IconsContext value={icons}>
            <Illustration name={about.theme.emblem} />
          </IconsContext>
        </span>
        <strong>{name}</strong>
        <span className="st-muted">{inLanguage(about.tagline, language)}</span>
      </a>
    </li>
  );
}

function NewGameDialog({ onName, onClose }: { onName(name: string): void; onClose(): void }): ReactNode {
  const words = useHomeWords();
  const [name, setName] = useState("");
  return (
    <NameDialog
      title={words.empty}
      label={words.name}
      action={words.create}
      value={name}
      placeholder={words.usualName}
      onChange={setName}
      onSubmit={() => onName(name.trim() || words.usualName)}
      onClose={onClose}
    />
  );
}

export function Home(): ReactNode {
  const [words, { language, words: tableWords }] = [useHomeWords(), useSettings()];
  const { studio } = useShellWords();
  const [templates, setTemplates] = useState<readonly Listing[]>([]);
  const [failure, setFailure] = useState<string>();
  const [naming, setNaming] = useState(false);
  const [partial, setPartial] = useState<{ readonly id: string; readonly skipped: readonly string[] }>();
  const onStorageFailure = useCallback((error: unknown) => setFailure(words.storageFails(messageOf(error))), [words]);
  const enter = (id: string): void => location.assign(projectLink(id));
  useEffect(() => {
    document.title = studio;
  }, [studio]);
  useEffect(() => {
    fetchTemplates().then(setTemplates, (error: unknown) => setFailure(messageOf(error)));
  }, []);

  async function openZip([file]: File[]): Promise<void> {
    if (file === undefined) return;
    try {
      if (file.size > LIMITS.zipBytes) throw new ZipError("tooLarge");
      const { files, skipped } = unpackGame(new Uint8Array(await file.arrayBuffer()));
      const id = await createProject(files, { [language]: file.name.replace(/\.zip$/i, "") });
      if (skipped.length === 0) enter(id);
      else setPartial({ id, skipped });
    } catch (error) {
      const cause = error instanceof ZipError ? words.zip[error.fault](error.path) : messageOf(error);
      setFailure(words.cannotOpen(file.name, cause));
    }
  }

  function create(name: string): void {
    setNaming(false);
    createProject(emptyGame(name, language), { [language]: name }).then(enter, onStorageFailure);
  }

  return (
    <main className="st-home">
      <header>
        <div>
          <h1>
            Cardwright <span>{words.studio}</span>
          </h1>
          <p>{words.tagline}</p>
        </div>
        <LanguageSwitch />
      </header>
      <Projects onFailure={onStorageFailure} />
      <section>
        <h2>{words.start}</h2>
        <div className="st-starts">
          <NewFromSheet
            onCreate={(files, name) => createProject(files, { [language]: name }).then(enter, onStorageFailure)}
            onFailure={(error) => setFailure(messageOf(error))}
          />
          <button type="button" className="st-drop" onClick={() => setNaming(true)}>
            <Glyph name="plus" />
            <strong>{words.empty}</strong>
            <span className="st-muted">{words.emptyAbout}</span>
          </button>
          <DropZone label={words.openZip} about={words.openZipAbout} accept=".zip" onFiles={openZip} />
        </div>
        {failure !== undefined && <Callout tone="error">{failure}</Callout>}
      </section>
      <section>
        <h2>{words.templates}</h2>
        <ul className="st-templates">
          {templates.map((listing) => (
            <Template key={listing.id} listing={listing} />
          ))}
        </ul>
      </section>
      <p className="st-muted">{tableWords.iconCredit}</p>
      {naming && <NewGameDialog onName={create} onClose={() => setNaming(false)} />}
      {partial && (
        <Dialog title={words.skipped} onClose={() => enter(partial.id)}>
          <p>{words.skippedAbout}</p>
          <pre>
            {partial.skipped.slice(0, MOST_SKIPPED).join("\n")}
            {partial.skipped.length > MOST_SKIPPED && "\n…"}
          </pre>
          <Button tone="primary" onClick={() => enter(partial.id)}>
            {words.openAnyway}
          </Button>
        </Dialog>
      )}
    </main>
  );
}
