import type { Command } from "commander";
import { listedDefinitions } from "../../../lang/rules/kinds.ts";
import { createWording } from "../../../lang/wording/wording.ts";
import { languageOf, openGame } from "../../load.ts";
import { examples, GAME_HELP, LANGUAGE_HELP } from "../../options.ts";
import { formatTable, type OutputOptions, printResult } from "../../output.ts";
import { writeSheet } from "./write-sheet.ts";

interface CardsOptions extends OutputOptions {
  readonly lang?: string;
  readonly all?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

async function listCards(gameIdOrFolder: string, options: CardsOptions): Promise<void> {
  if (options.out !== undefined) return writeSheet(gameIdOrFolder, options.out, options);
  const { rules } = await openGame(gameIdOrFolder);
  const wording = createWording(rules, languageOf(rules.about, options.lang));
  const unlisted = new Set(rules.definitions.filter(({ listed, base }) => !listed && !base).map(({ id }) => id));
  const cards = listedDefinitions(rules, options.all ?? false).map(({ id, kind, contents }) => {
    // What is written inside a row, such as an enemy's moves, is part of what the row does.
    const inner = Object.values(contents)
      .flat()
      .filter((held) => unlisted.has(held));
    const text = [id, ...inner]
      .map((each) => wording.plainCard(each))
      .filter(Boolean)
      .join(" / ");
    return { id, name: wording.name("definition", id), kind, text };
  });
  printResult(options, cards, formatTable(cards.map(({ id, name, text }) => [id, name, text.replaceAll("\n", " ")])));
}

export function addCards(program: Command): void {
  program
    .command("cards")
    .description("list a game's cards with their generated text")
    .argument("<game>", GAME_HELP)
    .option("--lang <code>", LANGUAGE_HELP)
    .option("--all", "also list the rows that are not cards")
    .option("--out <file>", "write every row, as it is written, to a .csv or .xlsx file")
    .option("--force", "overwrite that file")
    .addHelpText("after", examples("cards my-game --lang es", "cards my-game --out cards.xlsx"))
    .action(listCards);
}
