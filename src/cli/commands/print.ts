import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { CompiledGame } from "../../engine/api.types.ts";
import { OptionError } from "../../engine/index.ts";
import { formatCount } from "../../lab/format.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { formatProblem, unknownName, warningAt } from "../../lang/problems.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { findGameFolder, packagePath } from "../../node/index.ts";
import { createPress } from "../../node/press.ts";
import { type Job, planJob } from "../../print/job.ts";
import { writePdf } from "../../print/output/pdf.ts";
import { cardPictures, type OutputFile, simulatorSheets, USUAL_DPI } from "../../print/output/pictures.ts";
import type { Imposition } from "../../print/pages.ts";
import { describeFault } from "../../print/problems.ts";
import { createProofer } from "../../print/proofs.ts";
import { NOTHING_PRINTED, type PrintRecord, RECORD_FILE, readRecord } from "../../print/record.ts";
import { MOST_COPIES } from "../../print/selection.ts";
import { MOST_BLEED } from "../../print/shapes.ts";
import { usedIcons } from "../../site/icons.ts";
import { DeckInput, formatDeckProblems } from "../deck-input.ts";
import { attempt, CommandError } from "../failure.ts";
import { checkWritable } from "../files-out.ts";
import { languageOf, openGame } from "../load.ts";
import { examples, GAME_HELP, LANGUAGE_HELP, toNumber, wholeNumber } from "../options.ts";
import { type OutputOptions, printResult, tell } from "../output.ts";

interface Options extends OutputOptions, Imposition {
  readonly out?: string;
  readonly png?: string;
  readonly tts?: string;
  readonly dpi: number;
  readonly saveInk: boolean;
  readonly lang?: string;
  readonly changed: boolean;
  readonly record?: string;
  readonly deck?: string;
  readonly only?: readonly string[];
  readonly all?: boolean;
  readonly copies?: number;
}

function toBleed(text: string): number {
  const bleed = toNumber(text.replace(/mm$/, ""));
  if (bleed >= 0 && bleed <= MOST_BLEED) return bleed;
  throw new InvalidArgumentError(`It must be from 0 to ${MOST_BLEED} mm.`);
}

function checkNames({ definitions, tags, kinds }: Rules, names: readonly string[] = []): void {
  const known = [...definitions, ...tags, ...kinds].map(({ id }) => id);
  const stray = names.find((name) => !known.includes(name));
  if (stray !== undefined) throw new OptionError(unknownName("card, tag or kind", stray, known));
}

/** A deck need not be legal to be printed, but every line of its list must be read. */
async function readDeck(game: CompiledGame, name: string, language: string): Promise<Deck> {
  const input = new DeckInput(game, {}, language);
  const verdict = await input.judge(name);
  const illegal = new Set(input.rules.check(verdict.deck, language).map(({ message }) => message));
  const unread = verdict.problems.filter(({ message, severity }) => severity === "error" && !illegal.has(message));
  if (unread.length > 0)
    throw new CommandError(`cannot read the deck\n${formatDeckProblems({ ...verdict, problems: unread }).join("\n")}`);
  const problems = verdict.problems.map((problem) => ({ ...problem, severity: "warning" }) as const);
  for (const line of formatDeckProblems({ ...verdict, problems })) tell(line);
  return verdict.deck;
}

/** Nothing is written into a bundled game's folder. */
function recordPath(folder: string, id: string, output: string): string {
  return dirname(resolve(folder)) === packagePath("games")
    ? join(dirname(output), `${id}.${RECORD_FILE}`)
    : join(folder, RECORD_FILE);
}

function loadRecord(file: string): PrintRecord {
  if (!existsSync(file)) return NOTHING_PRINTED;
  const record = readRecord(attempt(`read ${file}`, () => readFileSync(file, "utf8")));
  if (record !== undefined) return record;
  throw new CommandError(
    `${file} is not a record of prints that this version reads; remove it, or name another with --record`,
  );
}

