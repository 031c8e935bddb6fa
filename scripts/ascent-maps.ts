// Tests the rules of Ascent's map on many seeds, and prints as JSON what breaks them, and each sort's share of the free rooms.
// Usage: tsx scripts/ascent-maps.ts [SEEDS]
import { compileGame } from "../src/engine/index.ts";
import { loadSources, packagePath } from "../src/node/index.ts";
import { entitiesIn, idOf, statOf } from "./inspect.ts";

interface Room {
  readonly sort: string;
  readonly row: number;
  readonly column: number;
  readonly exits: Room[];
}

const WHOLE_ROWS: Readonly<Record<number, string>> = { 1: "fight", 9: "treasure", 15: "rest", 16: "boss" };
const FREE_SORTS = ["fight", "unknown", "rest", "elite", "shop"];

function readMap(): Room[] {
  const rooms = new Map<number, Room>();
  for (const room of entitiesIn("map")) {
    const sort = idOf(room).replace("_room", "");
    rooms.set(room, { sort, row: statOf(room, "row"), column: statOf(room, "column"), exits: [] });
  }
  for (const [room, { exits }] of rooms)
    exits.push(...["upLeft", "upward", "upRight"].flatMap((exit) => rooms.get(statOf(room, exit)) ?? []));
  return [...rooms.values()];
}

function brokenRules(rooms: readonly Room[]): string[] {
  const rows = Array.from({ length: 16 }, (_, index) => rooms.filter(({ row }) => row === index + 1));
  const links = rows.map((row) => row.flatMap((from) => from.exits.map((to) => ({ from, to }))));
  const all = links.flat();
  const rules = {
    "15 rows of 7 columns, and one boss":
      rows.flat().length === rooms.length &&
      rows[15]?.length === 1 &&
      rooms.every(({ column }) => column >= 1 && column <= 7),
    "one room to a place": rows.every((row) => new Set(row.map(({ column }) => column)).size === row.length),
    "six walks": links.slice(0, 15).every(({ length }) => length >= 1 && length <= 6),
    "two starts or more": (rows[0]?.length ?? 0) >= 2,
    "a step goes up one row, and at most one column aside": all.every(
      ({ from, to }) => to.row === from.row + 1 && (to.sort === "boss" || Math.abs(to.column - from.column) <= 1),
    ),
    "no dead end": rooms.every(({ sort, exits }) => sort === "boss" || exits.length > 0),
    "no room out of reach": rooms.every((room) => room.row === 1 || links[room.row - 2]?.some(({ to }) => to === room)),
    "no crossing": links.every((row) =>
      row.every((a) => row.every((b) => !(a.from.column < b.from.column && a.to.column > b.to.column))),
    ),
    "whole rows": rooms.every(({ row, sort }) =>
      WHOLE_ROWS[row] ? sort === WHOLE_ROWS[row] : FREE_SORTS.includes(sort),
    ),
    "no elite or rest before row 6": rooms.every(({ row, sort }) => row >= 6 || (sort !== "elite" && sort !== "rest")),
    "no elite, shop or rest after its own kind": all.every(
      ({ from, to }) => from.sort !== to.sort || !["elite", "shop", "rest"].includes(to.sort),
    ),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : rule));
}

const seeds = Number(process.argv[2] ?? 10_000);
const simulation = compileGame(await loadSources(packagePath("games", "ascent"))).simulate();
const failures: Record<string, string> = {};
const counts = new Map<string, number>();
const layouts = new Set<string>();
let free = 0;
for (let seed = 0; seed < seeds; seed++) {
  simulation.restart(`map/${seed}`);
  while (simulation.offerAt(0).name !== "destination") simulation.choose(0);
  const rooms = readMap();
  for (const rule of brokenRules(rooms)) failures[rule] ??= `map/${seed}`;
  layouts.add(rooms.map(({ column }) => column).join(""));
  for (const { sort } of rooms.filter(({ row }) => !WHOLE_ROWS[row])) {
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
    free++;
  }
}
const shares = Object.fromEntries([...counts].map(([sort, count]) => [sort, (100 * count) / free]));
console.log(JSON.stringify({ layouts: layouts.size, failures, shares }));
