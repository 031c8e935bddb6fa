// The files that `print` writes, and its record of what has been printed.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { laterJsonFormat } from "../../../lang/formats.ts";
import { packagePath } from "../../../node/index.ts";
import type { Job } from "../../../print/job.ts";
import { writePdf } from "../../../print/output/pdf.ts";
import type { OutputFile } from "../../../print/output/pictures.ts";
import { NOTHING_PRINTED, type PrintRecord, RECORD_FILE, RECORD_FORMAT, readRecord } from "../../../print/record.ts";
import { attempt, CommandError } from "../../failure.ts";
import { tell } from "../../output.ts";

/** Nothing is written into a bundled game's folder. */
export function recordPath(folder: string, id: string, output: string): string {
  return dirname(resolve(folder)) === packagePath("games")
    ? join(dirname(output), `${id}.${RECORD_FILE}`)
    : join(folder, RECORD_FILE);
}

export function loadRecord(file: string): PrintRecord {
  if (!existsSync(file)) return NOTHING_PRINTED;
  const text = attempt(`read ${file}`, () => readFileSync(file, "utf8"));
  const record = readRecord(text);
  if (record !== undefined) return record;
  const later = laterJsonFormat(text, RECORD_FORMAT);
  if (later) throw new CommandError(`${file}: ${later}, or name another with --record`);
  throw new CommandError(`${file} is not a record of prints; remove it, or name another with --record`);
}

export async function writeAll(folder: string | undefined, files: AsyncIterable<OutputFile>): Promise<string[]> {
  if (folder === undefined) return [];
  attempt(`write ${folder}`, () => mkdirSync(folder, { recursive: true }));
  const written: string[] = [];
  for await (const { name, bytes } of files) {
    const file = join(folder, name);
    attempt(`write ${file}`, () => writeFileSync(file, bytes));
    written.push(file);
  }
  return written;
}

export async function writePages(job: Job, out: string | undefined, record: string): Promise<string[]> {
  if (out === undefined || job.pages.length === 0) return [];
  const bytes = await writePdf(job);
  attempt(`write ${out}`, () => writeFileSync(out, bytes));
  try {
    attempt(`write ${record}`, () => writeFileSync(record, job.record()));
  } catch (error) {
    tell(`warning: ${error instanceof Error ? error.message : error}; --changed will not know of this print`);
  }
  return [out];
}
