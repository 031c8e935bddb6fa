// Selectors. Most are walked where they lie, with no list being made.

import { cardLocks } from "../../lang/profile/locks.ts";
import type { Expression, ExpressionOf } from "../../lang/rules/expressions.ts";
import type { Value } from "../../lang/rules/rules.ts";
import { FIRST, ID, NEXT, PREVIOUS, SP } from "../state/memory.ts";
import { missing } from "../state/program.ts";
import type { Emitter } from "./emitter.ts";
import { emit, emitActor, emitAs } from "./expressions.ts";
import { addressAt, variableAt } from "./fields.ts";
import { alwaysAmong, isOfKind } from "./kinds.ts";
import { buildList } from "./lists.ts";

/** Emits what is done with one item. */
type Body = (item: string) => void;

/** Emits a loop. `made` says whether lists were put on the stack for it. */
interface Walk {
  readonly made: boolean;
  each(body: Body): void;
}

/** Each part of a joined list repeats the code of what is done with it. */
const MOST_JOINED = 4;

/** Selectors inside selectors multiply, so from this depth on their turns are counted, up to this many a call. */
const DEEP = 4;
const MOST_DEEP_TURNS = 50_000_000;
const nestings = new WeakMap<Emitter, { depth: number; turns?: string }>();

function loopOver(e: Emitter, head: (cursor: string) => string, body: (cursor: string) => void): void {
  const cursor = e.temporary();
  const nesting = nestings.get(e) ?? { depth: 0 };
  nestings.set(e, nesting);
  e.line(`${head(cursor)}{`);
  if (++nesting.depth >= DEEP) {
    nesting.turns ??= e.counter();
    e.line(`if(++${nesting.turns}>${MOST_DEEP_TURNS})overwork();`);
  }
  body(cursor);
  nesting.depth--;
  e.line("}");
}

function walkZone(e: Emitter, zone: string, body: Body): void {
  loopOver(e, (item) => `for(${item}=${addressAt(zone, FIRST)};${item};${item}=${addressAt(item, NEXT)})`, body);
}

function walkStored(e: Emitter, list: string, { type }: Expression, made: boolean): Walk {
  const item = type.is === "list" ? type.of : type;
  const each = (body: Body): void => {
    const end = e.temporary(`${list}+${addressAt(list, 0)}`);
    const head = (field: string): string => `for(${field}=${list}+1;${field}<=${end};${field}++)`;
    loopOver(e, head, (field) => body(e.temporary(variableAt(field, 0, item).get)));
  };
  return { made, each };
}

export function guarded(e: Emitter, test: string, emitBody: () => void): void {
  e.line(`if(${test}){`);
  emitBody();
  e.line("}");
}

export function walkOne(e: Emitter, item: Expression, body: Body): void {
  const value = e.temporary(emit(e, item));
  guarded(e, item.type.is === "number" ? "true" : value, () => body(value));
}

const namedBy = (e: Emitter, { value }: ExpressionOf<"value">): Value =>
  e.layout.rules.values.find(({ id }) => id === value) ?? missing(value);

/** Whether it can be walked with no list being made. */
export function liesInPlace(e: Emitter, list: Expression): boolean {
  if (list.type.is !== "list") return true;
  switch (list.op) {
    case "list":
      return list.items.length <= MOST_JOINED && list.items.every((item) => liesInPlace(e, item));
    case "filter":
      return liesInPlace(e, list.list);
    case "gather":
      return liesInPlace(e, list.holders);
    case "value":
      return list.args.every(({ type }) => type.is !== "list") && liesInPlace(e, namedBy(e, list).body);
    default:
      return ["contents", "local", "pool", "neighbours", "opponents"].includes(list.op);
  }
}

/** Works out the arguments of a named value, none of which is a list. After `bind`, its selector can stand for the call. */
export function openValue(e: Emitter, call: ExpressionOf<"value">): { selector: Expression; bind(): void } {
  const { inputs, body: selector } = namedBy(e, call);
  const args = call.args.map((arg, slot) => emitAs(e, arg, inputs[slot + 1]?.type ?? arg.type));
  const given = [emitActor(e, call.you), ...args].map((code) => e.once(code));
  return { selector, bind: () => inputs.forEach((local, index) => void e.bind(local, given[index] ?? "0")) };
}

/** Walks a named value's own selector, and so spares the list that its function would return. */
function walkValue(e: Emitter, call: ExpressionOf<"value">): Walk {
  const { selector, bind } = openValue(e, call);
  const each = (body: Body): void => {
    bind();
    walkOf(e, selector).each((item) => {
      body(item);
      // What is done with an item may use the same value, with other arguments.
      bind();
    });
  };
  return { made: false, each };
}

type PoolTables = readonly [table: string, keys: string | false];

