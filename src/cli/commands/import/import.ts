import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { OptionError } from "../../../engine/index.ts";
import type { Plan } from "../../../lang/import/import.types.ts";
import { fetchSheet, isLink, LinkError, rememberedLink } from "../../../lang/import/link.ts";
import { freeGame, titleFrom } from "../../../lang/import/new-game.ts";
import { planImport } from "../../../lang/import/plan.ts";
import { openSource } from "../../../lang/import/source.ts";
import { formatProblem, isError, unknownName } from "../../../lang/problems.ts";
import { LANGUAGE_CODE } from "../../../lang/read/fields.ts";
import { foldHeading } from "../../../lang/read/sheets/headings.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { loadSources, packagePath } from "../../../node/index.ts";
import { replaceFiles } from "../../../node/replace-files.ts";
import { sourcesOf } from "../../../node/sources.ts";
import { attempt, CommandError, HAS_PROBLEMS } from "../../failure.ts";
import { append, examples } from "../../options.ts";
import { type OutputOptions, printResult, tell } from "../../output.ts";
import { SCHEMA_FILE, withSchemaLine } from "../../rename-game.ts";
import { formatPlan } from "./text.ts";

interface ImportOptions extends OutputOptions {
  readonly tab?: readonly string[];
  readonly column?: Readonly<Record<string, string>>;
  readonly replace?: boolean;
  readonly dryRun?: boolean;
  readonly force?: boolean;
  readonly lang?: string;
}

function addColumn(text: string, columns: ImportOptions["column"]): ImportOptions["column"] {
  const [, heading, column = ""] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  if (heading === undefined) throw new InvalidArgumentError("It must be a heading, an equals sign and a column.");
  return { ...columns, [heading.trim()]: column.trim() };
}

function languageCode(text: string): string {
  if (LANGUAGE_CODE.test(text)) return text;
  throw new InvalidArgumentError("It must be a language code, such as en, es or pt-BR.");
}

async function read(from: string): Promise<{ name: string; bytes: Uint8Array }> {
  if (!isLink(from)) return { name: basename(from), bytes: attempt(`read ${from}`, () => readFileSync(from)) };
  tell(`Fetching ${from}`);
  return fetchSheet(from).catch((error: unknown) => {
    throw error instanceof LinkError ? new CommandError(error.message) : error;
  });
}

function checkHeadings({ columns }: Plan, wanted: ImportOptions["column"] = {}): void {
  const headings = columns.map(({ heading }) => heading);
  const stray = Object.keys(wanted).find((heading) => !headings.map(foldHeading).includes(foldHeading(heading)));
  if (stray !== undefined && headings.length > 0) throw new OptionError(unknownName("heading", stray, headings));
}

async function importSheet(first: string, second: string | undefined, options: ImportOptions): Promise<void> {
  const folder = second ?? first;
  const isNew = !existsSync(join(folder, GAME_FILE));
  if (isNew && second === undefined)
    throw new OptionError(`"${folder}" is not a game's folder; name a sheet, and then the game that it is for`);
  const paths = existsSync(folder) ? attempt(`read ${folder}`, () => readdirSync(folder)) : [];
  const title = titleFrom(basename(resolve(folder)));
  const start = { [GAME_FILE]: withSchemaLine(freeGame(title, options.lang)) };
  const sources = isNew ? sourcesOf(start) : await loadSources(resolve(folder));
  const from = second === undefined ? rememberedLink(sources.files[GAME_FILE] ?? "") : first;
  if (from === undefined || (second === undefined && !isLink(from)))
    throw new CommandError(`${folder} remembers no link; import from one first, or name a file`);

  const { name, bytes } = await read(from);
  const link = isLink(from) ? from.trim() : undefined;
  const choices = { tabs: options.tab, columns: options.column, replace: options.replace, link };
  const plan = planImport(openSource(name, bytes), { sources, paths }, choices);
  checkHeadings(plan, options.column);
  const { files, known: _, ...report } = plan;
  const ok = files !== undefined && !plan.problems.some(isError);
  const writes = files !== undefined && !options.dryRun && (ok || options.force === true);
  const schema: Record<string, string> = paths.includes(SCHEMA_FILE)
    ? {}
    : { [SCHEMA_FILE]: readFileSync(packagePath("schema", SCHEMA_FILE), "utf8") };
  const texts = writes ? { ...(isNew && { ...schema, ...start }), ...files } : {};
  const backup = attempt(`write to ${folder}`, () =>
    replaceFiles(folder, texts, isNew ? {} : sources.files, { backUp: true }),
  );

  const outcome = { ok, folder, created: isNew && writes, written: Object.keys(texts), backup };
  for (const problem of plan.problems) tell(formatProblem(problem));
  printResult(options, { ...outcome, ...report }, formatPlan(plan, { ...outcome, title, writes }));
  if (!ok) process.exitCode = HAS_PROBLEMS;
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("bring a sheet of cards into a game, or start a game from one")
    .usage("[options] [sheet] <game>")
    .argument(
      "<sheet>",
      "a .csv, .tsv, .xlsx or .yaml file, or the link of a published Google Sheet (default: the game's link)",
    )
    .argument("[game]", "a game's folder; if it has no game, one is started there, on the free table")
    .option("--tab <name>", "a tab that holds cards; repeatable (default: each that seems to)", append)
    .option("--column <heading=column>", "what a heading means, or nothing to leave it out; repeatable", addColumn)
    .option("--replace", "also remove the cards that the sheet lacks, and clear the cells that are empty in it")
    .option("--dry-run", "say what would change, and write nothing")
    .option("--force", "write even if the game would then have errors")
    .option("--lang <code>", "the language of a new game (default: en)", languageCode)
    .addHelpText(
      "after",
      examples("import cards.xlsx my-game", 'import new.csv my-game --column "Mana=cost"', "import my-game"),
    )
    .action(importSheet);
}
