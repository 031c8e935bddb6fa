// Projects that are kept in the browser.
import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import type { DBSchema } from "idb";
import type { Text } from "../../../lang/declarations.ts";
import type { Theme } from "../../../lang/table/schema.ts";
import { defineDatabase } from "../../keeping/database.ts";
import { KEYS } from "../../keeping/keys.ts";
import { removeLocal } from "../../keeping/local.ts";
import { sameBytes } from "./encoding.ts";
import type { Files, Shelf } from "./project.types.ts";

export interface ProjectSummary {
  readonly id: string;
  readonly name: Text;
  readonly theme: Theme;
  /** In milliseconds since 1970. */
  readonly changed: number;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectSummary };
  files: { key: [project: string, path: string]; value: Uint8Array };
}

const DATABASE = "cardwright-studio";
const VERSION = 1;

const database = defineDatabase<Schema>(DATABASE, VERSION, (db, from) => {
  if (from < 1) {
    db.createObjectStore("projects", { keyPath: "id" });
    db.createObjectStore("files");
  }
});

/** In a key, a list comes after every string. */
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** The latest first. */
export async function listProjects(): Promise<ProjectSummary[]> {
  return (await (await database()).getAll("projects")).sort((one, other) => other.changed - one.changed);
}

/** Returns its id. */
export async function createProject(files: Files, name: Text, theme: Theme = {}): Promise<string> {
  const id = bytesToHex(randomBytes(6));
  const writing = (await database()).transaction(["projects", "files"], "readwrite");
  await Promise.all([
    writing.objectStore("projects").add({ id, name, theme, changed: Date.now() }),
    ...[...files].map(([path, bytes]) => writing.objectStore("files").add(bytes.slice(), [id, path])),
    writing.done,
  ]);
  // Otherwise a browser that is short of room may drop it unasked.
  navigator.storage?.persist?.().catch(() => undefined);
  return id;
}

export async function deleteProject(id: string): Promise<void> {
  const writing = (await database()).transaction(["projects", "files"], "readwrite");
  await Promise.all([
    writing.objectStore("projects").delete(id),
    writing.objectStore("files").delete(filesOf(id)),
    writing.done,
  ]);
  removeLocal(KEYS.studioPlaytest(id));
}

export async function readProject(id: string): Promise<Files> {
  const { store } = (await database()).transaction("files");
  const [keys, contents] = await Promise.all([store.getAllKeys(filesOf(id)), store.getAll(filesOf(id))]);
  return new Map(keys.map(([, path], index) => [path, contents[index] ?? new Uint8Array()]));
}

export async function openKept(id: string): Promise<Shelf> {
  if ((await (await database()).get("projects", id)) === undefined)
    throw new Error(`this browser has no project "${id}"`);
  const tabs = new BroadcastChannel(`${DATABASE}.${VERSION}.${id}`);
  return {
    id,
    files: await readProject(id),
    get: async (path) => (await database()).get("files", [id, path]),
    async put(path, bytes, base): Promise<boolean> {
      const writing = (await database()).transaction(["projects", "files"], "readwrite");
      const [projects, files] = [writing.objectStore("projects"), writing.objectStore("files")];
      const [summary, now] = await Promise.all([projects.get(id), files.get([id, path])]);
      if (summary === undefined) throw new Error("the project has been deleted in another tab");
      if (!sameBytes(now, base)) return false;
      await Promise.all([
        bytes ? files.put(bytes.slice(), [id, path]) : files.delete([id, path]),
        projects.put({ ...summary, changed: Date.now() }),
        writing.done,
      ]);
      tabs.postMessage(path);
      return true;
    },
    watch: (onChange) => tabs.addEventListener("message", ({ data }) => onChange([String(data)])),
    describe({ rules: { about } }): void {
      const rename = async (): Promise<void> => {
        const { store } = (await database()).transaction("projects", "readwrite");
        const summary = await store.get(id);
        if (summary) await store.put({ ...summary, name: about.name, theme: about.table.theme ?? {} });
      };
      // Saving a file is what tells the user that storage fails.
      rename().catch(() => undefined);
    },
  };
}
