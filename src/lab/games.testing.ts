import type { CompiledGame } from "../engine/api.types.ts";
import { compileGame } from "../engine/index.ts";
import { loadSources, packagePath } from "../node/index.ts";

const bundled = await loadSources(packagePath("games", "skirmish"));

export const skirmish: CompiledGame = compileGame(bundled);

/** Skirmish with some of its files edited. */
export function skirmishWith(edits: Readonly<Record<string, (text: string) => string>>): CompiledGame {
  const files = Object.entries(bundled.files).map(([path, text]) => [path, edits[path]?.(text) ?? text]);
  return compileGame({ ...bundled, files: Object.fromEntries(files) });
}

/** A game that is one file, and scripts by name. Line 1 of `yaml` is line 1 of that file. */
export function tinyGame(yaml: string, scripts: Readonly<Record<string, string>> = {}): CompiledGame {
  const bots = Object.entries(scripts).map(([name, text]) => [`bots/${name}.yaml`, `${text}\nformat: 1\n`]);
  const files = { "game.yaml": `${yaml}\nformat: 1\n`, ...Object.fromEntries(bots) };
  return compileGame({ files, library: bundled.library });
}

/** Two seats take 1 or 2 from a heap of 4, and whoever takes the last wins. */
export const NIM = `
players: 2
scopes: [turn]
stats:
  heap: { of: table }
flow: |
  set heap of table to 4
  repeat forever
    for each mover in players
      as mover
        during turn
          either lower heap of table by 1
          or lower heap of table by 2
          if heap of table = 0, win
`;

/** A row for Skirmish's sheet: a starting card that sets itself off without end. */
export const ECHO_ROW = 'echo,Echo,Eco,0,2,,"draw 1; until end of turn, after gain block, gain 1 block"\n';
