import { wrap } from "comlink";
import type { BotWorker } from "./bot-worker.ts";

let ask: ((save: string) => Promise<number>) | undefined;

function startWorker(): (save: string) => Promise<number> {
  // The build gives the worker this name, beside the page.
  const worker = new Worker("bot-worker.js", { type: "module" });
  const remote = wrap<BotWorker>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => {
      ask = undefined;
      reject(new Error(event.message ?? "bot-worker.js"));
    });
  });
  return (save) => Promise.race([remote.choose(save), failure]);
}

/** The option that the bot picks in a saved match. It thinks in a worker, so the page never freezes. */
export function askBot(save: string): Promise<number> {
  ask ??= startWorker();
  return ask(save);
}
