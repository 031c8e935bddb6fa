import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import type { SummaryMessage } from "../../online/answers.types.ts";
import type { Command } from "../../online/requests.ts";
import { useKit } from "../table/kit.ts";
import { musicFor, useMusic } from "../table/sound/use-music.ts";
import { Table } from "../table/table.tsx";
import { useNotify } from "../ui/notices.tsx";
import { ToolButton } from "../ui/tool-button.tsx";
import { type DialogName, OnlineDialog } from "./dialogs.tsx";
import { OnlineEnding } from "./ending.tsx";
import type { OnlineHost } from "./online-host.ts";
import { useExplanation } from "./phrases.ts";
import { Status, TurnClock } from "./status.tsx";
import type { RoomState } from "./visit.ts";
import { useOnlineWords } from "./words.ts";

interface OnlineTableProps {
  readonly state: RoomState & { readonly room: SummaryMessage; readonly table: OnlineHost };
  ask(command: Command): void;
  onRematch(): Promise<void>;
  onReplay(): Promise<void>;
  onLeave(): void;
}

/** The player's own table, with a clock and emotes in place of hints and saves. */
export function OnlineTable({ state, ask, ...exits }: OnlineTableProps): ReactNode {
  const { room, table, deadline, refused } = state;
  const { siteId, rules, name } = useKit();
  const [words, notify, explain] = [useOnlineWords(), useNotify(), useExplanation()];
  const [dialog, openDialog] = useState<DialogName>();
  const [hidesEmotes, hideEmotes] = useState(false);
  const { view } = useSyncExternalStore(table.subscribe, () => table.frame);
  const isDue = view.choice !== undefined;
  useMusic(siteId, musicFor(rules, view));

  const tellRefusal = useEffectEvent((): void => notify(refused && explain(refused)));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each refusal is told once, and goes when a move succeeds
  useEffect(() => tellRefusal(), [refused]);
  // For a player who waits in another tab.
  useEffect(() => {
    document.title = isDue ? `${words.statuses.yours} · ${name}` : name;
  }, [isDue, words, name]);

  const tools = (
    <>
      {deadline !== undefined && <TurnClock deadline={deadline} own={isDue} />}
      {!table.spectating && <ToolButton glyph="speech" label={words.emote} onClick={() => openDialog("emote")} />}
    </>
  );
  return (
    <>
      <Table host={table} openDialog={openDialog} tools={tools}>
        <OnlineEnding table={table} summary={room.summary} {...exits} />
      </Table>
      <Status emotes={state.emotes} room={room} hidesEmotes={hidesEmotes} />
      {dialog !== undefined && (
        <OnlineDialog
          name={dialog}
          open={openDialog}
          room={room}
          view={view}
          hidesEmotes={hidesEmotes}
          hideEmotes={hideEmotes}
          ask={ask}
          onLeave={exits.onLeave}
        />
      )}
    </>
  );
}
