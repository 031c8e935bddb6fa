import type { Remote } from "comlink";
import type { Choices } from "../../../lang/import/import.types.ts";
import { fetchSheet } from "../../../lang/import/link.ts";
import { LIMITS } from "../../../lang/limits.ts";
import { isMedia } from "../../../lang/read/file-types.ts";
import { fetchLibrary } from "../project/data.ts";
import type { Files } from "../project/project.types.ts";
import { Thread } from "../thread.ts";
import type { ImportWorker, Upload } from "./import-worker.ts";

export const SHEET_TYPES = ".csv,.tsv,.txt,.xlsx,.xlsm,.yaml,.yml,.xls,.ods,.numbers";

let thread: Thread<ImportWorker> | undefined;
let serial = 0;

function ask<Answer>(question: (remote: Remote<ImportWorker>) => Promise<Answer>): Promise<Answer> {
  if (thread === undefined || thread.ended)
    thread = new Thread(new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" }));
  return thread.call(question);
}

const withoutMedia = (files: Files): Files => new Map([...files].filter(([path]) => !isMedia(path)));

export async function planFor(upload: Upload, files: Files, choices: Choices): ReturnType<ImportWorker["plan"]> {
  const library = await fetchLibrary();
  return ask(async (remote) => remote.plan(upload, withoutMedia(files), library, choices));
}

export function sheetOf(files: Files, format: "csv" | "xlsx"): ReturnType<ImportWorker["write"]> {
  return ask(async (remote) => remote.write(withoutMedia(files), format));
}

export async function uploadOf(from: File | string): Promise<Upload> {
  if (typeof from === "string") return { serial: ++serial, link: from.trim(), ...(await fetchSheet(from)) };
  if (from.size > LIMITS.fileBytes) throw new Error(`"${from.name}" is over ${LIMITS.fileBytes / 1e6} MB`);
  return { serial: ++serial, name: from.name, bytes: new Uint8Array(await from.arrayBuffer()) };
}
