// Writes tests/frozen/<n>/: what users store, as this build stores it. Run it before the first release of a new format.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Libsql from "libsql";
import { loadGame } from "../src/api/node.ts";
import { compileGame } from "../src/engine/index.ts";
import { createDeckRules } from "../src/lang/decks/index.ts";
import { bundledGames, loadSources, packagePath } from "../src/node/index.ts";
import { Player, seatAll } from "../src/server/player.testing.ts";
import { FOR_MACHINES, launchServer } from "../src/server/process.testing.ts";
import { type FrozenDatabase, type FrozenSave, seenBy } from "../tests/frozen/frozen.testing.ts";
import { findProgram, startPostgres } from "../tests/full/services.testing.ts";

const GAME = "stacks";
const SAVED_AFTER = 25;
/** Past the first checkpoint, so that opening the match needs both that and the moves since. */
const ONLINE_MOVES = 70;
const DAY = 86_400;

const [number = ""] = process.argv.slice(2);
const folder = packagePath("tests", "frozen", number);
if (!/^\d+$/.test(number) || existsSync(join(folder, "game"))) {
  console.error("Give the number of a folder in tests/frozen that is still to be written.");
  process.exit(2);
}

function keep(path: string, contents: string | Uint8Array): void {
  mkdirSync(join(folder, path, ".."), { recursive: true });
  writeFileSync(join(folder, path), path.endsWith(".gz") ? gzipSync(contents, { level: 9 }) : contents);
}

function keepJson(path: string, value: unknown): void {
  keep(path, `${JSON.stringify(value, null, 2)}\n`);
}

async function freezeSave(name: string, id: string): Promise<FrozenSave> {
  const match = (await loadGame(name)).start({ seed: "frozen" });
  for (let step = 0; step < SAVED_AFTER; step++)
    match.act(match.waitingFor ?? 0, match.askBot(match.waitingFor ?? 0, "greedy"));
  const seat = match.waitingFor;
  if (seat === undefined) throw new Error(`${id} ended within ${SAVED_AFTER} actions`);
  keep(`saves/${id}.json.gz`, match.save());
  return { id, hash: match.hash(), seat, options: match.actions(seat).length, log: match.view(seat).log.length };
}

async function freezeDeck(): Promise<void> {
  const { rules } = compileGame(await loadSources(GAME));
  const [ready] = Object.keys(rules.about.decks?.ready ?? {});
  const line = [packagePath("dist", "cli.js"), "deck", GAME, ready ?? "", "--json"];
  const { cards } = JSON.parse(execFileSync(process.execPath, line, { encoding: "utf8" }));
  keepJson("deck.json", { code: createDeckRules(rules, {})?.code(cards), cards });
}

/** A match that waits, one under way and one that has ended. The server is then killed, so it tidies nothing up. */
async function playOnline(data: string, env: NodeJS.ProcessEnv): Promise<FrozenDatabase> {
  const server = await launchServer(["market", "--port", "0", "--data", data, ...FOR_MACHINES], env);
  const [host, friend] = [new Player(server.url), new Player(server.url)];
  const waiting = await host.api.create({ game: "market", params: {}, seats: ["open", "open", "easy"] });
  await (await host.enter(waiting)).ask({ type: "sit", name: "Año nuevo" });
  const ended = await seatAll([host, friend], { game: "market" });
  await friend.ask({ type: "concede" });
  const playing = await seatAll([host, friend], { game: "market", clock: DAY });
  for (let at = 1; at <= ONLINE_MOVES; at++) {
    const mover = host.actions.length > 0 ? host : friend;
    await mover.act(mover.actions[0]);
    await Promise.all([host, friend].map((player) => player.until(() => player.frame?.at === at)));
  }
  const seats = [host, friend].map((player) => ({ token: player.token, sees: seenBy(player) }));
  for (const player of [host, friend]) player.leave();
  await server.stop("SIGKILL");
  return { now: Date.now(), waiting, playing, ended, seats };
}

async function freezeDatabases(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "cardwright-"));
  keepJson("server/sqlite.json", await playOnline(data, {}));
  new Libsql(join(data, "cardwright.sqlite")).prepare("vacuum into ?").run(join(data, "whole.sqlite"));
  keep("server/cardwright.sqlite.gz", readFileSync(join(data, "whole.sqlite")));

  const postgres = await startPostgres();
  keepJson("server/postgres.json", await playOnline(data, { DATABASE_URL: postgres.url }));
  keep("server/postgres.sql.gz", execFileSync(findProgram("pg_dump"), ["--no-owner", postgres.url]));
  await postgres.remove();
  rmSync(data, { recursive: true });
}

const saves: FrozenSave[] = [];
for (const { id } of bundledGames()) saves.push(await freezeSave(id, id));
for (const id of ["hearts", "klondike"]) saves.push(await freezeSave(packagePath("examples", id), id));
keepJson("saves/expected.json", saves);
await freezeDeck();
await freezeDatabases();
cpSync(packagePath("games", GAME), join(folder, "game"), { recursive: true });
