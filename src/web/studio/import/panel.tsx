import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Plan } from "../../../lang/import/import.types.ts";
import { messageOf } from "../../message-of.ts";
import { capitalized } from "../../words/languages.ts";
import { useProject, useProjectState, useStudio } from "../context.ts";
import type { Files } from "../project/project.types.ts";
import { DropZone } from "../ui/drop-zone.tsx";
import { Button, Callout, Page, Section } from "../ui/pieces.tsx";
import type { Upload } from "./import-worker.ts";
import { planFor, SHEET_TYPES, uploadOf } from "./importer.ts";
import { Changes, Problems } from "./preview.tsx";
import { Review } from "./review.tsx";
import { ByHandSection, ExportSection, LinkSection } from "./sections.tsx";
import { useImportWords } from "./words.ts";

interface Done {
  readonly upload: Upload;
  readonly plan: Plan;
  /** The files as the import left them. Once they change again, undo would take back something else. */
  readonly after: Files | undefined;
}

function Outcome({ done, onReview, onUndo }: { readonly done: Done; onReview(): void; onUndo(): void }): ReactNode {
  const [words, studio, files] = [useImportWords(), useStudio(), useProjectState("files")];
  const { added, changed, removed, kept, problems } = done.plan;
  return (
    <>
      <Callout tone="good">
        <p>
          {words.done(added.length, changed.length, removed.length)} {kept.length > 0 && words.keptSome(kept.length)}
        </p>
        {kept.length > 0 && <Button onClick={onReview}>{words.review}</Button>}
        {done.after === files && (
          <Button glyph="undo" onClick={onUndo}>
            {words.undo}
          </Button>
        )}
        <Button onClick={() => studio.show("cards")}>{words.seeCards}</Button>
      </Callout>
      {/* A refresh has had no preview. */}
      {done.upload.link !== undefined && <Problems problems={problems} />}
      {done.upload.link !== undefined && added.length + changed.length > 0 && (
        <div className="st-section">
          <Changes plan={done.plan} />
        </div>
      )}
    </>
  );
}

export default function ImportPanel(): ReactNode {
  const [words, project, files] = [useImportWords(), useProject(), useProjectState("files")];
  const [upload, setUpload] = useState<Upload>();
  const [done, setDone] = useState<Done>();
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  // The control that was used has gone with its step.
  useEffect(() => {
    if (document.activeElement === document.body || upload !== undefined) top.current?.focus();
  }, [upload]);

  function apply(from: Upload, plan: Plan): void {
    const before = project.state.files;
    try {
      project.change(plan.files ?? {});
      setDone({ upload: from, plan, after: project.state.files === before ? undefined : project.state.files });
    } catch (error) {
      setFailure(messageOf(error));
    }
    setUpload(undefined);
  }

  async function take(from: File | string, atOnce: boolean): Promise<void> {
    setBusy(true);
    setDone(undefined);
    setFailure(undefined);
    try {
      const fresh = await uploadOf(from);
      const before = project.state.files;
      const plan = atOnce ? await planFor(fresh, before, {}) : undefined;
      const sound = plan && !("failed" in plan) && plan.problems.every(({ severity }) => severity !== "error");
      if (sound && project.state.files === before) apply(fresh, plan);
      else setUpload(fresh);
    } catch (error) {
      setFailure(capitalized(messageOf(error)));
    }
    setBusy(false);
  }

  function undo(): void {
    project.travel("undo");
    setDone(undefined);
    top.current?.focus();
  }

  return (
    <div ref={top} tabIndex={-1}>
      {upload ? (
        <Page title={words.title} about={upload.link ?? upload.name}>
          <Review
            key={upload.serial}
            upload={upload}
            files={files}
            onApply={(plan) => apply(upload, plan)}
            onCancel={() => setUpload(undefined)}
          />
        </Page>
      ) : (
        <Page title={words.title} about={words.about}>
          {busy && <Callout tone="info">{words.working}</Callout>}
          {failure !== undefined && <Callout tone="error">{failure}</Callout>}
          {done && <Outcome done={done} onReview={() => setUpload(done.upload)} onUndo={undo} />}
          <div className="import-ways">
            <Section title={words.fromFile} about={words.fromFileAbout}>
              <DropZone
                label={words.drop}
                about={words.dropAbout}
                accept={SHEET_TYPES}
                onFiles={([file]) => file && take(file, false)}
              />
            </Section>
            <LinkSection busy={busy} onFetch={take} />
          </div>
          <ExportSection />
          <ByHandSection />
        </Page>
      )}
    </div>
  );
}
