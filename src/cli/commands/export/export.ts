import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { Command } from "commander";
import { formatCount } from "../../../lab/format.ts";
import { findGameFolder } from "../../../node/index.ts";
import { bytesInside } from "../../../node/read-inside.ts";
import { readWordList } from "../../../node/word-lists.ts";
import { assembleSite, type Files, fitsItch, ITCH_LIMITS, sizeOf, zipSite } from "../../../publish/site.ts";
import { wordListsOf } from "../../../publish/word-lists.ts";
import { usedIcons } from "../../../site/icons.ts";
import { builtFolder } from "../../browser.ts";
import { attempt } from "../../failure.ts";
import { openGame, titleOf } from "../../load.ts";
import { examples, GAME_HELP } from "../../options.ts";
import { type OutputOptions, printResult, tell } from "../../output.ts";
import { writeSite } from "./site-folder.ts";

interface ExportOptions extends OutputOptions {
  readonly out: string;
}

function builtTable(): Files {
  const root = builtFolder("web");
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(root, path)).isFile(),
  );
  return new Map(paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(root, path))]));
}

async function exportSite(gameIdOrFolder: string, options: ExportOptions): Promise<void> {
  const { out } = options;
  const { id, sources, rules } = await openGame(gameIdOrFolder);
  const folder = findGameFolder(gameIdOrFolder);
  const { files, missing } = assembleSite({
    game: { sources, rules, icons: usedIcons(rules) },
    table: builtTable(),
    wordLists: new Map(wordListsOf(rules).map((name) => [name, Buffer.from(readWordList(name) ?? "")])),
    read: (path) => bytesInside(folder, path),
  });
  attempt(`export to ${out}`, () => writeSite(out, id, new Map([...files, [`${id}.zip`, zipSite(files)]])));
  for (const path of missing) tell(`warning: the game names "${path}", which is not in its folder`);
  if (!fitsItch(files))
    tell(`warning: itch.io takes at most ${ITCH_LIMITS.files} files and ${ITCH_LIMITS.bytes / 1e6} MB`);
  const [zip, bytes] = [join(out, `${id}.zip`), sizeOf(files)];
  printResult(
    options,
    { ok: true, game: id, folder: out, zip, files: files.size, bytes, missing },
    `Exported "${titleOf(rules.about)}" to ${out}: ${formatCount(files.size, "file")}, ${(bytes / 1e6).toFixed(1)} MB.\nPut that folder on any web host, or upload ${zip} to itch.io.`,
  );
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("make a static site of a game, and a zip of it for itch.io")
    .argument("<game>", GAME_HELP)
    .requiredOption("--out <folder>", "a new or empty folder, or an earlier export of this game")
    .addHelpText("after", examples("export my-game --out site"))
    .action(exportSite);
}
