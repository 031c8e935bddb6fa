// Redraws all that a seat does not know. The result depends only on what it does know, and on the random stream given.

import type { Random } from "../api.types.ts";
import { knows } from "../run/recorder.ts";
import { control, definitionOf, kindOf, makeRecord } from "./entities.ts";
import { dropHooks, rehook, reissueHooks } from "./hooks.ts";
import {
  ACTIVE,
  ACTOR,
  BONUS,
  CAPTURES,
  CONTROLLER,
  CREATOR,
  FIRST,
  GONE,
  HOOKS,
  ID,
  int,
  KIND,
  KNOWN,
  M,
  NEXT,
  num,
  ORIGIN,
  ORIGINAL,
  OWNER,
  PLAY,
  PRINTED,
  SEEN,
  SIBLING,
  STANDING,
  TRAITS,
  TYPE,
  UNTIL_LAST,
  ZONE,
} from "./memory.ts";
import { program } from "./program.ts";
import { STREAM_SIZE } from "./random.ts";
import { link, recordsIn, unlink } from "./records.ts";
import { forEachEntity, visitEntity, visitRoots } from "./references.ts";
import { seatBit } from "./seats.ts";
import { holds } from "./zones.ts";

/** A place that holds a hidden entity. `kind` is set where a paused rule counts on what is there. */
interface Spot {
  readonly entity: number;
  readonly zone: number;
  readonly kind: number;
}

/** Stands for an entity that the seat has never heard of, and that could be anything. */
const UNHEARD_OF = 0;

export function knowsContents(seat: number, zone: number): boolean {
  const { contents } = program.zones.at(int(zone + TYPE)).zone;
  return contents === "all" || (contents === "controller" && seatBit(int(zone + ACTOR)) === 1 << seat);
}

/** Whether an entity that the seat does not know lies in an active zone. */
export function facesHiddenRules(seat: number): boolean {
  let found = false;
  forEachEntity((entity) => {
    found ||= !knows(seat, entity) && (int(int(entity + ZONE) + TRAITS) & ACTIVE) !== 0;
  });
  return found;
}

/** Equal for entities that a rule could not tell apart. */
export function likeness(entity: number): string {
  const idOf = (field: number): number => num(int(entity + field) + ID);
  const stats = kindOf(entity).stats.map(({ offset, stat }) => (stat.holds ? idOf(offset) : num(entity + offset)));
  return `${definitionOf(entity).index} ${idOf(OWNER)} ${stats}`;
}

function bonusesOf(entity: number): string {
  const bonuses: string[] = [];
  for (let hook = int(entity + HOOKS); hook; hook = int(hook + SIBLING)) {
    if (int(hook + ORIGIN) === BONUS)
      bonuses.push(`${num(hook + STANDING)}:${num(hook + CAPTURES)}:${num(hook + UNTIL_LAST)}`);
  }
  return bonuses.join();
}

/** Hidden entities, in pools within which any could be any other: a zone whose contents are known, or else a side. */
function findPools(seat: number): Spot[][] {
  const pinned = new Set<number>();
  visitRoots((field) => pinned.add(int(field)));
  const pools = new Map<number, Spot[]>();
  const search = (holder: number): void => {
    for (const { offset } of kindOf(holder).zones) {
      const zone = holder + offset;
      for (let entity = int(zone + FIRST); entity; entity = int(entity + NEXT)) {
        if (knows(seat, entity)) {
          search(entity);
          continue;
        }
        const key = knowsContents(seat, zone) ? zone : int(zone + ACTOR);
        const pool = pools.get(key) ?? [];
        pools.set(key, pool);
        pool.push({ entity, zone, kind: pinned.has(entity) ? int(entity + KIND) : 0 });
      }
    }
  };
  search(program.table);
  return [...pools.values()];
}

const fits = ({ zone, kind: required }: Spot, kind: number): boolean =>
  required ? kind === required : holds(zone, kind);
const breadth = ({ zone, kind }: Spot): number => (kind ? 0 : program.zones.at(int(zone + TYPE)).zone.holds.length);

