import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useSettings } from "../settings/settings.tsx";
import { ZonesAt } from "../table/board.tsx";
import { useChoosingState } from "../table/choosing/use-choosing.ts";
import { Counters } from "../table/header.tsx";
import { useKit } from "../table/kit.ts";
import type { PlacedZone } from "../table/layout/placement.ts";
import { Shell, useShell } from "../table/shell.tsx";
import { ToolButton } from "../ui/tool-button.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { Controls } from "./controls.tsx";
import { ReplayDialog, type ReplayDialogName } from "./dialog.tsx";
import type { Reel } from "./reel.ts";
import { useTransport } from "./use-transport.ts";
import { useReplayWords } from "./words.ts";

interface ReplayTableProps {
  readonly reel: Reel;
  readonly onClose: (() => void) | undefined;
}

const DIALOG_KEYS: Readonly<Record<string, ReplayDialogName>> = { L: "log", R: "rules", "?": "menu" };

const ignore = (): undefined => undefined;

/** A list keeps its arrows, and a button its Space. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  return target instanceof HTMLSelectElement
    ? key.length > 1 || key === " "
    : target instanceof HTMLButtonElement && key === " ";
}

/** The table's own board, with the replay's controls in place of the player's. */
export function ReplayTable({ reel, onClose }: ReplayTableProps): ReactNode {
  const kit = useKit();
  const { words, muted, change } = useSettings();
  const { replay, leave } = useReplayWords();
  const moment = useSyncExternalStore(reel.subscribe, () => reel.moment);
  const { frame } = moment;
  const onlooker = useMemo(() => ({ subscribe: reel.subscribe, foresee: ignore, actTogether: ignore }), [reel]);
  const shell = useShell(onlooker, frame);
  const { root, zones, pieces, playback, inspect } = shell;
  const choosing = useChoosingState({ frame, pieces, hint: undefined, onAct: ignore, onRefuse: ignore });
  const transport = useTransport(reel, moment, playback.duration);
  const [dialog, setDialog] = useState<ReplayDialogName>();
  const toggleSound = (): void => change({ muted: !muted });

  function openDialog(name: ReplayDialogName | undefined): void {
    transport.goTo(moment.position);
    setDialog(name);
  }

  function openPile(placed: PlacedZone | undefined): void {
    transport.goTo(moment.position);
    shell.openPile(placed);
  }

  useEffect(() => root.current?.focus(), [root]);
  useEffect(() => reel.subscribe(() => inspect(undefined)), [reel, inspect]);
  useKeys((event) => {
    if (isForControl(event)) return;
    const key = event.key.toUpperCase();
    if (key in DIALOG_KEYS) openDialog(DIALOG_KEYS[key]);
    else if (key === "M") toggleSound();
    else if (!transport.press(key)) return;
    event.preventDefault();
  });

  const header = (
    <div className="header">
      <h1>{`${kit.name} · ${replay}`}</h1>
      <Counters namesSeat={false} />
      <div className="tools">
        <ZonesAt place="header" zones={zones} onOpen={openPile} />
        <ToolButton glyph="log" label={words.log} onClick={() => openDialog("log")} />
        <ToolButton glyph="menu" label={words.menu} onClick={() => openDialog("menu")} />
        {onClose && <ToolButton glyph="close" label={leave} onClick={onClose} />}
      </div>
    </div>
  );
  return (
    <Shell state={{ ...shell, openPile }} choosing={choosing} label={replay} className="replay" header={header}>
      <Controls reel={reel} moment={moment} transport={transport} />
      {dialog && <ReplayDialog name={dialog} open={openDialog} />}
    </Shell>
  );
}
