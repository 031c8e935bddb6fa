import { join } from "node:path";
import { expect, it } from "vitest";
import { cardwright, copyOfSkirmish, startServer } from "./cli.testing.ts";

it("dev and replay --watch run side by side, though their usual port is the same", async () => {
  const game = copyOfSkirmish();
  const save = join(game, "first.json");
  expect(cardwright(["sim", game, "--runs", "1", "--workers", "1", "--save", save]).status).toBe(0);
  const commands = [
    ["dev", game],
    ["replay", save, "--watch"],
    ["dev", game],
  ];
  const urls: URL[] = [];
  for (const command of commands) urls.push(new URL(await startServer(command)));
  expect(new Set(urls.map(({ port }) => port)).size).toBe(commands.length);
  for (const url of urls) expect((await fetch(url)).status).toBe(200);
});
