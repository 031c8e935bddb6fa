// The ways into the viewer. The rest of this folder is loaded only when a replay is opened.
import { createContext, lazy, type ReactNode, Suspense, use } from "react";
import { useWords } from "../keeping/settings.tsx";
import { messageOf } from "../load-page.ts";
import { LoadError } from "../screens/load-error.tsx";
import { useNotify } from "../ui/notices.tsx";
import { Waiting } from "../ui/waiting.tsx";
import type { ViewerProps } from "./viewer.tsx";

const Viewer = lazy(() =>
  import("./viewer.tsx").then(
    (module) => ({ default: module.Viewer }),
    (error: unknown) => ({ default: (): ReactNode => <LoadError message={messageOf(error)} /> }),
  ),
);

export function ReplayScreen(props: ViewerProps): ReactNode {
  const words = useWords();
  return (
    <Suspense fallback={<Waiting message={words.loading} />}>
      <Viewer {...props} />
    </Suspense>
  );
}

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
  function pickFile(): void {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
    input.addEventListener("change", () => input.files?.[0] && watch(input.files[0].text()));
    input.click();
  }
  return (
    <button type="button" className="button quiet" onClick={pickFile}>
      {words.watchFile}
    </button>
  );
}
