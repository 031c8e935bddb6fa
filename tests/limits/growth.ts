// What ten times the entities, or ten times the actions, costs.
import type { LiveMatch } from "../../src/engine/api.types.ts";
import { compileGame, createRandom, resumeMatch } from "../../src/engine/index.ts";
import { openReplay } from "../../src/engine/saves/replay.ts";

const GAME = `
format: 1
players: 2
params: { size: 1 }
scopes: [turn]
kinds: { card: {} }
stats: { power: { of: card }, life: { of: player } }
zones:
  pile: { of: player, holds: card, seen: none, pile: true }
  board: { of: player, holds: card, active: true }
verbs: { ring: {} }
actions:
  churn: { does: shuffle pile; raise power of board by 1; ring; raise life of you by count of board where power > 0 }
  pick: { does: choose 1 of board as card; raise power of card by 1 }
flow: |
  as players, repeat size, create ant in pile, create bee in pile, create bee in board
  as players, shuffle pile
  repeat forever, as players, during turn, offer churn or pick
cards:
  - { id: ant, power: 1 }
  - { id: bee, effect: ring }
`;
const ENTITIES_A_SIZE = 6;
const ROUNDS = 5;
const LEAST_SECONDS = 0.2;

export interface Growth {
  readonly of: "entities" | "actions";
  readonly work: string;
  /** Of the cost at ten times the size to the cost at the size. */
  readonly ratio: number;
}

const game = compileGame({ files: { "game.yaml": GAME }, library: {} });

function played(entities: number, actions: number, action: string = "churn"): LiveMatch {
  const match = game.start({ seed: "growth", params: { size: entities / ENTITIES_A_SIZE } });
  for (let step = 0; step < actions; step++) match.act(step % 2, { step, type: "do", action, picks: [] });
  return match;
}

/** Each makes what it needs for a size, and returns the work to be timed. */
type Work = (size: number) => () => unknown;

function on<Subject>(make: (size: number) => Subject, work: (subject: Subject) => unknown): Work {
  return (size) => {
    const subject = make(size);
    return () => work(subject);
  };
}

const crowded = (entities: number): LiveMatch => played(entities, 0);
const long = (actions: number): LiveMatch => played(ENTITIES_A_SIZE, actions);
const random = createRandom("growth", "bot");

const WORKS: readonly (readonly [Growth["of"], string, Work])[] = [
  ["entities", "start and act", (entities) => () => played(entities, 4)],
  ["entities", "view", on(crowded, (match) => match.view(0))],
  [
    "entities",
    "view a choice of them",
    on(
      (entities) => played(entities, 1, "pick"),
      (match) => match.view(0),
    ),
  ],
  ["entities", "sample", on(crowded, (match) => match.simulation.sample(0, random))],
  ["entities", "save and resume", on(crowded, (match) => resumeMatch(match.save(), game))],
  ["actions", "play", (actions) => () => long(actions)],
  ["actions", "save and resume", on(long, (match) => resumeMatch(match.save(), game))],
  [
    "actions",
    "replay",
    on(
      (actions) => long(actions).save(),
      (save) => openReplay(save, game),
    ),
  ],
];

/** Processor time: the least of several rounds, each long enough to be measured. */
function secondsFor(work: () => unknown): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    for (let done = 1; ; done++) {
      work();
      const { user, system } = process.cpuUsage(start);
      if (user + system > LEAST_SECONDS * 1e6) return (user + system) / 1e6 / done;
    }
  });
  return Math.min(...rounds);
}

export function* measureGrowth(size: number = 3000): Generator<Growth> {
  for (const [of, work, prepare] of WORKS)
    yield { of, work, ratio: secondsFor(prepare(10 * size)) / secondsFor(prepare(size)) };
}
