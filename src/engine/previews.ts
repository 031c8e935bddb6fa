// What would happen next, worked out on a sample, so that it can tell a seat nothing that it does not know.

import { formatPlace } from "../lang/problems.ts";
import type { Machine } from "./machine.ts";
import { readOption } from "./options.ts";
import { answer } from "./run/choices.ts";
import { drive, FULL_TANK } from "./run/frames.ts";
import { knows, type Listener } from "./run/recorder.ts";
import { declare, resolve } from "./run/resolution.ts";
import { spareFor } from "./spares.ts";
import { RuleFault } from "./state/faults.ts";
import { dropHooks } from "./state/hooks.ts";
import {
  FP,
  FUEL,
  ID,
  int,
  M,
  OPTION_COUNT,
  POPULATION,
  PRINTED,
  RESOLUTIONS,
  RUNNING,
  STATUS,
  WAITING,
} from "./state/memory.ts";
import type { Site } from "./state/program.ts";
import { createRandom } from "./state/random.ts";
import { forEachEntity } from "./state/references.ts";
import { playerAt } from "./state/seats.ts";
import type { EntityView, Forecast, GameEvent, Option, StatChange } from "./view.types.ts";

class Unforeseeable {}

/** A preview gives up on a long rule sooner than play does. */
const PREVIEW_FUEL = -FULL_TANK + 20_000;
const MAX_TARGETS_TRIED = 12;

const MAX_VERBS_SHOWN = 24;

/** Each rehearsal copies the whole state, so a view of a huge match stops making them once this many entities are copied. */
const MAX_ENTITIES_COPIED = 1_000_000;

type Rehearser = Pick<Listener, "call"> & {
  wants(type: "verb" | "stat"): boolean;
  heard(event: GameEvent): void;
};

function isSameVerb(one: Forecast, other: Forecast): boolean {
  const { verb, site, numbers } = one;
  return (
    verb === other.verb &&
    site === other.site &&
    Object.keys(numbers).every((key) => numbers[key] === other.numbers[key])
  );
}

function addVerb(forecast: Forecast[], event: GameEvent & { type: "verb" }, site: string): void {
  const numbers: Record<string, number> = {};
  for (const [name, value] of Object.entries(event.args)) if (typeof value === "number") numbers[name] = value;
  const next = { verb: event.verb, site, numbers, times: 1 };
  const same = forecast.findIndex((earlier) => isSameVerb(earlier, next));
  if (same < 0) forecast.push(next);
  else forecast[same] = { ...next, times: (forecast[same]?.times ?? 0) + 1 };
}

export class Previewer {
  private readonly seat: number;
  private readonly sample: Machine;
  private readonly scratch: Machine;
  private rehearsalsLeft: number;

  constructor(machine: Machine, seat: number) {
    this.seat = seat;
    this.scratch = spareFor(machine, "scratch");
    this.sample = spareFor(machine, "sample");
    machine.sampler(seat)(this.sample, createRandom("", "preview"));
    forEachEntity((entity) => knows(seat, entity) || dropHooks(entity, PRINTED));
    this.rehearsalsLeft = MAX_ENTITIES_COPIED / int(POPULATION);
  }

  /** Runs `work` on a fresh copy, until it ends or takes a random or hidden step. */
  private rehearse({ wants, heard, call }: Rehearser, work: () => void): void {
    if (this.rehearsalsLeft-- <= 0) return;
    const { seat } = this;
    const listener: Listener = {
      call,
      glimpse: { seat, wants },
      event: (_, event) => heard(event),
      read(entity: number): void {
        if (!knows(seat, entity)) throw new Unforeseeable();
      },
      surprise(seats: number): void {
        if (seats & (1 << seat)) throw new Unforeseeable();
      },
    };
    this.scratch.copyFrom(this.sample);
    try {
      this.scratch.watch(listener, work);
    } catch (error) {
      if (!(error instanceof Unforeseeable || error instanceof RuleFault)) throw error;
      // Stopped while it lists actions, a state spans its whole stack, which the next machine would have to copy out.
      this.scratch.copyFrom(this.sample);
    }
  }

  preview(option: number, withVerbs: boolean): Omit<Option, "action"> {
    const forecast: Forecast[] = [];
    const changes = new Map<string, StatChange>();
    const heard = (event: GameEvent): void => {
      if (withVerbs && event.type === "verb" && forecast.length < MAX_VERBS_SHOWN) {
        if (this.sample.program.verbs.get(event.verb).verb.look.show !== "silent") addVerb(forecast, event, "");
      }
      if (event.type !== "stat") return;
      const { entity, stat, from, to } = event;
      const key = `${entity.id} ${stat}`;
      changes.set(key, { entity, stat, from: changes.get(key)?.from ?? from, to });
    };
    this.rehearse({ heard, wants: (type) => withVerbs || type === "stat" }, () => {
      if (option >= int(OPTION_COUNT)) return;
      answer(option);
      M[FUEL] = PREVIEW_FUEL;
      drive(0);
    });
    const preview = [...changes.values()].filter(({ from, to }) => from !== to);
    return withVerbs ? { preview, forecast } : { preview };
  }

  /** Returns the verbs of an effect aimed at one of its possible targets, how many of those there are, and that one's id. */
  private forecastAt(entity: number, target: number): [Forecast[], targets: number, aim: number | undefined] {
    const forecast: Forecast[] = [];
    let calling: Site | undefined;
    let targets = 1;
    let aim: number | undefined;
    const heard = (event: GameEvent): void => {
      if (event.type !== "verb" || event.verb !== calling?.verb) return;
      addVerb(forecast, event, formatPlace(calling.at));
      calling = undefined;
    };
    this.rehearse(
      {
        heard,
        wants: (type) => type === "verb" && calling !== undefined,
        call(site: Site): void {
          calling = site;
        },
      },
      () => {
        const floor = int(FP);
        M[STATUS] = RUNNING;
        M[FUEL] = PREVIEW_FUEL;
        M[RESOLUTIONS] = 0;
        declare(entity, playerAt(this.seat));
        drive(floor);
        for (let first = true; int(STATUS) === WAITING; first = false) {
          if (first) {
            targets = int(OPTION_COUNT);
            const option = readOption(target);
            if (option.type === "pick" && option.pick.type === "entity") aim = int(option.pick.value + ID);
          }
          answer(first ? target : 0);
          drive(floor);
        }
        resolve(entity, playerAt(this.seat));
        drive(floor);
      },
    );
    return [forecast, targets, aim];
  }

  /** What holds for every target that the entity could have and, if they differ, what holds for each. */
  forecast(entity: number): Pick<EntityView, "forecast" | "aimed"> {
    const tries = [this.forecastAt(entity, 0)];
    const [first = [], targets = 1] = tries[0] ?? [];
    for (let target = 1; target < Math.min(targets, MAX_TARGETS_TRIED); target++)
      tries.push(this.forecastAt(entity, target));
    const forecast = first.filter((verb) =>
      tries.every(([others]) => others.some((other) => isSameVerb(verb, other) && verb.times === other.times)),
    );
    if (tries.every(([{ length }]) => length === forecast.length)) return { forecast };
    return { forecast, aimed: Object.fromEntries(tries.flatMap(([each, , aim]) => (aim ? [[aim, each]] : []))) };
  }
}
