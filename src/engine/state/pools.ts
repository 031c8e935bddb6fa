// What a seat cannot see, sorted into pools within which any card could be in any place.
import { knows } from "../run/recorder.ts";
import type { Decks } from "./decks.ts";
import { kindOf } from "./entities.ts";
import { likeness, mix } from "./likeness.ts";
import {
  ACTIVE,
  ACTOR,
  BONUS,
  CAPTURES,
  CONTROLLER,
  CREATOR,
  FIRST,
  HOOKS,
  ID,
  int,
  KNOWN,
  NEXT,
  num,
  ORIGIN,
  ORIGINAL,
  SEEN,
  SIBLING,
  STANDING,
  TRAITS,
  TYPE,
  UNTIL_LAST,
  ZONE,
} from "./memory.ts";
import { program } from "./program.ts";
import { forEachEntity } from "./references.ts";
import { seatBit } from "./seats.ts";
import { holds } from "./zones.ts";

/** A place that holds a hidden entity, with the fields that stay with the place. */
export interface Spot {
  readonly entity: number;
  readonly zone: number;
  readonly id: number;
  readonly known: number;
  readonly controller: number;
  /** Set where a paused rule counts on what is there. */
  kind: number;
  /** What the latest deal put here. */
  card: number;
}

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

/** Whether the seat knows that this entity is in the match, if not where. */
export function heardOf(seat: number, entity: number): boolean {
  const zone = int(entity + ZONE);
  if ((int(entity + SEEN) | int(entity + KNOWN)) & (1 << seat)) return true;
  return int(zone + TYPE) !== 0 && knowsContents(seat, zone);
}

export const fits = ({ zone, kind: required }: Spot, kind: number): boolean =>
  required ? kind === required : holds(zone, kind);

/** Orders the cards of a pool by what they are, so that their true order is lost. */
export function rankOf(seat: number, entity: number): number {
  const idOf = (other: number): number => (knows(seat, other) ? int(other + ID) : 0);
  let hash = mix(mix(likeness(entity), idOf(int(entity + ORIGINAL))), idOf(int(entity + CREATOR)));
  for (let hook = int(entity + HOOKS); hook; hook = int(hook + SIBLING)) {
    if (int(hook + ORIGIN) === BONUS)
      hash = mix(mix(mix(hash, int(hook + STANDING)), num(hook + CAPTURES)), int(hook + UNTIL_LAST));
  }
  for (const { offset } of kindOf(entity).zones) {
    for (let held = int(entity + offset + FIRST); held; held = int(held + NEXT))
      hash = mix(mix(hash, offset), rankOf(seat, held));
  }
  return hash;
}

/** The zone of a deck's part beside the main one: its cards do not mix with the others. */
function isSideDeck(zone: number, decks: Decks | undefined): boolean {
  if (!decks) return false;
  const { id } = program.zones.at(int(zone + TYPE));
  return decks.rules.parts.findIndex((part) => part.zone === id) > 0;
}

/** What a zone with a hidden entity holds, from the bottom. */
export interface Row {
  readonly zone: number;
  readonly held: (Spot | number)[];
}

export interface Unseen {
  readonly spots: Spot[];
  readonly rows: Row[];
}

/** A pool is a zone whose contents are known, a side deck, or else the rest of a side. */
export function findPools(seat: number, decks: Decks | undefined): Unseen[] {
  const pools: Unseen[] = [];
  const byKey = new Map<number, Unseen>();
  function poolOf(zone: number): Unseen {
    const key = knowsContents(seat, zone) || isSideDeck(zone, decks) ? zone : int(zone + ACTOR);
    const pool = byKey.get(key) ?? { spots: [], rows: [] };
    if (pool.rows.length === 0) pools.push(pool);
    byKey.set(key, pool);
    return pool;
  }
  function search(holder: number): void {
    for (const { offset } of kindOf(holder).zones) {
      const zone = holder + offset;
      let pool: Unseen | undefined;
      let held: Row["held"] | undefined;
      for (let entity = int(zone + FIRST); entity; entity = int(entity + NEXT)) {
        if (knows(seat, entity)) {
          held?.push(entity);
          if (kindOf(entity).governs) search(entity);
          continue;
        }
        if (!pool || !held) {
          pool = poolOf(zone);
          held = [];
          for (let below = int(zone + FIRST); below !== entity; below = int(below + NEXT)) held.push(below);
          pool.rows.push({ zone, held });
        }
        const [id, known, controller] = [int(entity + ID), int(entity + KNOWN), int(entity + CONTROLLER)];
        const spot = { entity, zone, id, known, controller, kind: 0, card: entity };
        pool.spots.push(spot);
        held.push(spot);
      }
    }
  }
  search(program.table);
  return pools;
}
