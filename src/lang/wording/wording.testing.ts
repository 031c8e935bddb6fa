import { readFileSync } from "node:fs";
import { checkGame } from "../check/game.ts";
import { GameError, isError } from "../problems.ts";
import { collectSources } from "../read/collect.ts";
import { readDeclarations } from "../read/read.ts";
import type { Rules } from "../rules/rules.ts";

const ROOT = new URL("../../../", import.meta.url);

/** Combat, plus a board of creatures and a keyword. */
const ARENA = `format: 1
languages: [en, es]
uses: [combat]
flow: win
kinds:
  creature: { is: card, name: { en: creature, es: criatura } }
stats:
  attack: { of: creature, name: { en: attack, es: ataque } }
  armour: { of: creature, name: { en: armour, es: armadura } }
zones:
  board: { of: player, holds: creature, active: true, name: { en: board, es: tablero } }
tags:
  goblin: { name: { en: goblin, es: trasgo } }
keywords:
  thorns:
    name: { en: Thorns, es: Espinas }
    rules: after deal to you, gain 1 block
`;

function readText(path: string): string | undefined {
  try {
    return readFileSync(new URL(path, ROOT), "utf8");
  } catch {
    return undefined;
  }
}

/** Stops short of checking templates, so that tests can hand faulty ones to `checkWording`. */
function checked(file: (path: string) => string | undefined): Rules {
  const read = readDeclarations(collectSources({ file, module: (name) => readText(`library/${name}.yaml`) }));
  const game = read.declarations && checkGame(read.declarations, { scripts: [], probes: [] });
  const errors = [...read.problems, ...(game?.problems ?? [])].filter(isError);
  if (game === undefined || errors.length > 0) throw new GameError(errors);
  return game.rules;
}

/** By its folder in the repository. */
export function rulesIn(folder: string): Rules {
  return checked((path) => readText(`${folder}/${path}`));
}

/** The arena with more YAML, a creature `imp`, and a card `sample` that has the effect. */
export function arenaWith(effect: string, yaml = ""): Rules {
  const cards = [
    { id: "imp", name: { en: "Imp", es: "Diablillo" }, kind: "creature", tags: "goblin" },
    { id: "sample", kind: "creature", effect },
  ];
  return checked((path) => (path === "game.yaml" ? `${ARENA}cards: ${JSON.stringify(cards)}\n${yaml}` : undefined));
}
