import { wrap } from "comlink";
import type { BotWorker } from "./bot-worker.ts";

interface Thinker {
  busy: boolean;
  choose(save: string, bot: string): Promise<number | undefined>;
  stop(): void;
}

let thinker: Thinker | undefined;

function startThinker(): Thinker {
  // The build gives the worker this name, beside the page.
  const worker = new Worker("bot-worker.js", { type: "module" });
  const remote = wrap<BotWorker>(worker);
  let abandon = (): void => undefined;
  const ended = new Promise<undefined>((resolve, reject) => {
    abandon = () => resolve(undefined);
    worker.addEventListener("error", (event) => {
      reject(new Error(event.message ?? "bot-worker.js"));
      stop();
    });
  });
  function stop(): void {
    worker.terminate();
    abandon();
    thinker = undefined;
  }
  return { busy: false, choose: (save, bot) => Promise.race([remote.choose(save, bot), ended]), stop };
}

/**
 * The option that a bot picks in a saved match. It thinks in a worker, so the page never freezes.
 * A new question does not wait for an old one, which is given up and has no answer.
 */
export async function askBot(save: string, bot: string): Promise<number | undefined> {
  if (thinker?.busy) thinker.stop();
  thinker ??= startThinker();
  const asked = thinker;
  asked.busy = true;
  try {
    return await asked.choose(save, bot);
  } finally {
    asked.busy = false;
  }
}
