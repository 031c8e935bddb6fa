// A match before its first rule has run.
import { control, makeRecord } from "./entities.ts";
import { addHook, rehook } from "./hooks.ts";
import {
  ACTIVE_PLAYER,
  bump,
  CLOCK,
  EVERY_SEAT,
  FIRST,
  FLAGS,
  HEADER,
  HEAP,
  ID,
  int,
  KNOWN,
  M,
  OWNER,
  PLAYERS,
  POPULATION,
  PRINTED,
  put,
  SEAT_SHIFT,
  SP,
} from "./memory.ts";
import { program } from "./program.ts";
import { hashSeed, seedStream } from "./random.ts";
import { link } from "./records.ts";
import { postponeCollection } from "./references.ts";

/** `params` are in the order of the game's own. */
export function clearMemory(params: readonly number[], players: number): void {
  M.fill(0, HEADER, program.stackBase);
  M[HEAP] = HEADER;
  M[SP] = program.stackBase;
  M[PLAYERS] = players;
  for (const { index, address } of program.params.all) put(address, params[index - 1] ?? 0);
  postponeCollection();
}

export function giveSeat(player: number, seat: number): void {
  M[player + FLAGS] = int(player + FLAGS) | (1 << (seat + SEAT_SHIFT));
}

function makePublic(id: string): number {
  const entity = makeRecord(program.definitions.get(id));
  M[entity + ID] = bump(CLOCK);
  M[entity + KNOWN] = EVERY_SEAT;
  return entity;
}

export function seedStreams(seed: string): void {
  const words = hashSeed(seed);
  for (const { address, key } of program.streams.all) seedStream(M, address, words, key);
}

export function setUp(seed: string, params: readonly number[], players: number): void {
  clearMemory(params, players);
  seedStreams(seed);
  const table = makePublic("table");
  control(table, 0);
  for (const { id } of program.rules.standings) addHook(program.standings.get(id).index, table, PRINTED);
  for (let seat = 0; seat < players; seat++) {
    const player = makePublic("player");
    giveSeat(player, seat);
    M[player + OWNER] = player;
    link(player, program.players, 0);
    control(player, player);
    rehook(player, 0, program.players);
  }
  M[POPULATION] = players;
  M[ACTIVE_PLAYER] = int(program.players + FIRST);
}
