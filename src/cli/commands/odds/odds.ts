import { type Command, InvalidArgumentError } from "commander";
import { MOST_CARDS, MOST_MULLIGANS, oddsOf } from "../../../lab/odds/odds.ts";
import { type NamedNeed, oddsCsv, reportOdds } from "../../../lab/odds/report.ts";
import { writeIfAsked } from "../../files-out.ts";
import { addParam, DECK_HELP, examples, GAME_HELP, PARAM_HELP, wholeNumber } from "../../options.ts";
import { type OutputOptions, printResult } from "../../output.ts";
import { type Cards, type DeckOptions, gameDrawing, plainDrawing } from "./input.ts";
import { formatOdds } from "./text.ts";

interface OddsOptions extends OutputOptions, DeckOptions {
  readonly turn: number;
  readonly perTurn: number;
  readonly firstTurnDraws?: boolean;
  readonly mulligans: number;
  readonly replace?: boolean;
  readonly csv?: string;
}

interface Group {
  cards?: Cards;
  least?: number;
  most?: number;
}

const count = wholeNumber(0, MOST_CARDS);

function needOf({ cards, least, most }: Group, index: number, all: readonly Group[]): NamedNeed {
  const unnamed = all.length > 1 ? `group ${index + 1}` : "the copies";
  return {
    name: typeof cards === "string" ? cards : unnamed,
    least: least ?? (most === undefined ? 1 : 0),
    most: most ?? Infinity,
  };
}

async function tellOdds(game: string | undefined, groups: readonly Group[], options: OddsOptions): Promise<void> {
  const named = groups.flatMap(({ cards }) => cards ?? []);
  const { source, ...drawing } =
    game === undefined ? plainDrawing(named, options) : await gameDrawing(game, named, options);
  const needs = groups.map(needOf);
  const { turn, perTurn, mulligans, firstTurnDraws = false, replace = false } = options;
  const question = { ...drawing, needs, turn, perTurn, firstTurnDraws, mulligans, replace };
  const odds = oddsOf(question);
  const report = reportOdds(odds, needs);
  writeIfAsked(options.csv, () => oddsCsv(report));
  printResult(options, { ok: true, ...report }, formatOdds(odds, question, needs, source));
}

export function addOdds(program: Command): void {
  // A limit belongs to the group named before it, so these flags are gathered in the order in which they come.
  let latest: Group = {};
  const groups = [latest];
  function open(cards: Cards): Cards {
    if (latest.cards !== undefined) {
      latest = {};
      groups.push(latest);
    }
    latest.cards = cards;
    return cards;
  }
  const limit =
    (...bounds: readonly ("least" | "most")[]) =>
    (text: string): number => {
      if (bounds.some((bound) => latest[bound] !== undefined)) {
        throw new InvalidArgumentError(
          "Its group has that limit already. Put each limit after its own --copies or --cards.",
        );
      }
      for (const bound of bounds) latest[bound] = count(text);
      return count(text);
    };

  program
    .command("odds")
    .description("work out the exact odds of drawing some cards")
    .argument("[game]", GAME_HELP)
    .option("--deck <deck>", `how many cards; with a game, ${DECK_HELP}`)
    .option("--copies <n>", "with no game, how many cards are in a group; repeatable", (text) => open(count(text)))
    .option(
      "--cards <selector>",
      'with a game, a group: a card, tag, kind or condition such as "cost <= 1"; repeatable',
      open,
    )
    .option("--at-least <n>", "the fewest wanted of the group named before it (default: 1)", limit("least"))
    .option("--at-most <n>", "the most wanted of that group", limit("most"))
    .option("--exactly <n>", "both at once", limit("least", "most"))
    .option("--draw <n>", "the size of the opening hand (default: the game's)", count)
    .option("--turn <n>", "count all the cards seen by this turn", wholeNumber(1, MOST_CARDS), 1)
    .option("--per-turn <n>", "cards drawn each turn after the first", count, 1)
    .option("--first-turn-draws", "draw on the first turn too")
    .option("--mulligans <n>", "draw a failing hand again, up to this often", wholeNumber(0, MOST_MULLIGANS), 0)
    .option("--replace", "swap the cards of a failing hand that do not help, once")
    .option("--set <name=value>", PARAM_HELP, addParam)
    .option("--csv <file>", "write the figures as a table")
    .addHelpText(
      "after",
      examples(
        "odds --deck 60 --copies 4 --draw 7",
        "odds --deck 60 --draw 7 --copies 24 --at-least 3 --copies 4 --turn 3 --mulligans 1",
        'odds my-game --cards "cost <= 1" --at-least 2',
      ),
    )
    .action((game: string | undefined, options: OddsOptions) => tellOdds(game, groups, options));
}
