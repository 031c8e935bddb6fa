import { type ReactNode, useEffect, useState } from "react";
import { messageOf } from "../message-of.ts";
import { Waiting } from "../ui/waiting.tsx";
import { ProjectContext } from "./context.ts";
import { Home } from "./home/home.tsx";
import { openAddressed } from "./project/open.ts";
import type { Project } from "./project/project.ts";
import { useShellWords } from "./shell/words.ts";
import { Workspace } from "./shell/workspace.tsx";
import { EmptyState } from "./ui/pieces.tsx";

type Page = { readonly project: Project | undefined } | { readonly error: string };

export function App(): ReactNode {
  const words = useShellWords();
  const [page, setPage] = useState<Page>();
  useEffect(() => {
    openAddressed().then(
      (project) => setPage({ project }),
      (error: unknown) => setPage({ error: messageOf(error) }),
    );
  }, []);

  if (page === undefined) return <Waiting message={words.opening} />;
  if ("error" in page) {
    const onFolder = new URLSearchParams(location.search).has("folder");
    return (
      <main className="st-alone">
        <h1 className="visually-hidden">{words.studio}</h1>
        <EmptyState glyph="warning" title={words.cannotOpen} about={onFolder ? words.runDevAgain : undefined}>
          <pre>{page.error}</pre>
          <a className="st-button" href="./">
            {words.allProjects}
          </a>
        </EmptyState>
      </main>
    );
  }
  if (page.project === undefined) return <Home />;
  return (
    <ProjectContext value={page.project}>
      <Workspace />
    </ProjectContext>
  );
}
