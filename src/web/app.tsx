import { type ReactNode, useEffect, useState } from "react";
import { NO_FOLDER } from "./game-files.ts";
import { loadPage, type Page } from "./load-page.ts";
import { ReplayScreen } from "./replay/entrance.tsx";
import { Gallery } from "./screens/gallery.tsx";
import { GamePage } from "./screens/game-page.tsx";
import { LoadError } from "./ui/load-error.tsx";
import { onDemand } from "./ui/on-demand.tsx";

const OnlinePage = onDemand(async () => (await import("./online/page.tsx")).OnlinePage);

export function App(): ReactNode {
  const [page, setPage] = useState<Page>();
  useEffect(() => {
    loadPage().then(setPage);
  }, []);

  switch (page?.type) {
    case undefined:
      return null;
    case "gallery":
      return <Gallery listings={page.listings} />;
    case "game":
      return <GamePage loaded={page} />;
    case "online":
      return <OnlinePage site={page} />;
    case "replay":
      return <ReplayScreen save={page.save} icons={page.icons} siteId={NO_FOLDER} />;
    case "error":
      return <LoadError message={page.message} />;
  }
}
