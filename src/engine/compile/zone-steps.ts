// Steps that move and make entities, under each zone's policies for being full or empty.
import type { Place } from "../../lang/problems.ts";
import type { Expression } from "../../lang/rules/expressions.ts";
import type { Position, StepOf } from "../../lang/rules/steps.ts";
import { entityOf, kindsOf, NUMBER, type Type } from "../../lang/rules/types.ts";
import { ACTIVE_PLAYER, ACTOR, COUNT, EVERY_SEAT, HOLDER, ID, KIND, LAST, TYPE, ZONE } from "../state/memory.ts";
import { AT_RANDOM, ON_TOP } from "../state/zones.ts";
import { emitRoutineCall } from "./calls.ts";
import type { Emitter } from "./emitter.ts";
import { emitIsFull } from "./entity-expressions.ts";
import { emit } from "./expressions.ts";
import { addressAt, COUNTER } from "./fields.ts";
import { forEachSubject } from "./loops.ts";
import { zonesOf } from "./pausing.ts";

/** A zone and a position in it, in variables that outlive a pause. */
interface Destination {
  readonly to: Expression;
  readonly zone: string;
  readonly position: string;
  readonly at: Place;
}

function holdDestination(e: Emitter, to: Expression, position: Position, at: Place): Destination {
  const zone = e.holdFor(at, "to", to.type, emit(e, to)).get;
  const named = { top: ON_TOP, bottom: 1, random: AT_RANDOM };
  if (typeof position === "string") return { to, zone, at, position: `${named[position]}` };
  return { to, zone, at, position: e.holdFor(at, "position", NUMBER, `Math.max(1,whole(${emit(e, position)}))`).get };
}

function alwaysFits(e: Emitter, type: Type, to: Expression): boolean {
  return zonesOf(e.layout, to).every(({ holds }) =>
    kindsOf(type).every((kind) => holds[e.layout.kinds.get(kind).index]),
  );
}

const hasLimit = (e: Emitter, to: Expression): boolean => zonesOf(e.layout, to).some(({ zone }) => zone.limit);

/** Whether the zone has a rule for being full. */
function hasFullRule(e: Emitter, { to, zone }: Destination): string {
  return (
    zonesOf(e.layout, to)
      .flatMap((info) => (info.zone.full ? `M[${zone}+${TYPE}]===${info.index}` : []))
      .join("||") || "false"
  );
}

function runPolicy(
  e: Emitter,
  policy: "full" | "empty",
  expression: Expression,
  zone: string,
  at: Place,
  more: string[],
): void {
  for (const { index, zone: declared } of zonesOf(e.layout, expression)) {
    const routine = declared[policy];
    if (!routine) continue;
    const inputs = [addressAt(zone, HOLDER), `(${addressAt(zone, ACTOR)}||${addressAt(ACTIVE_PLAYER, 0)})`, ...more];
    e.when(`M[${zone}+${TYPE}]===${index}`, () => emitRoutineCall(e, e.layout.routines.get(routine).index, inputs, at));
  }
}

function emitPlace(e: Emitter, entity: string, type: Type, destination: Destination): void {
  const { to, zone, position, at } = destination;
  const fits = alwaysFits(e, type, to) ? "true" : `holds(${zone},${addressAt(entity, KIND)})`;
  const blocked = `${emitIsFull(e, zone, to)}&&M[${entity}+${ZONE}]!==${zone}`;
  const go = `move(${entity},${zone},${position});`;
  if (hasFullRule(e, destination) === "false") {
    e.line(`if(${fits}&&!(${blocked}))${go}`);
    return;
  }
  e.when(fits, () => {
    const id = e.holdFor(at, "id", COUNTER, `M[${entity}+${ID}]`).get;
    e.when(blocked, () => runPolicy(e, "full", to, zone, at, [entity]));
    e.line(`if(M[${entity}+${ID}]===${id}&&!(${blocked}))${go}`);
  });
}