/** Every rule that names a tag shares one list of its cards, which may be thousands long. */
const poolTables = new WeakMap<Emitter["unit"], Map<readonly string[], PoolTables>>();

function tablesOf({ layout, unit }: Emitter, definitions: readonly string[]): PoolTables {
  const made = poolTables.get(unit) ?? new Map<readonly string[], PoolTables>();
  const known = made.get(definitions);
  if (known) return known;
  const table = unit.table(`pool ${definitions}`, () => definitions.map((id) => layout.definitions.get(id).index));
  const locks = cardLocks(layout.rules.about.profile);
  const lockOf = (id: string): number => {
    const param = locks.get(id);
    return param === undefined ? 0 : layout.params.get(param).address;
  };
  const keys = definitions.some(lockOf) && unit.table(`locks ${definitions}`, () => definitions.map(lockOf));
  poolTables.set(unit, made.set(definitions, [table, keys]));
  return [table, keys];
}

/** It passes over the cards that are locked in this match. */
function walkPool(e: Emitter, definitions: readonly string[], body: Body): void {
  const [table, keys] = tablesOf(e, definitions);
  const head = (index: string): string => `for(${index}=0;${index}<${definitions.length};${index}++)`;
  loopOver(e, head, (index) => {
    const visit = (): void => body(e.temporary(`${table}[${index}]`));
    if (keys) guarded(e, `${keys}[${index}]===0||M[${keys}[${index}]]!==0`, visit);
    else visit();
  });
}

export function walkOf(e: Emitter, list: Expression): Walk {
  const direct = (each: (body: Body) => void): Walk => ({ made: false, each });
  const walkPart = (part: Expression): Walk =>
    part.type.is === "list" ? walkOf(e, part) : direct((body) => walkOne(e, part, body));
  const [only, second] = list.op === "list" ? list.items : [];
  if (only && !second) return walkPart(only);
  if (list.op === "value" && liesInPlace(e, list)) return walkValue(e, list);
  if (list.op === "list" && liesInPlace(e, list))
    return direct((body) => {
      for (const part of list.items) walkPart(part).each(body);
    });
  switch (list.op) {
    case "contents":
      return direct((body) => walkZone(e, emit(e, list.zone), body));
    case "local":
      return walkStored(e, e.once(emit(e, list)), list, false);
    case "pool":
      return direct((body) => walkPool(e, list.definitions, body));
    case "gather": {
      const holders = walkOf(e, list.holders);
      const { zone, offset } = e.layout.zones.get(list.zone);
      const has = (holder: string): string =>
        alwaysAmong(list.holders.type, zone.kinds) ? "true" : isOfKind(e, holder, "entity", zone.kinds);
      return {
        ...holders,
        each: (body) =>
          holders.each((holder) => guarded(e, has(holder), () => walkZone(e, `${holder}+${offset}`, body))),
      };
    }
    case "filter": {
      const inner = walkOf(e, list.list);
      const test = (item: string): string => {
        e.bind(list.item, item);
        return emit(e, list.test);
      };
      return { ...inner, each: (body) => inner.each((item) => guarded(e, test(item), () => body(item))) };
    }
    case "range": {
      const from = e.temporary(emit(e, list.from));
      const length = e.temporary(`rangeLength(${from},${emit(e, list.to)})`);
      const head = (step: string): string => `for(${step}=0;${step}<${length};${step}++)`;
      return direct((body) => loopOver(e, head, (step) => body(e.temporary(`${from}+${step}`))));
    }
    case "opponents":
      return direct((body) => {
        const player = e.temporary(emit(e, list.of));
        const head = (other: string): string =>
          `for(${other}=nextOpponent(${player},0);${other};${other}=nextOpponent(${player},${other}))`;
        loopOver(e, head, body);
      });
    case "neighbours":
      return direct((body) => {
        const middle = e.temporary(emit(e, list.of));
        const head = (side: string): string =>
          `if(M[${middle}+${ID}])for(${side}=${PREVIOUS};${side}<=${NEXT};${side}++)`;
        loopOver(e, head, (side) => {
          const item = e.temporary(`M[${middle}+${side}]`);
          guarded(e, item, () => body(item));
        });
      });
    default:
      return walkStored(e, buildList(e, list), list, true);
  }
}

/** Emits `body` for each item, inside a JavaScript loop that `leave` breaks out of. */
export function emitEach(e: Emitter, list: Expression, body: (item: string, leave: string) => void): void {
  const mark = liesInPlace(e, list) ? "" : e.temporary(addressAt(SP, 0));
  const walk = walkOf(e, list);
  const name = e.jumpName();
  e.line(`${name}:{`);
  walk.each((item) => body(item, `break ${name};`));
  e.line(`}${walk.made ? `M[${SP}]=${mark};` : ""}`);
}