/** The choosiest spots are filled first. Undefined if some spot is left with nothing that fits. */
function deal(spots: readonly Spot[], cards: readonly number[], random: Random): Map<Spot, number> | undefined {
  const left = [...cards];
  const dealt = new Map<Spot, number>();
  for (const spot of spots.toSorted((a, b) => breadth(a) - breadth(b))) {
    const fitting = left.filter((card) => card === UNHEARD_OF || fits(spot, int(card + KIND)));
    const card = fitting[random.below(Math.max(1, fitting.length))];
    if (card === undefined) return undefined;
    left.splice(left.indexOf(card), 1);
    dealt.set(spot, card);
  }
  return dealt;
}

function invent(spot: Spot, random: Random): number {
  const candidates = program.definitions.all.filter(
    ({ definition, kind }) => definition.listed && fits(spot, kind.index),
  );
  const entity = makeRecord(candidates[random.below(Math.max(1, candidates.length))] ?? definitionOf(spot.entity));
  M[entity + OWNER] = num(spot.zone + ACTOR);
  return entity;
}

function redraw(seat: number, spots: readonly Spot[], random: Random, successors: Map<number, number>): void {
  const heardOf = ({ entity, zone }: Spot): boolean =>
    knowsContents(seat, zone) || (int(entity + SEEN) & (1 << seat)) !== 0;
  const keyed = spots.map((spot) => {
    const { entity } = spot;
    const links = [ORIGINAL, CREATOR].map((field) =>
      knows(seat, int(entity + field)) ? num(int(entity + field) + ID) : 0,
    );
    return heardOf(spot)
      ? { card: entity, key: `${likeness(entity)} ${links} ${bonusesOf(entity)}` }
      : { card: UNHEARD_OF, key: "" };
  });
  const cards = keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ card }) => card);
  const keepingKinds = (): Spot[] => spots.map((spot) => ({ ...spot, kind: int(spot.entity + KIND) }));
  const dealt =
    deal(spots, cards, random) ??
    deal(keepingKinds(), cards, random) ??
    new Map(spots.map((spot) => [spot, spot.entity]));
  for (const [spot, card] of dealt) successors.set(spot.entity, card || invent(spot, random));
}

/** Puts each successor in its predecessor's place, with that place's id. */
function reseat(successors: ReadonlyMap<number, number>): void {
  const fields = new Set<number>();
  const note = (field: number, holder?: boolean): void =>
    void (!holder && successors.has(int(field)) && fields.add(field));
  for (const entity of successors.keys()) M[entity + PLAY] = 0;
  forEachEntity((entity) => visitEntity(entity, note));
  for (const entity of recordsIn(GONE)) visitEntity(entity, note);
  visitRoots(note);
  for (const field of fields) M[field] = successors.get(int(field)) ?? 0;

  const places = new Map(
    [...successors.keys()].map((entity) => [entity, [ZONE, ID, KNOWN, CONTROLLER].map((field) => num(entity + field))]),
  );
  const zones = new Map([...places.values()].map(([zone = 0]) => [zone, recordsIn(zone)]));
  for (const [zone, entities] of zones) for (const entity of entities) unlink(entity, zone);
  for (const [zone, entities] of zones) {
    for (const entity of entities) {
      const successor = successors.get(entity) ?? entity;
      link(successor, zone, 0);
      const [, id, known = 0, controller = 0] = places.get(entity) ?? [];
      if (id === undefined) continue;
      M[successor + ID] = id;
      M[successor + KNOWN] = known;
      control(successor, controller);
      rehook(successor, places.get(successor)?.[0] ?? 0, zone);
      reissueHooks(successor);
    }
  }
  const kept = new Set(successors.values());
  for (const entity of [...successors.keys()].filter((each) => !kept.has(each))) {
    dropHooks(entity, PRINTED);
    M[entity + ID] = 0;
    link(entity, GONE, 0);
  }
}

/** Returns whether any entity was hidden. */
export function resample(seat: number, random: Random): boolean {
  const successors = new Map<number, number>();
  for (const spots of findPools(seat)) redraw(seat, spots, random, successors);
  if (successors.size > 0) reseat(successors);
  for (const { address } of program.streams.all) {
    for (let word = 0; word < STREAM_SIZE; word++)
      M[address + word] = (random.below(1 << 16) << 16) | random.below(1 << 16) | Number(word === 0);
  }
  return successors.size > 0;
}
