import type { Command } from "commander";
import { formatCount } from "../../lab/format.ts";
import type { About } from "../../lang/about.types.ts";
import { GameError } from "../../lang/problems.ts";
import { readDeclarations } from "../../lang/read/read.ts";
import { bundledGames, loadSources } from "../../node/index.ts";
import { titleOf } from "../load.ts";
import { examples } from "../options.ts";
import { formatTable, type OutputOptions, printResult } from "../output.ts";

function formatPlayers({ min, max }: About["players"]): string {
  return min === max ? formatCount(min, "player") : `${min} to ${max} players`;
}

async function listGames(options: OutputOptions): Promise<void> {
  const games = await Promise.all(
    bundledGames().map(async ({ id, folder }) => {
      // Its rules are not needed here, and checking them would take most of the time.
      const { declarations, problems } = readDeclarations(await loadSources(folder));
      if (!declarations) throw new GameError(problems);
      const { about } = declarations;
      return { id, name: titleOf(about), players: about.players, tagline: about.tagline[about.languages[0]] ?? "" };
    }),
  );
  const rows = games.map(({ id, name, players, tagline }) => [id, name, formatPlayers(players), tagline]);
  printResult(options, games, formatTable(rows));
}

export function addGames(program: Command): void {
  program
    .command("games")
    .description("list the bundled games")
    .addHelpText("after", examples("games"))
    .action(listGames);
}
