import { wrap } from "comlink";
import { providedWordLists } from "../../engine/index.ts";
import type { Action } from "../../engine/view.types.ts";
import type { BotWorker } from "./bot-worker.ts";

interface Thinker {
  busy: boolean;
  choose(save: string, bot: string, whole: boolean): Promise<Action[] | undefined>;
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
  const sent = new Set<string>();
  function choose(save: string, bot: string, whole: boolean): Promise<Action[] | undefined> {
    // The page has fetched the match's word list, so the worker need not.
    for (const [name, text] of Object.entries(providedWordLists())) {
      if (!sent.has(name)) remote.provideWordList(name, text);
      sent.add(name);
    }
    return Promise.race([remote.choose(save, bot, whole), ended]);
  }
  return { busy: false, choose, stop };
}

/**
 * The action that a bot takes in a saved match. It thinks in a worker, so the page never freezes.
 * A new question does not wait for an old one, which is given up and has no answer.
 */
export async function askBot(save: string, bot: string, whole: boolean): Promise<Action[] | undefined> {
  if (thinker?.busy) thinker.stop();
  thinker ??= startThinker();
  const asked = thinker;
  asked.busy = true;
  try {
    return await asked.choose(save, bot, whole);
  } finally {
    asked.busy = false;
  }
}
