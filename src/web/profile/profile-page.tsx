import { type ReactNode, useRef, useState } from "react";
import { useKit } from "../table/kit.ts";
import { downloadJson } from "../ui/download.ts";
import { FileButton, JSON_FILES } from "../ui/file-button.tsx";
import { profileFile, readProfileFile } from "./profile-file.ts";
import { NO_PROGRESS, type Progress } from "./progress.ts";
import { Records, UnlockCard } from "./unlocks.tsx";
import type { KeptProfile } from "./use-profile.ts";
import { useProfileWords } from "./words.ts";

const focus = (element: HTMLElement | null): void => element?.focus();

/** Every record and unlock, and the ways to move them to another browser or to start over. */
export function ProfilePage({ profile }: { readonly profile: KeptProfile }): ReactNode {
  const kit = useKit();
  const words = useProfileWords();
  const { id, profile: declared } = kit.rules.about;
  const { progress, damaged, locked } = profile;
  const [proposed, propose] = useState<Progress>();
  const [report, setReport] = useState("");
  const reset = useRef<HTMLButtonElement>(null);
  const resetting = proposed === NO_PROGRESS;

  function ask(next: Progress | undefined, told = ""): void {
    propose(next);
    setReport(told);
    if (next === undefined) reset.current?.focus();
  }

  async function open(file: File): Promise<void> {
    const read = readProfileFile(id, await file.text().catch(() => ""));
    if (typeof read === "string") ask(undefined, words.faults[read]);
    else ask(read);
  }

  return (
    <>
      <Records records={declared.records} progress={progress} />
      {declared.unlocks.length > 0 && (
        <>
          <h3>{`${words.unlocks}: ${kit.words.outOf(declared.unlocks.length - locked.length, declared.unlocks.length)}`}</h3>
          <div className="unlocks">
            {declared.unlocks.map((unlock) => (
              <UnlockCard key={unlock.id} unlock={unlock} progress={progress} />
            ))}
          </div>
        </>
      )}
      <div className="button-row">
        <button
          type="button"
          className="button"
          onClick={() => downloadJson(`${id}-profile`, JSON.stringify(profileFile(id, progress)))}
        >
          {words.export}
        </button>
        <FileButton accept={JSON_FILES} onPick={open}>
          {words.import}
        </FileButton>
        <button type="button" className="button" ref={reset} onClick={() => ask(NO_PROGRESS)}>
          {words.reset}
        </button>
        {damaged !== undefined && (
          <button type="button" className="button" onClick={() => downloadJson(`${id}-unreadable-profile`, damaged)}>
            {words.downloadUnread}
          </button>
        )}
      </div>
      {proposed !== undefined && (
        <div className="confirm button-row">
          <p role="alert">{resetting ? words.confirmReset : words.confirmImport}</p>
          <button type="button" className="button" ref={focus} onClick={() => ask(undefined)}>
            {kit.words.cancel}
          </button>
          <button
            type="button"
            className="button danger"
            onClick={() => {
              profile.replace(proposed);
              ask(undefined, resetting ? words.wasReset : words.wasImported);
            }}
          >
            {resetting ? words.forget : words.replace}
          </button>
        </div>
      )}
      <output className="copy-report">{report}</output>
    </>
  );
}
