// Hunts for loops: a few cards are handed to a player who never passes while they can act, in a match that is kept going.
import type { LiveMatch, Random, Simulation } from "../../../engine/api.types.ts";
import { createRandom } from "../../../engine/index.ts";
import { describeFault, faultIn } from "../../faults.ts";
import { seedOfRun } from "../../runner.ts";
import { keyOf, type Ledger, mark } from "../../studies/ledger.ts";
import type { Study } from "../../studies/study.types.ts";
import type { Laboratory } from "../laboratory.ts";
import type { LoopReport } from "../report.types.ts";
import { linkedPairs } from "./pairs.ts";
import { offersIn } from "./usage.ts";

/** One card played this often in a turn is being played again and again. */
const RUNAWAY_PLAYS = 30;
/** The cards come in one of the first so many turns, and have so many more to go wrong in. */
const TURNS = 12;
const MOST_DECISIONS = 1500;
const RANDOM_SET = 4;
/** A smaller set gets this many seeds to show that it is enough. */
const SHRINK_TRIES = 6;
const MOST_REPORTED = 10;

type Loop = Pick<LoopReport, "type" | "detail" | "cards">;

/** A simulation, or a match that will be saved. */
interface Stage {
  readonly simulation: Simulation;
  choose(option: number): void;
  intervene(script: number, seat: number, subject?: string): void;
}

/** One of the handed cards if it can be played, or else anything but a pass. Now and then it does pass. */
function eagerOption(simulation: Simulation, cards: readonly string[], random: Random): number {
  const offers = [...offersIn(simulation).entries()];
  const handed = offers.filter(([, { type, subject = "" }]) => type === "play" && cards.includes(subject));
  const acting = offers.filter(([, { type }]) => type !== "skip");
  const among = handed.length > 0 ? handed : acting.some(([, { type }]) => type === "play") ? acting : offers;
  return among[random.below(Math.max(1, among.length))]?.[0] ?? random.below(simulation.optionCount);
}

function hunt(lab: Laboratory, stage: Stage, cards: readonly string[], seed: string): Loop | undefined {
  const { simulation } = stage;
  const { endurance } = lab.rules.balance;
  const random = createRandom(seed, "loops");
  const moment = random.below(TURNS);
  const plays = new Map<string, number>();
  let [turn, handed] = [-1, false];
  for (let left = MOST_DECISIONS; left > 0 && simulation.seat >= 0 && simulation.turns <= moment + TURNS; left--) {
    const { seat } = simulation;
    if (turn < 0 && endurance) stage.intervene(lab.scriptOf(endurance), seat);
    if (turn !== simulation.turns) plays.clear();
    const mayHand =
      !handed && lab.handing && (simulation.turns >= moment || simulation.turns === 0) && !simulation.midChoice;
    turn = simulation.turns;
    if (mayHand && offersIn(simulation).some(({ type }) => type === "play" || type === "skip")) {
      for (const card of cards) if (lab.handing) stage.intervene(lab.scriptOf(lab.handing), seat, card);
      handed = true;
    }
    if (simulation.seat >= 0) {
      const option = eagerOption(simulation, cards, random);
      const { type, subject = "" } = simulation.offerAt(option);
      if (type === "play" && turn > 0) plays.set(subject, (plays.get(subject) ?? 0) + 1);
      stage.choose(option);
    }
    const fault = faultIn(simulation);
    // Any other fault is not a loop, and plain matches report it.
    if (fault && !simulation.loop) return undefined;
    if (fault) return { type: "endless", cards: fault.cards, detail: describeFault({ ...fault, cards: [] }) };
    const repeated = [...plays].filter(([, count]) => count >= RUNAWAY_PLAYS / 2).map(([card]) => card);
    if ([...plays.values()].some((count) => count >= RUNAWAY_PLAYS))
      return {
        type: "runaway",
        cards: repeated,
        detail: `a card was played ${RUNAWAY_PLAYS} times in one turn, with no end in sight`,
      };
  }
  return undefined;
}

