import { type ReactNode, useEffect, useState } from "react";
import { idFromName } from "../../../lang/read/ids.ts";
import type { Icons } from "../../../site/site.types.ts";
import { useSettings } from "../../settings/settings.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { IconsContext, Illustration } from "../../ui/icon.tsx";
import { themeVariables } from "../../ui/theme.ts";
import { inLanguage } from "../../words/languages.ts";
import { deleteProject, listProjects, type ProjectSummary, readProject } from "../project/browser-shelf.ts";
import { fetchIcons } from "../project/data.ts";
import { projectLink } from "../project/open.ts";
import { packZip } from "../project/zip.ts";
import { useShellWords } from "../shell/words.ts";
import { Button, GlyphButton } from "../ui/pieces.tsx";
import { useHomeWords } from "./words.ts";

/** The games that this browser keeps. */
export function Projects({ onFailure }: { onFailure(error: unknown): void }): ReactNode {
  const [words, { untitled }, { language }] = [useHomeWords(), useShellWords(), useSettings()];
  const [projects, setProjects] = useState<readonly ProjectSummary[]>([]);
  const [icons, setIcons] = useState<Icons>({});
  const [doomed, setDoomed] = useState<ProjectSummary>();
  useEffect(() => {
    const look = (): void => void listProjects().then(setProjects, onFailure);
    look();
    // The browser's Back button can bring this page back as it was left.
    addEventListener("pageshow", look);
    return () => removeEventListener("pageshow", look);
  }, [onFailure]);
  useEffect(() => {
    fetchIcons(projects.flatMap(({ theme }) => theme.emblem ?? [])).then(setIcons, () => undefined);
  }, [projects]);

  const nameOf = ({ name }: ProjectSummary): string => inLanguage(name, language) || untitled;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const save = (project: ProjectSummary): Promise<void> =>
    readProject(project.id).then(
      (files) => download(`${idFromName(nameOf(project)) || "game"}.zip`, packZip(files), "application/zip"),
      onFailure,
    );
  function remove({ id }: ProjectSummary): void {
    setDoomed(undefined);
    deleteProject(id).then(listProjects).then(setProjects, onFailure);
  }

  if (projects.length === 0) return null;
  return (
    <section>
      <h2>{words.yours}</h2>
      <p className="st-muted">{words.keptHere}</p>
      <ul className="st-projects">
        {projects.map((project) => (
          <li key={project.id}>
            <a href={projectLink(project.id)}>
              <span className="st-crest" style={themeVariables(project.theme)}>
                <IconsContext value={icons}>
                  <Illustration name={project.theme.emblem} />
                </IconsContext>
              </span>
              <strong>{nameOf(project)}</strong>
              <span className="st-muted">{words.changed(dates.format(project.changed))}</span>
            </a>
            <GlyphButton glyph="download" label={words.download(nameOf(project))} onClick={() => save(project)} />
            <GlyphButton glyph="trash" label={words.remove(nameOf(project))} onClick={() => setDoomed(project)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={words.remove(nameOf(doomed))} onClose={() => setDoomed(undefined)}>
          <p>{words.removeAbout}</p>
          <div className="st-row">
            <Button onClick={() => setDoomed(undefined)}>{words.cancel}</Button>
            <Button tone="danger" glyph="trash" onClick={() => remove(doomed)}>
              {words.removeForGood}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
