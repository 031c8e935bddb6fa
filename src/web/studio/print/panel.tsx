import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import { decodeText } from "../../../lang/read/decode.ts";
import type { Job } from "../../../print/job.ts";
import { writePdf } from "../../../print/output/pdf.ts";
import { cardPictures, type OutputFile, simulatorSheets } from "../../../print/output/pictures.ts";
import { NOTHING_PRINTED, RECORD_FILE, readRecord } from "../../../print/record.ts";
import { useSettings } from "../../settings/settings.tsx";
import { download } from "../../ui/download.ts";
import { type PanelProps, useProject, useProjectState } from "../context.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { packZip } from "../project/zip.ts";
import { GameScope, StaleNotice, WithGame } from "../ui/game-scope.tsx";
import { Button, Callout, EmptyState, Page } from "../ui/pieces.tsx";
import { type Choices, firstChoices, selectionOf } from "./choices.ts";
import { CardOptions, PaperOptions } from "./options.tsx";
import { Preview, Warnings } from "./preview.tsx";
import { type Download, useDownloads } from "./use-downloads.ts";
import { pacer, useJob } from "./use-job.ts";
import { usePrintWords } from "./words.ts";
import "./print.css";

async function downloadZip(name: string, files: AsyncIterable<OutputFile>): Promise<void> {
  const packed = new Map<string, Uint8Array>();
  for await (const file of files) packed.set(file.name, file.bytes);
  download(name, packZip(packed), "application/zip");
}

function Printing({ game, active }: PanelProps & { readonly game: CheckedGame }): ReactNode {
  const [words, project, settings] = [usePrintWords(), useProject(), useSettings()];
  const { rules } = game;
  const { id, languages } = rules.about;
  const [choices, setChoices] = useState(() => firstChoices(navigator.language));
  const change = (some: Partial<Choices>): void => setChoices({ ...choices, ...some });
  const language = [choices.language, settings.language].find((code) => languages.includes(code ?? "")) ?? languages[0];
  const { options, mistakes } = useMemo(() => {
    const { selection, mistakes } = selectionOf(rules, choices, language);
    return { options: { ...choices, ...selection, copies: choices.oneEach ? 1 : undefined }, mistakes };
  }, [rules, choices, language]);
  const stored = useProjectState("files").get(RECORD_FILE);
  const record = useMemo(() => (stored ? readRecord(decodeText(stored)) : NOTHING_PRINTED), [stored]);
  const { job, error, isCurrent, laidOut } = useJob(game, language, options, record ?? NOTHING_PRINTED, active);
  const isChecking = useProjectState("checking");
  const count = job?.cards.reduce((sum, { copies }) => sum + copies, 0) ?? 0;
  const { ask, isWriting, failure } = useDownloads(isCurrent && !isChecking ? job : undefined);
  // Not `disabled`, which would drop the focus.
  const making = (isPossible: boolean, make: Download): ComponentProps<typeof Button> => {
    const isRefused = isCurrent && !isPossible;
    return { "aria-disabled": isRefused, onClick: () => isRefused || ask(make) };
  };
  const savePdf = async (ready: Job): Promise<void> => {
    if (ready.pages.length === 0) return;
    download(`${id}.pdf`, await writePdf(ready, pacer()), "application/pdf");
    if (record !== undefined) project.write(RECORD_FILE, ready.record());
  };
  const hasPages = job !== undefined && job.pages.length > 0;
  const actions = (
    <>
      <Button glyph="image" {...making(count > 0, (ready) => downloadZip(`${id}-cards.zip`, cardPictures(ready)))}>
        {words.png}
      </Button>
      <Button glyph="grid" {...making(count > 0, (ready) => downloadZip(`${id}-tts.zip`, simulatorSheets(ready)))}>
        {words.tts}
      </Button>
      <Button glyph="printer" tone="primary" {...making(hasPages, savePdf)}>
        {words.pdf}
      </Button>
    </>
  );
  const failures = [error, failure, ...mistakes, record === undefined && words.badRecord(RECORD_FILE)].filter(Boolean);
  const summary = job && hasPages ? `${words.summary(count, job.pages.length)}. ${words.trueSize}` : "";
  return (
    <Page title={words.title} about={words.about} actions={actions}>
      <StaleNotice />
      <div className="print-layout">
        <div className="st-stack">
          <CardOptions choices={choices} language={language} onChange={change} />
          <PaperOptions choices={choices} onChange={change} />
        </div>
        <div className="st-stack">
          {failures.length > 0 && (
            <Callout tone="error">
              <p className="print-failures">{failures.join("\n")}</p>
            </Callout>
          )}
          <output className="print-summary">
            {isWriting ? words.writing : isCurrent ? summary : `${words.working} ${laidOut || ""}`}
          </output>
          {job && count > 0 && <Warnings job={job} />}
          {job && hasPages && <Preview job={job} />}
          {job && count === 0 && (
            <EmptyState
              glyph="printer"
              title={words.nothing}
              about={job.options.changed ? words.nothingChanged : undefined}
            />
          )}
        </div>
      </div>
    </Page>
  );
}

export default function PrintPanel({ active }: PanelProps): ReactNode {
  return (
    <WithGame>
      {(game) => (
        <GameScope game={game}>
          <Printing game={game} active={active} />
        </GameScope>
      )}
    </WithGame>
  );
}
