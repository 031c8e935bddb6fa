import { proxy } from "comlink";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Dialog, Modal, ModalOverlay } from "react-aria-components";
import type { LoopReport, Replay } from "../../../lab/balance/report.types.ts";
import type { FaultReport } from "../../../lab/report.ts";
import { useKit } from "../../table/kit.ts";
import { download } from "../../ui/download.ts";
import { useStudio } from "../context.ts";
import { useDress, useTablePage } from "../playtest/table/frame.tsx";
import type { CheckedGame } from "../project/project.types.ts";
import { Button, Callout } from "../ui/pieces.tsx";
import { useJob } from "./use-job.ts";
import { useMeasureWords } from "./words.ts";

function Viewer({
  game,
  save,
  onClose,
}: {
  readonly game: CheckedGame;
  readonly save: string;
  onClose(): void;
}): ReactNode {
  const { replay } = useMeasureWords();
  const { frame, page } = useTablePage(replay);
  const dress = useDress(game);
  const close = useEffectEvent(onClose);
  useEffect(
    () =>
      void page?.watch(
        save,
        dress,
        proxy(() => close()),
      ),
    [page, save, dress],
  );
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="measure-replay">
        <Dialog aria-label={replay}>{frame}</Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export function Faults({ faults }: { readonly faults: readonly FaultReport[] }): ReactNode {
  const [words, { open }] = [useMeasureWords(), useStudio()];
  return faults.map((fault) => (
    <Callout key={`${fault.type} ${fault.file} ${fault.line} ${fault.column}`} tone="warning">
      <p>
        {words.fault(fault.runs)} <span lang="en">{fault.message}</span>
      </p>
      <Button glyph="code" onClick={() => open(fault)}>{`${fault.file}:${fault.line}`}</Button>
    </Callout>
  ));
}

interface OddRunsProps {
  readonly game: CheckedGame;
  readonly runs: readonly Replay[];
  /** Some of the matches met a faulty rule. */
  readonly faulty: boolean;
  readonly loops?: readonly LoopReport[];
}

export function OddRuns({ game, runs, faulty, loops = [] }: OddRunsProps): ReactNode {
  const [kit, words] = [useKit(), useMeasureWords()];
  const [watched, watch] = useState<string>();
  const trial = useJob<{ file: string; save: string } | undefined>();
  const tooSlow = trial.result;
  function open(file: string, save: string = ""): void {
    if (!faulty && loops.length === 0) return void watch(save);
    trial.start(async (crew) => {
      if (!(await crew.call((worker, site) => worker.isWatchable(save, site)))) return { file, save };
      return void watch(save);
    });
  }
  const named = (file: string): string =>
    file === "longest.json" ? words.longest : file === "shortest.json" ? words.shortest : words.faulty;
  const all = [
    ...loops.map(({ cards, replay }) => ({
      ...replay,
      label: words.loop(cards.map((card) => kit.label("definition", card)).join(" + ")),
    })),
    ...runs.map((run) => ({ ...run, label: named(run.file) })),
  ];
  if (all.length === 0) return null;
  return (
    <div>
      <h4>{words.oddRuns}</h4>
      <ul className="measure-odd">
        {all.map(({ file, label, seed, save }) => (
          <li key={file}>
            <p>
              {label} <small>{words.seed(seed)}</small>
            </p>
            <Button glyph="play" aria-label={`${words.watch}: ${label}`} onClick={() => open(file, save)}>
              {words.watch}
            </Button>
          </li>
        ))}
      </ul>
      {trial.progress && <progress aria-label={words.progress} />}
      {trial.failure !== undefined && <Callout tone="error">{trial.failure}</Callout>}
      {tooSlow && (
        <Callout tone="warning">
          <p>{words.tooSlow}</p>
          <Button glyph="download" onClick={() => download(tooSlow.file, tooSlow.save, "application/json")}>
            {words.download(tooSlow.file)}
          </Button>
        </Callout>
      )}
      {watched !== undefined && <Viewer game={game} save={watched} onClose={() => watch(undefined)} />}
    </div>
  );
}
