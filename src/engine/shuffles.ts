import { PlayableGame } from "./game.ts";
import { DEFINITION, int } from "./state/memory.ts";
import { recordsIn } from "./state/records.ts";
import { move, ON_TOP, shuffle } from "./state/zones.ts";

/** Orders of `size` cards, numbered from 0, each from one of the engine's own shuffles of the same starting order. */
export function sampleShuffles(size: number, times: number, seed: string): number[][] {
  const cards = Array.from({ length: size }, (_, index) => ({ id: `card${index}` }));
  const rules = {
    format: 1,
    id: "shuffles",
    name: "Shuffles",
    kinds: ["card"],
    zones: { pile: {} },
    cards,
    flow: "create card in pile",
  };
  const machine = new PlayableGame({ files: { "game.yaml": JSON.stringify(rules) }, library: {} }).simulate({ seed });
  const { table, zones, definitions } = machine.program;
  const pile = table + zones.get("pile").offset;
  const inOrder = recordsIn(pile);
  const first = definitions.get("card0").index;
  return Array.from({ length: times }, () => {
    for (const card of inOrder) move(card, pile, ON_TOP);
    shuffle(pile);
    return recordsIn(pile).map((card) => int(card + DEFINITION) - first);
  });
}
