import { Command } from "commander";
import { addBalance } from "./commands/balance.ts";
import { addCards } from "./commands/cards/cards.ts";
import { addCheck } from "./commands/check.ts";
import { addCompare } from "./commands/compare.ts";
import { addDeck } from "./commands/deck.ts";
import { addDev } from "./commands/dev.ts";
import { addExport } from "./commands/export/export.ts";
import { addGames } from "./commands/games.ts";
import { addImport } from "./commands/import/import.ts";
import { addNew } from "./commands/new.ts";
import { addOdds } from "./commands/odds/odds.ts";
import { addPlay } from "./commands/play.ts";
import { addPrint } from "./commands/print/print.ts";
import { addReplay } from "./commands/replay.ts";
import { addServe } from "./commands/serve.ts";
import { addSim } from "./commands/sim.ts";
import { addTest } from "./commands/test.ts";
import { addTune } from "./commands/tune/tune.ts";
import { addWorker } from "./commands/worker.ts";
import { readManifest } from "./manifest.ts";
import { examples } from "./options.ts";
import { withoutPasswords } from "./passwords.ts";

export function createProgram(): Command {
  const { version, description } = readManifest();
  const program = new Command("cardwright")
    .description(description)
    .version(version)
    .addHelpText("after", examples("new my-game", "play my-game"))
    .showHelpAfterError("(add --help to see the usage and an example)")
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .exitOverride();
  for (const add of [
    addGames,
    addNew,
    addImport,
    addPlay,
    addDev,
    addCheck,
    addCards,
    addTest,
    addSim,
    addBalance,
    addCompare,
    addTune,
    addPrint,
    addReplay,
    addDeck,
    addOdds,
    addExport,
    addServe,
    addWorker,
  ])
    add(program);
  for (const command of program.commands) command.option("--json", "print one JSON value");
  return program;
}
