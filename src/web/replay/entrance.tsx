// The ways into the viewer. The rest of this folder is loaded only when a replay is opened.
import { createContext, type ReactNode, use } from "react";
import { messageOf } from "../message-of.ts";
import { useWords } from "../settings/settings.tsx";
import { FileButton, JSON_FILES } from "../ui/file-button.tsx";
import { useNotify } from "../ui/notices.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import type { ViewerProps } from "./viewer.tsx";

export const ReplayScreen = onDemand(async () => (await import("./viewer.tsx")).Viewer);

export type Watched = Pick<ViewerProps, "save" | "seat">;

export const WatchContext = createContext<(watched: Watched) => void>(() => undefined);

/** Opens the viewer on a save, once that has been read. */
export function useWatch(): (save: string | Promise<string>, seat?: number) => void {
  const words = useWords();
  const notify = useNotify();
  const watch = use(WatchContext);
  return (save, seat) => {
    Promise.resolve(save).then(
      (text) => watch({ save: text, seat }),
      (error: unknown) => notify(words.importFailed(messageOf(error))),
    );
  };
}

export function WatchFileButton(): ReactNode {
  const words = useWords();
  const watch = useWatch();
  return (
    <FileButton className="button quiet" accept={JSON_FILES} onPick={(file) => watch(file.text())}>
      {words.watchFile}
    </FileButton>
  );
}
