import { existsSync, writeFileSync } from "node:fs";
import { OptionError } from "../../../engine/index.ts";
import { formatCount } from "../../../lab/format.ts";
import { csvOf, exportedCards, xlsxOf } from "../../../lang/import/export.ts";
import { formatProblem } from "../../../lang/problems.ts";
import { loadSources } from "../../../node/index.ts";
import { attempt, CommandError } from "../../failure.ts";
import { type OutputOptions, printResult, tell } from "../../output.ts";

/** Writes a game's rows as one table. It works on a game whose rules have mistakes. */
export async function writeSheet(
  gameIdOrFolder: string,
  file: string,
  options: OutputOptions & { readonly force?: boolean },
): Promise<void> {
  if (!/\.(csv|xlsx)$/i.test(file))
    throw new OptionError(`--out takes a .csv or an .xlsx file, and "${file}" is not one`);
  // It may be the game's own sheet, or the workbook that the cards came from.
  if (existsSync(file) && !options.force) throw new CommandError(`${file} already exists; add --force to overwrite it`);
  const { rows, warnings } = exportedCards(await loadSources(gameIdOrFolder));
  const content = /\.csv$/i.test(file) ? csvOf(rows) : await xlsxOf(rows);
  attempt(`write ${file}`, () => writeFileSync(file, content));
  for (const warning of warnings) tell(formatProblem(warning));
  const count = rows.length - 1;
  printResult(
    options,
    { ok: true, file, rows: count, problems: warnings },
    `Wrote ${formatCount(count, "row")} to ${file}`,
  );
}
