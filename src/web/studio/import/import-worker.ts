// Reads, compares and writes sheets away from the page, which a large workbook would hold up.
import { expose } from "comlink";
import type { Sources } from "../../../lang/declarations.ts";
import { csvOf, exportedCards, xlsxOf } from "../../../lang/import/export.ts";
import type { Choices, Plan } from "../../../lang/import/import.types.ts";
import { planImport } from "../../../lang/import/plan.ts";
import { openSource, type Source } from "../../../lang/import/source.ts";
import { GameError, type Problem } from "../../../lang/problems.ts";
import type { Files } from "../project/project.types.ts";
import { sourcesOf } from "../project/sources.ts";

export interface Upload {
  /** Differs for each, so that one is unpacked only once. */
  readonly serial: number;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly link?: string | undefined;
}

type Failure = { readonly failed: readonly Problem[] };

let opened: { readonly serial: number; readonly source: Source } | undefined;

async function orFailure<Result>(work: () => Promise<Result>): Promise<Result | Failure> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof GameError) return { failed: error.problems };
    throw error;
  }
}

const importWorker = {
  plan(upload: Upload, files: Files, library: Sources["library"], choices: Choices): Promise<Plan | Failure> {
    return orFailure(async () => {
      const { serial, name, bytes, link } = upload;
      const source = opened?.serial === serial ? opened.source : openSource(name, bytes);
      opened = { serial, source };
      return planImport(
        source,
        { sources: await sourcesOf(files, library), paths: [...files.keys()] },
        { ...choices, link },
      );
    });
  },
  write(
    files: Files,
    format: "csv" | "xlsx",
  ): Promise<{ content: string | Uint8Array; warnings: Problem[] } | Failure> {
    return orFailure(async () => {
      const { rows, warnings } = exportedCards(await sourcesOf(files, {}));
      return { content: format === "csv" ? csvOf(rows) : await xlsxOf(rows), warnings };
    });
  },
};

export type ImportWorker = typeof importWorker;

expose(importWorker);
