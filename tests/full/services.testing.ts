// Real servers for one test file, on loopback, with their data in a temporary folder.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export interface Service {
  readonly url: string;
  /** Ends the process at once, and keeps its files. */
  halt(): Promise<void>;
  /** Starts it again, on the same port. */
  resume(): Promise<void>;
  remove(): Promise<void>;
}

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  await once(server.close(), "close");
  return typeof address === "object" && address !== null ? address.port : 0;
}

export function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  ];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (found === undefined) throw new Error(`${name} is not installed, and these tests need it`);
  return found;
}

interface Launch {
  readonly url: string;
  readonly folder: string;
  readonly command: readonly [string, ...string[]];
  readonly ready: RegExp;
  readonly signal: NodeJS.Signals;
  readonly user?: { readonly uid: number; readonly gid: number } | undefined;
}

async function launch({ url, folder, command: [program, ...args], ready, signal, user }: Launch): Promise<Service> {
  let halt = async (): Promise<void> => undefined;
  async function resume(): Promise<void> {
    const child = spawn(findProgram(program), args, { cwd: folder, ...user });
    const exited = once(child, "exit");
    halt = async () => {
      child.kill(signal);
      await exited;
    };
    let said = "";
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (text) => {
          said = (said + text).slice(-4000);
          if (ready.test(said)) resolve();
        });
      exited.then(() => reject(new Error(`${program} stopped:\n${said}`)), reject);
    });
  }
  await resume();
  return {
    url,
    resume,
    halt: () => halt(),
    async remove(): Promise<void> {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startRedis(): Promise<Service> {
  const port = await freePort();
  return launch({
    url: `redis://127.0.0.1:${port}`,
    folder: mkdtempSync(join(tmpdir(), "cardwright-redis-")),
    command: ["redis-server", "--bind", "127.0.0.1", "--port", `${port}`, "--save", ""],
    ready: /Ready to accept connections/,
    signal: "SIGKILL",
  });
}

export async function startPostgres(): Promise<Service> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "cardwright-postgres-"));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const initial = ["-D", folder, "-U", "cardwright", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(findProgram("initdb"), initial, { cwd: folder, ...user });
  return launch({
    url: `postgres://cardwright@127.0.0.1:${port}/postgres`,
    folder,
    command: ["postgres", "-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", ""],
    ready: /ready to accept connections/,
    // Its "immediate" shutdown: a crash, which also ends its children.
    signal: "SIGQUIT",
    user,
  });
}
