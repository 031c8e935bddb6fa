import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError, Option } from "commander";
import { OptionError } from "../../engine/index.ts";
import { unknownName } from "../../lang/problems.ts";
import { bundledGames, findGameFolder, packagePath } from "../../node/index.ts";
import { type Limits, USUAL_LIMITS } from "../../server/limits.ts";
import type { HostedGame, RunningServer, ServerOptions } from "../../server/server.types.ts";
import { builtFolder } from "../browser.ts";
import { CommandError, HAS_PROBLEMS, reportFailure } from "../failure.ts";
import { openGame } from "../load.ts";
import { examples, wholeNumber } from "../options.ts";
import { type OutputOptions, printResult } from "../output.ts";
import { STOP_SIGNALS } from "../signals.ts";

interface ServeOptions extends OutputOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly publicAddress?: string;
  readonly proxies?: number;
  readonly limit?: Partial<Limits>;
  readonly logLevel: string;
}

function addLimit(text: string, limits: Partial<Limits> = {}): Partial<Limits> {
  const [name = "", value = ""] = text.split(/=(.*)/);
  const names = Object.keys(USUAL_LIMITS);
  if (!names.includes(name))
    throw new InvalidArgumentError(`${unknownName("limit", name, names)} (${names.join(", ")})`);
  return { ...limits, [name]: wholeNumber(1, 1e9)(value) };
}

function address(text: string): string {
  if (/^[\w.:[\]-]+(\/[\w-]+)*$/.test(text)) return text;
  throw new InvalidArgumentError(
    "It must be a host, with a port or a path if need be, and no scheme: cards.example/1.",
  );
}

async function hostedGames(names: readonly string[]): Promise<HostedGame[]> {
  const games: HostedGame[] = [];
  for (const name of names.length > 0 ? names : bundledGames().map(({ folder }) => folder)) {
    const { id, sources, rules } = await openGame(name);
    if (games.some((game) => game.id === id)) throw new OptionError(`two of the games have the id "${id}"`);
    games.push({ id, sources, folder: findGameFolder(name), online: rules.about.players.max > 1 });
  }
  if (games.some(({ online }) => online)) return games;
  throw new CommandError('online play needs a game with two or more seats; "cardwright play" opens a solo game');
}

function servicesFromEnvironment({
  host,
  publicAddress,
}: ServeOptions): Pick<ServerOptions, "databaseUrl" | "redisUrl"> {
  const [databaseUrl, redisUrl] = [process.env.DATABASE_URL || undefined, process.env.REDIS_URL || undefined];
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new OptionError("DATABASE_URL must begin with postgres://");
  if (redisUrl === undefined) return { databaseUrl };
  if (!/^rediss?:\/\//.test(redisUrl)) throw new OptionError("REDIS_URL must begin with redis:// or rediss://");
  if (databaseUrl === undefined)
    throw new OptionError("REDIS_URL is set and DATABASE_URL is not: processes that share rooms must share a database");
  if (publicAddress === undefined && ["0.0.0.0", "::"].includes(host))
    throw new OptionError(
      "with REDIS_URL, a process on every interface needs --public-address, for browsers to find it",
    );
  return { databaseUrl, redisUrl };
}

function stopOnSignals(server: RunningServer): void {
  for (const signal of STOP_SIGNALS)
    process.on(signal, () => {
      server
        .close()
        .then(
          () => 0,
          (error: unknown) => {
            server.report(error);
            return HAS_PROBLEMS;
          },
        )
        .then(process.exit);
    });
  // One match's trouble must not end the others.
  process.on("unhandledRejection", server.report);
}

async function serve(names: readonly string[], options: ServeOptions): Promise<void> {
  const services = servicesFromEnvironment(options);
  const settings = { ...options, ...services, limits: options.limit, webRoot: builtFolder("web") };
  const games = await hostedGames(names);
  // V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=120");
  const built: typeof import("../../server/index.ts") = await import(
    pathToFileURL(packagePath("dist", "server.js")).href
  );
  try {
    const server = await built.startServer({ ...settings, games });
    stopOnSignals(server);
    printResult(options, { url: server.url }, `Online play is at ${server.url}`);
  } catch (error) {
    const isForeseen = error instanceof Error && error.name === "StartError";
    // What did open would keep the process alive.
    process.exit(reportFailure(isForeseen ? new CommandError(error.message) : error, options.json === true));
  }
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("host online play; with REDIS_URL and DATABASE_URL set, as one of many processes")
    .argument("[games...]", "games' folders, or ids of bundled games (default: all the bundled games)")
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65535), 4750)
    .option("--host <host>", "where to listen; 0.0.0.0 is every interface", "127.0.0.1")
    .option("--data <folder>", "where SQLite keeps the matches, unless DATABASE_URL is set", "cardwright-data")
    .option("--public-address <host>", "where browsers reach this process, among several", address)
    .option("--proxies <n>", "how many proxies stand in front and add to X-Forwarded-For", wholeNumber(0, 9))
    .option(
      "--limit <name=n>",
      `change one of the limits ${Object.keys(USUAL_LIMITS).join(", ")}; repeatable`,
      addLimit,
    )
    .addOption(new Option("--log-level <level>", "how much to log").choices(["debug", "info", "error"]).default("info"))
    .addHelpText("after", examples("serve stacks market --port 8080"))
    .action(serve);
}