export function emitMove(e: Emitter, { subjects, to, position, at }: StepOf<"move">): void {
  if (subjects.op === "contents" && position === "top" && !hasLimit(e, to) && alwaysFits(e, subjects.type, to)) {
    e.line(`moveAll(${emit(e, subjects.zone)},${emit(e, to)});`);
    return;
  }
  e.scoped(() => {
    const destination = holdDestination(e, to, position, at);
    forEachSubject(e, subjects, (entity) => emitPlace(e, entity, subjects.type, destination));
  });
}

/** `skip` leaves the rest of the block. */
export function emitPull(e: Emitter, { from, to, local, at }: StepOf<"pull">, skip: string): void {
  const destination = holdDestination(e, to, "top", at);
  const source = e.holdFor(at, "from", from.type, emit(e, from)).get;
  const fullRule = hasFullRule(e, destination);
  const refused = `if(${emitIsFull(e, destination.zone, to)}&&!(${fullRule}))${skip}`;
  e.line(refused);
  e.when(`!M[${source}+${COUNT}]`, () => {
    runPolicy(e, "empty", from, source, at, []);
    e.line(refused);
  });
  const type = entityOf(zonesOf(e.layout, from).flatMap(({ zone }) => zone.holds));
  const card = local
    ? e.hold(local.id, type, addressAt(source, LAST))
    : e.holdFor(at, "card", type, addressAt(source, LAST));
  if (local) e.bind(local, card);
  e.line(`if(!${card.get})${skip}`);
  if (fullRule === "false" && alwaysFits(e, type, to)) e.line(`move(${card.get},${destination.zone},${ON_TOP});`);
  else emitPlace(e, card.get, type, destination);
  e.line(`if(M[${card.get}+${ZONE}]!==${destination.zone})${skip}`);
}

export function emitCreate(e: Emitter, { subjects, to, position, source, local, at }: StepOf<"create">): void {
  const result = local && e.hold(local.id, local.type, "0");
  if (local && result) e.bind(local, result);
  const copying = (subjects.type.is === "list" ? subjects.type.of : subjects.type).is === "entity";
  // Everyone knows what a rule makes by name. What it makes at random is known only to those who see it.
  const foreseen = subjects.op === "definition" ? EVERY_SEAT : 0;
  const make = (item: string, zone: string, where: string): string =>
    copying
      ? `copy(${item},${zone},${where},${emit(e, source)})`
      : `create(${item},${zone},${where},${emit(e, source)},${foreseen})`;
  const keep = (made: string): string => (result ? result.set(made) : `${made};`);
  e.scoped(() => {
    const destination = holdDestination(e, to, position, at);
    const { limbo } = e.layout;
    const overflow = (item: string): void => {
      const type = entityOf(kindsOf(subjects.type));
      const made = e.holdFor(at, "made", type, make(item, `${limbo}`, `${ON_TOP}`)).get;
      e.when(made, () => emitPlace(e, made, type, destination));
      e.line(`if(M[${made}+${ZONE}]===${limbo})remove(${made});${result ? `else ${keep(made)}` : ""}`);
    };
    forEachSubject(e, subjects, (item) => {
      const full = emitIsFull(e, destination.zone, to);
      const usual = (): void => e.line(`if(!${full})${keep(make(item, destination.zone, destination.position))}`);
      const policy = hasFullRule(e, destination);
      if (policy === "false") usual();
      else e.when(`${full}&&(${policy})`, () => overflow(item), usual);
    });
  });
}

export function emitRemove(e: Emitter, subjects: Expression): void {
  const parts = subjects.op === "list" ? subjects.items : [subjects];
  const zones = parts.flatMap((part) => (part.op === "contents" ? [part.zone] : []));
  if (zones.length === parts.length) e.line(zones.map((zone) => `removeAll(${e.temporary(emit(e, zone))});`).join(""));
  else forEachSubject(e, subjects, (item) => e.line(`remove(${item});`));
}
