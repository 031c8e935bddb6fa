// Installs the working tree elsewhere, as a user would. It needs git and the npm registry.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { startServer, startTable } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/package-root.ts";

const ROOT = packagePath();
const QUIET = "--no-audit --no-fund --prefer-offline";

// npm tells the scripts that it runs about this package, which must not reach the npm that installs it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV$|VITEST)/i.test(name),
  ),
);

function shell(command: string, cwd: string): string {
  return execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function tarball(): string {
  const folder = temporaryFolder();
  // The tests have just built it, and others are running that build. The git URL tests building.
  shell(`npm pack --ignore-scripts --pack-destination "${folder}"`, ROOT);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
function gitUrl(): string {
  const folder = temporaryFolder();
  const paths = shell("git ls-files -z --cached --others --exclude-standard", ROOT).split("\0");
  for (const path of paths.filter((path) => path !== "" && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(folder, path));
  }
  const identity = "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
  shell(`git init -q && git add . && git ${identity} commit -qm test`, folder);
  return `git+${pathToFileURL(folder)}`;
}

const PROGRAM = `
import { loadGame, type Match, resume } from "cardwright";
const match: Match = (await loadGame("skirmish")).start({ seed: "installed" });
console.log(resume(match.save()).hash() === match.hash());
`;

it.each([
  ["npm pack", tarball],
  ["a git URL", gitUrl],
])("works when installed from %s", { timeout: 480_000 }, async (_, source) => {
  const project = temporaryFolder();
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  shell(`npm install ${QUIET} "${source()}"`, project);
  const cardwright = (line: string) => JSON.parse(shell(`npm exec --no -- cardwright ${line} --json`, project));

  expect(cardwright("sim skirmish --workers 2")).toMatchObject({ ok: true, runs: 10_000 });
  expect(cardwright("new mine")).toMatchObject({ id: "mine" });
  expect(cardwright("test mine")).toMatchObject({ failed: 0 });
  expect(cardwright("print mine --only strike --out a.pdf --png png --dpi 30")).toMatchObject({
    pages: 1,
    problems: [],
  });

  const installed = join(project, "node_modules", "cardwright", "dist", "cli.js");
  const online = await startServer(["serve", "market", "--port", "0"], project, installed);
  expect(await (await fetch(`${online}health`)).json()).toMatchObject({ ok: true });

  const url = await startTable(["--port", "0"], project, installed);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);
  expect(await (await fetch(`${url}games/skirmish/game.json`)).json()).toHaveProperty("sources");

  writeFileSync(join(project, "main.ts"), PROGRAM);
  const tsc = [packagePath("node_modules", "typescript", "bin", "tsc"), "--strict", "--module", "nodenext", "main.ts"];
  execFileSync(process.execPath, tsc, { cwd: project });
  expect(shell("node main.js", project).trim()).toBe("true");
});
