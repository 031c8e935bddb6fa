// Tiny games for the engine's tests. Each builds on a kit of common parts, and is checked at every step as it is played.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import type { Sources } from "../lang/declarations.ts";
import { packagePath } from "../node/index.ts";
import type { CompiledGame, LiveMatch, MatchOptions, Simulation } from "./api.types.ts";
import { compileGame, resumeMatch } from "./index.ts";
import { matchOf } from "./properties.testing.ts";
import type { Action, Argument, EntityView, GameEvent } from "./view.types.ts";

/** The library's piles without their wording and layout, which take most of the time that a tiny game needs to load. */
const piles = JSON.stringify(parse(readFileSync(packagePath("library", "piles.yaml"), "utf8")), (key, value) =>
  ["phrases", "name", "icon", "text", "when", "table"].includes(key) ? undefined : value,
);

const kit = (saying: string): string => `
format: 1
uses: [piles]
scopes: [round, turn]
stats:
  life: { of: player, default: 20 }
  power: { of: card }
zones:
  board: { of: player, holds: card, active: true, keeps: true }
  exile: { of: player, holds: card }
verbs:
  say {figure}: { does: ${saying} }
  show {card}: { does: ${saying} }
  hit {victim as player} for {amount}: { does: lower life of victim by amount }
  ring:
  wait: { does: may nothing }
actions:
  play: { with: card in hand, plays: card, does: move card to limbo; play card }
  pass: { does: end turn }
`;

/** `yaml` may be indented as a whole. Its first line, after the opening line break, is line 2 of game.yaml. */
export function sourcesOf(yaml: string, saying = "nothing"): Sources {
  const margin = /^ *(?=\S)/m.exec(yaml)?.[0] ?? "";
  const own = yaml.replaceAll(`\n${margin}`, "\n").trimEnd();
  const cards = /^cards:/m.test(own) ? "" : "cards: [{ id: ant }, { id: bee }, { id: cat }, { id: dog }]";
  return {
    files: { "game.yaml": `${own}\n${cards}\nformat: 1\nuses: [kit]\n` },
    library: { piles, kit: kit(saying) },
  };
}

export const gameOf = (yaml: string): CompiledGame => compileGame(sourcesOf(yaml));

export { matchOf };

function nameOf(argument: Argument | undefined): string {
  if (argument === null || argument === undefined) return "nothing";
  if (typeof argument === "number") return `${argument}`;
  return "seat" in argument ? `seat ${argument.seat}` : (argument.definition ?? "?");
}

/** As in "play ant", "ant", "done" or "branch 0". */
function labelOf(action: Action): string {
  if (action.type === "do") return [action.action, ...action.picks.map(nameOf)].join(" ");
  if (action.type === "pick") return nameOf(action.pick);
  return action.type === "branch" ? `branch ${action.index}` : "done";
}

/** A match, played in step with a simulation of it, which takes the engine's faster paths and must agree. */
export class Table {
  match: LiveMatch;
  /** As seat 0 sees them, from the start. */
  readonly events: GameEvent[];
  private readonly twin: Simulation;

  constructor(game: CompiledGame, options: MatchOptions = {}) {
    this.match = game.start({ seed: "test", ...options });
    this.twin = game.simulate(this.match.options);
    this.events = this.match.events(0);
    this.check();
  }

  private check(): void {
    expect(this.match.simulation.audit()).toEqual([]);
    expect(matchOf(this.twin, this.match).hash(), "the simulation's hash").toBe(this.match.hash());
  }

  get options(): string[] {
    return this.match.actions(this.match.waitingFor ?? 0).map(labelOf);
  }

  /** The arguments of `say` and `show` so far, with "?" for a card that seat 0 may not know. */
  get said(): string {
    const spoken = this.events.flatMap((event) =>
      event.type === "verb" && /^(say|show) /.test(event.verb) ? Object.values(event.args) : [],
    );
    return spoken.map(nameOf).join(" ");
  }

  take(option: number): this {
    const seat = this.match.waitingFor ?? 0;
    const action = this.match.actions(seat)[option];
    if (!action) throw new Error(`there is no option ${option} among [${this.options}]`);
    this.match.act(seat, action);
    this.twin.choose(option);
    this.events.push(...this.match.events(0));
    this.check();
    return this;
  }

  do(...labels: string[]): this {
    for (const label of labels) {
      expect(this.options).toContain(label);
      this.take(this.options.indexOf(label));
    }
    return this;
  }

  /** Goes on from a save. */
  reload(): this {
    this.match = resumeMatch(this.match.save());
    return this;
  }

  player(seat = 0, viewer = seat): EntityView {
    const player = this.match.view(viewer).table.zones.players?.entities[seat];
    if (!player) throw new Error(`there is no seat ${seat}`);
    return player;
  }

  /** From the bottom to the top. */
  zone(zone: string, seat = 0, viewer = seat): string[] {
    return this.player(seat, viewer).zones[zone]?.entities.map(nameOf) ?? [];
  }
}

export const start = (yaml: string, options?: MatchOptions): Table => new Table(gameOf(yaml), options);

/**
 * What a game says when the first option is always taken. It is played twice: as written, and then with a pause at every
 * `say` and `show`, which turns plain functions into resumable ones. That match is saved and resumed on the way.
 */
export function story(yaml: string): string {
  const plain = start(yaml);
  while (!plain.match.outcome) plain.take(0);
  expect(plain.match.outcome.fault).toBeUndefined();
  const paused = new Table(compileGame(sourcesOf(yaml, "wait")));
  const midway = Math.floor(plain.said.split(" ").length / 2);
  for (let step = 0; !paused.match.outcome; step++) (step === midway ? paused.reload() : paused).take(0);
  expect(paused.said, "what is said with pauses").toBe(plain.said);
  expect(paused.match.outcome).toEqual(plain.match.outcome);
  return plain.said;
}
