// All that the built studio fetches, so that its folder works on any static host.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { zipSync } from "fflate";
import { isGameFile } from "../src/lang/read/file-types.ts";
import { BUILT_IN_WORD_LISTS } from "../src/lang/word-lists.ts";
import { bundledGames, loadSources, packagePath } from "../src/node/index.ts";
import { readWordList } from "../src/node/word-lists.ts";
import { listing } from "../src/site/game-files.ts";
import { iconSet } from "../src/site/icons.ts";
import type { IconIndex } from "../src/site/site.types.ts";

type Entry = readonly [path: string, content: string | Uint8Array];

const ICONS_PER_FILE = 16;

function zipOf(folder: string, keep: (path: string) => boolean): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => keep(path) && statSync(join(folder, path)).isFile());
  return zipSync(Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path))])), {
    level: 1,
  });
}

async function templates(): Promise<Entry[]> {
  const games = bundledGames();
  const listings = await Promise.all(games.map((game) => listing({ ...game, load: () => loadSources(game.folder) })));
  return [
    ["data/templates.json", JSON.stringify(listings)],
    ...games.map(({ id, folder }): Entry => [`data/templates/${id}.zip`, zipOf(folder, isGameFile)]),
  ];
}

function library(): Entry {
  const modules = readdirSync(packagePath("library")).map((file) => [
    basename(file, ".yaml"),
    readFileSync(packagePath("library", file), "utf8"),
  ]);
  return ["data/library.json", JSON.stringify(Object.fromEntries(modules))];
}

function icons(): Entry[] {
  const all = [...iconSet()].sort(([one], [other]) => (one < other ? -1 : 1));
  const index: IconIndex = { perFile: ICONS_PER_FILE, names: all.map(([name]) => name) };
  const files = Array.from({ length: Math.ceil(all.length / ICONS_PER_FILE) }, (_, file): Entry => {
    const held = all.slice(file * ICONS_PER_FILE, (file + 1) * ICONS_PER_FILE);
    return [`data/icons/${file}.json`, JSON.stringify(Object.fromEntries(held))];
  });
  return [["data/icons/index.json", JSON.stringify(index)], ...files];
}

/** The table must be built first: a published game is made from its files. */
export async function studioData(): Promise<Entry[]> {
  return [
    ...(await templates()),
    library(),
    ...icons(),
    ["data/table.zip", zipOf(packagePath("dist", "web"), () => true)],
    ...[...BUILT_IN_WORD_LISTS.keys()].map((name): Entry => [`words/${name}.txt`, readWordList(name) ?? ""]),
  ];
}
