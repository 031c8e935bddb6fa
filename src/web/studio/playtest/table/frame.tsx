import { type Remote, windowEndpoint, wrap } from "comlink";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useSettings } from "../../../settings/settings.tsx";
import { useProject, useProjectState } from "../../context.ts";
import type { CheckedGame } from "../../project/project.types.ts";
import type { Dress, TablePage } from "./frame.types.ts";

const TEXT_FILE = /\.(ya?ml|csv|tsv|txt|json|md|xlsx|ods)$/i;

/** The same object until the rules, or a picture, font or sound, change. */
export function useDress(game: CheckedGame): Dress {
  const project = useProject();
  const paths = [...useProjectState("files").keys()].filter((path) => !TEXT_FILE.test(path));
  const files = paths.map((path) => [path, project.fileUrl(path) ?? ""] as const);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the addresses stand for the list
  return useMemo(() => ({ rules: game.rules, icons: game.icons, files: new Map(files) }), [game, files.join()]);
}

/** The frame to draw, and its page once that has loaded. */
export function useTablePage(title: string): { frame: ReactNode; page: Remote<TablePage> | undefined } {
  const { language } = useSettings();
  // A remote can be called, so React would take it for an updater if it were not wrapped.
  const [loaded, setLoaded] = useState<{ page: Remote<TablePage> }>();
  useEffect(() => void loaded?.page.speak(language), [loaded, language]);
  const frame = (
    <iframe
      src="table.html"
      title={title}
      onLoad={({ currentTarget: { contentWindow } }) =>
        contentWindow && setLoaded({ page: wrap<TablePage>(windowEndpoint(contentWindow, self, location.origin)) })
      }
    />
  );
  return { frame, page: loaded?.page };
}
