import { type Command, InvalidArgumentError, Option } from "commander";
import { OptionError } from "../../../engine/index.ts";
import { formatCount } from "../../../lab/format.ts";
import { formatProblem, unknownName, warningAt } from "../../../lang/problems.ts";
import type { Rules } from "../../../lang/rules/rules.ts";
import { findGameFolder } from "../../../node/index.ts";
import { createPress } from "../../../node/press.ts";
import { planJob } from "../../../print/job.ts";
import { cardPictures, simulatorSheets, USUAL_DPI } from "../../../print/output/pictures.ts";
import type { Imposition } from "../../../print/pages.ts";
import { describeFault } from "../../../print/problems.ts";
import { createProofer } from "../../../print/proofs.ts";
import { RECORD_FILE } from "../../../print/record.ts";
import { MOST_COPIES } from "../../../print/selection.ts";
import { MOST_BLEED } from "../../../print/shapes.ts";
import { usedIcons } from "../../../site/icons.ts";
import { DeckInput } from "../../deck-input.ts";
import { CommandError } from "../../failure.ts";
import { checkWritable } from "../../files-out.ts";
import { languageOf, openGame } from "../../load.ts";
import { appendIds, DECK_HELP, examples, GAME_HELP, LANGUAGE_HELP, toNumber, wholeNumber } from "../../options.ts";
import { type OutputOptions, printResult, tell } from "../../output.ts";
import { loadRecord, recordPath, writeAll, writePages } from "./files.ts";

interface Options extends OutputOptions, Imposition {
  readonly out?: string;
  readonly png?: string;
  readonly tts?: string;
  readonly dpi: number;
  readonly saveInk?: boolean;
  readonly lang?: string;
  readonly changed?: boolean;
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

async function printCards(gameIdOrFolder: string, options: Options): Promise<void> {
  const game = await openGame(gameIdOrFolder);
  const { rules } = game;
  const { png, tts, out = png === undefined && tts === undefined ? `${game.id}.pdf` : undefined } = options;
  const language = languageOf(rules.about, options.lang);
  checkNames(rules, options.only);
  checkWritable(out);
  const folder = findGameFolder(gameIdOrFolder);
  const record = options.record ?? recordPath(folder, game.id, out ?? png ?? tts ?? "");
  const listed = options.deck === undefined ? undefined : await new DeckInput(game, {}, language).readAny(options.deck);
  const proofer = await createProofer(rules, usedIcons(rules), language, createPress(folder));
  const job = await planJob(
    proofer,
    { saveInk: false, changed: false, ...options, deck: listed?.deck },
    loadRecord(record),
  );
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
    .addOption(new Option("--paper <size>", "the size of the paper").choices(["a4", "letter"]).default("a4"))
    .addOption(new Option("--bleed [mm]", "draw past the edge of each card").argParser(toBleed).preset("3").default(0))
    .addOption(
      new Option("--backs [edge]", "add backs, for paper that is turned over by this edge")
        .choices(["long", "short"])
        .preset("long"),
    )
    .option("--save-ink", "draw outlines on bare paper")
    .option("--lang <code>", LANGUAGE_HELP)
    .option("--changed", "only the cards that have changed since the last PDF")
    .option("--record <file>", `where that is kept (default: ${RECORD_FILE} in the game's folder)`)
    .option("--deck <deck>", `only this deck: ${DECK_HELP}`)
    .option("--only <ids>", "only these cards, tags and kinds; repeatable, or with commas", appendIds)
    .option("--all", "also print the rows that are not cards")
    .option("--copies <n>", "that many of every card", wholeNumber(1, MOST_COPIES))
    .option("--dpi <n>", "the resolution of --png", wholeNumber(30, 1200), USUAL_DPI)
    .addHelpText(
      "after",
      examples("print my-game --out cards.pdf --paper letter --backs", "print my-game --changed --save-ink"),
    )
    .action(printCards);
}
