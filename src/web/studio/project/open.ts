import { unknownName } from "../../../lang/problems.ts";
import { provideFileUrls } from "../../game-files.ts";
import { createProject, openKept } from "./browser-shelf.ts";
import { fetchBytes, fetchTemplates } from "./data.ts";
import { openFolder } from "./folder-shelf.ts";
import { Project } from "./project.ts";
import type { Shelf } from "./project.types.ts";
import { unpackGame } from "./zip.ts";

/** Under this, the table's parts find the open project's pictures. */
export const PROJECT_SITE_ID = "/project";

export const projectLink = (id: string): string => `?project=${id}`;

/** Returns the new project's id. */
async function copyTemplate(id: string): Promise<string> {
  const templates = await fetchTemplates();
  const about = templates.find((template) => template.id === id)?.about;
  const ids = templates.map((template) => template.id);
  if (about === undefined) throw new Error(unknownName("bundled game", id, ids));
  return createProject(unpackGame(await fetchBytes(`templates/${id}.zip`)).files, about.name, about.theme);
}

async function addressedShelf(): Promise<Shelf | undefined> {
  const query = new URLSearchParams(location.search);
  const [folder, kept, template] = [query.get("folder"), query.get("project"), query.get("copy")];
  if (folder !== null) return openFolder(folder);
  if (kept !== null) return openKept(kept);
  if (template === null) return undefined;
  const id = await copyTemplate(template);
  // A reload must return to this copy, and not make another.
  history.replaceState(null, "", projectLink(id) + location.hash);
  return openKept(id);
}

/** The project that the address asks for, if any. */
export async function openAddressed(): Promise<Project | undefined> {
  const shelf = await addressedShelf();
  if (shelf === undefined) return undefined;
  const project = new Project(shelf);
  provideFileUrls(PROJECT_SITE_ID, (path) => project.fileUrl(path));
  document.addEventListener("visibilitychange", () => project.keeper.flush());
  addEventListener("beforeunload", (event) => {
    if (!project.keeper.hasUnsaved) return;
    project.keeper.flush();
    event.preventDefault();
  });
  return project;
}