/** A run's set: each card with a copy of itself, then the pairs whose rules meet, by turns with sets drawn at random. */
function setsOf(lab: Laboratory, cards: readonly string[]): (run: number) => string[] {
  const listed = [...cards.map((card) => [card, card]), ...linkedPairs(lab.rules, cards)].filter((set) =>
    set.some(lab.tries),
  );
  return (run) => {
    const random = createRandom(seedOfRun(lab.setup.seed, run), "loop cards");
    const drawn = Array.from({ length: RANDOM_SET }, () => cards[random.below(Math.max(1, cards.length))] ?? []).flat();
    return run % 3 === 2 ? drawn : [...(listed[(run - Math.floor(run / 3)) % listed.length] ?? [])];
  };
}

function playableCards({ rules, handing }: Laboratory): string[] {
  const zone = rules.zones.find(({ id }) => handing?.text.endsWith(` ${id}`));
  return rules.definitions.filter(({ listed, kind }) => listed && zone?.holds.includes(kind)).map(({ id }) => id);
}

/** What a replay needs: the cards that were handed over, and the seed. */
interface Find extends Loop {
  readonly handed: readonly string[];
  readonly seed: string;
}

export function loopStudy(lab: Laboratory, share: number): Study {
  const { simulation } = lab.runner;
  const stage: Stage = {
    simulation,
    choose: (option) => simulation.choose(option),
    intervene: (script, seat, subject) => simulation.runScript(script, seat, subject),
  };
  const setOf = setsOf(lab, playableCards(lab));

  function attempt(handed: readonly string[], seed: string, ledger: Ledger): Find | undefined {
    simulation.restart(seed);
    ledger.matches++;
    const loop = hunt(lab, stage, handed, seed);
    return loop && { ...loop, handed, seed };
  }

  function shrink(find: Find, ledger: Ledger): Find {
    for (const index of find.handed.keys()) {
      for (let tries = 0; tries < SHRINK_TRIES; tries++) {
        const smaller = attempt(
          find.handed.toSpliced(index, 1),
          tries === 0 ? find.seed : `${find.seed}.${tries}`,
          ledger,
        );
        if (smaller) return shrink(smaller, ledger);
      }
    }
    return find;
  }

  function play(run: number, ledger: Ledger): void {
    const found = attempt(setOf(run), seedOfRun(lab.setup.seed, run), ledger);
    const find = found && shrink(found, ledger);
    if (!find) return;
    // Cards that the match dealt by itself may be part of it.
    const cards = [...find.handed, ...find.cards.filter((card) => !find.handed.includes(card))].sort();
    mark(ledger, keyOf("loop", cards.join(" ")), { value: 0, run, note: JSON.stringify({ ...find, cards }) });
  }
  return { id: "loops", share, play };
}

function saveOf(lab: Laboratory, { handed, seed }: Find): string {
  const { params, decks } = lab.setup;
  const match: LiveMatch = lab.game.start({ seed, params, decks, players: lab.players });
  const choose = (option: number): void => {
    const seat = match.waitingFor ?? 0;
    for (const action of match.actions(seat).slice(option, option + 1)) match.act(seat, action);
  };
  hunt(lab, { simulation: match.simulation, choose, intervene: (...given) => match.intervene(...given) }, handed, seed);
  return match.save();
}

/** The smallest first. A loop that holds all the cards of a smaller one adds nothing. */
export function findsIn({ marks }: Ledger): Find[] {
  const finds: Find[] = Object.entries(marks)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { note = "" }]) => JSON.parse(note));
  const fewest: Find[] = [];
  for (const find of finds.sort((a, b) => a.cards.length - b.cards.length))
    if (!fewest.some(({ cards }) => cards.length > 0 && cards.every((card) => find.cards.includes(card))))
      fewest.push(find);
  return fewest;
}

export function reportLoops(lab: Laboratory, ledger: Ledger): LoopReport[] {
  return findsIn(ledger)
    .slice(0, MOST_REPORTED)
    .map((find, index) => {
      const { cards, type, detail, seed } = find;
      const names = cards.map((card) => lab.named(card).name);
      const replay = {
        label: `The loop of ${names.join(", ")}`,
        seed,
        file: `loop-${index + 1}.json`,
        save: saveOf(lab, find),
      };
      return { cards, names, type, detail, replay };
    });
}
