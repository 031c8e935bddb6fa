import type { Command } from "commander";
import { formatCount } from "../../lab/format.ts";
import { DeckInput, formatDeckProblems } from "../deck-input.ts";
import { HAS_PROBLEMS } from "../failure.ts";
import { languageOf, openGame } from "../load.ts";
import { addParam, DECK_HELP, examples, GAME_HELP, LANGUAGE_HELP, PARAM_HELP, type Params } from "../options.ts";
import { type OutputOptions, printResult, tell } from "../output.ts";

interface DeckOptions extends OutputOptions {
  readonly lang?: string;
  readonly set?: Params;
}

async function checkDeck(gameIdOrFolder: string, name: string, options: DeckOptions): Promise<void> {
  const game = await openGame(gameIdOrFolder);
  const language = languageOf(game.rules.about, options.lang);
  const input = new DeckInput(game, options.set, language);
  const verdict = await input.judge(name);
  const { legal, deck, problems } = verdict;
  const code = input.rules.code(deck);
  const size = formatCount(
    Object.values(deck).reduce((sum, count) => sum + count, 0),
    "card",
  );
  // The summary is a comment, so that the output is itself a deck list.
  const summary = legal ? `// Legal, ${size}. Deck code: ${code}` : `// Not legal, ${size}.`;
  if (!legal) process.exitCode = HAS_PROBLEMS;
  printResult(options, { ok: legal, legal, cards: deck, problems, code }, input.rules.write(deck, language) + summary);
  for (const line of formatDeckProblems(verdict)) tell(line);
}

export function addDeck(program: Command): void {
  program
    .command("deck")
    .description("read a deck list, and check that the deck is legal")
    .argument("<game>", GAME_HELP)
    .argument("<deck>", DECK_HELP)
    .option("--lang <code>", LANGUAGE_HELP)
    .option("--set <name=value>", PARAM_HELP, addParam)
    .addHelpText("after", examples("deck my-game my-deck.txt"))
    .action(checkDeck);
}