async function writeAll(folder: string | undefined, files: AsyncIterable<OutputFile>): Promise<string[]> {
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

async function writePages(job: Job, out: string | undefined, record: string): Promise<string[]> {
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

async function printCards(gameIdOrFolder: string, options: Options): Promise<void> {
  const game = await openGame(gameIdOrFolder);
  const { rules } = game;
  const { png, tts, out = png === undefined && tts === undefined ? `${game.id}.pdf` : undefined } = options;
  const language = languageOf(rules.about, options.lang);
  checkNames(rules, options.only);
  checkWritable(out);
  const folder = findGameFolder(gameIdOrFolder);
  const record = options.record ?? recordPath(folder, game.id, out ?? png ?? tts ?? "");
  const deck = options.deck === undefined ? undefined : await readDeck(game, options.deck, language);
  const proofer = await createProofer(rules, usedIcons(rules), language, createPress(folder));
  const job = await planJob(proofer, { ...options, deck }, loadRecord(record));
  const problems = job.problems.map(({ at, name, ...fault }) => ({
    ...fault,
    ...warningAt(at, `${name === undefined ? "" : `${name}: `}${describeFault(fault)}`),
  }));
  for (const problem of problems) tell(formatProblem(problem));
  const total = job.cards.reduce((sum, { copies }) => sum + copies, 0);
  if (total === 0 && !options.changed) throw new CommandError("there is no card to print");
  if (total > 0 && out !== undefined && job.pages.length === 0) throw new CommandError("no card fits the paper");

  const pdf = await writePages(job, out, record);
  const singles = total === 0 ? [] : await writeAll(png, cardPictures(job, options.dpi));
  const sheets = total === 0 ? [] : await writeAll(tts, simulatorSheets(job));
  const pages = pdf.length === 0 ? 0 : job.pages.length;
  const summary = [
    pages > 0 &&
      `${out}: ${formatCount(total, "card")} on ${formatCount(pages, "page")}. Print it at 100%, not scaled to fit.`,
    singles.length > 0 && `${png}: ${formatCount(job.cards.length, "card")}`,
    sheets.length > 0 && `${tts}: ${formatCount(total, "card")}. sheets.txt says what to tell Tabletop Simulator.`,
    total === 0 && "No card has changed since the last print, so nothing was written.",
  ];
  const cards = Object.fromEntries(job.cards.map(({ id, copies }) => [id, copies]));
  printResult(
    options,
    { ok: true, cards, pages, files: [...pdf, ...singles, ...sheets], problems },
    summary.filter(Boolean).join("\n"),
  );
}

export function addPrint(program: Command): void {
  program
    .command("print")
    .description("make print-and-play sheets, or pictures of the cards")
    .argument("<game>", GAME_HELP)
    .option("--out <file>", "the PDF to write (default: <id>.pdf, unless pictures are asked for)")
    .option("--png <folder>", "write a picture of each card")
    .option("--tts <folder>", "write sheets for Tabletop Simulator")
    .addOption(new Option("--paper <size>", "the paper").choices(["a4", "letter"]).default("a4"))
    .addOption(new Option("--bleed [mm]", "draw past the edge of each card").argParser(toBleed).preset("3").default(0))
    .addOption(
      new Option("--backs [edge]", "add backs, for paper that is turned over by this edge")
        .choices(["long", "short"])
        .preset("long"),
    )
    .option("--save-ink", "outlines on bare paper", false)
    .option("--lang <code>", LANGUAGE_HELP)
    .option("--changed", "only the cards that have changed since the last PDF", false)
    .option("--record <file>", `where that is kept (default: ${RECORD_FILE} in the game's folder)`)
    .option("--deck <file>", "only a deck: a list, the id of a ready deck, or a deck code")
    .option("--only <ids>", "only these cards, tags and kinds, separated by commas", (text) =>
      text.split(/[\s,]+/).filter(Boolean),
    )
    .option("--all", "also print the rows that are not cards")
    .option("--copies <n>", "that many of every card", wholeNumber(1, MOST_COPIES))
    .option("--dpi <n>", "the resolution of --png", wholeNumber(30, 1200), USUAL_DPI)
    .addHelpText(
      "after",
      examples("print my-game --out cards.pdf --paper letter --backs", "print my-game --changed --save-ink"),
    )
    .action(printCards);
}
