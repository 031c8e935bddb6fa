// The playtest runs here, so that no rule can freeze the page.
import { expose } from "comlink";
import { compileGame } from "../../../engine/index.ts";
import type { Action, GameEvent, View } from "../../../engine/view.types.ts";
import { Playtest, type Version } from "../../../lab/playtest/playtest.ts";
import type {
  Deal,
  Edit,
  Explanation,
  Obstacle,
  Reach,
  Scene,
  Step,
  Viewpoint,
} from "../../../lab/playtest/playtest.types.ts";
import type { TestResult } from "../../../lab/result.types.ts";
import { runScenarioFile } from "../../../lab/scenarios/run.ts";
import { withWordList } from "../../match/word-lists.ts";

/** How long a bot plays before the page is shown where it has got to. */
const SLICE_MILLISECONDS = 250;

let opened: Playtest | undefined;
let origin: { readonly version: Version; readonly site: string } | undefined;
let playing: Iterator<undefined> | undefined;

function playtest(): Playtest {
  if (opened === undefined) throw new Error("No playtest is open.");
  return opened;
}

const playtestWorker = {
  /** `site` is the address that word lists lie beside. */
  async open(version: Version, deal: Deal, steps: readonly Step[], position: number, site: string): Promise<void> {
    opened = await withWordList(
      () => new Playtest(version, deal, steps),
      () => undefined,
      site,
    );
    origin = { version, site };
    opened.seek(position);
  },
  /** With what the seat saw since the position `from`, if that is given. */
  look(viewpoint: Viewpoint, from: number | undefined): { scene: Scene; events: GameEvent[] } {
    const scene = playtest().scene(viewpoint);
    return { scene, events: from === undefined ? [] : playtest().eventsSince(from, scene.view.seat) };
  },
  /** One gesture. It stops at an action that is not legal. */
  act(actions: readonly Action[]): void {
    actions.every((action) => playtest().act(action));
  },
  seek: (position: number): void => playtest().seek(position),
  edit: (edit: Edit): Obstacle | undefined => playtest().edit(edit),
  startBot(bot: string, reach: Reach): void {
    playing = playtest().playOn(bot, reach);
  },
  /** Returns whether the bot has more to do. */
  runBot(): boolean {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (playing?.next().done === false) if (performance.now() > deadline) return true;
    return false;
  },
  suggest: (bot: string, whole: boolean): Action[] => playtest().suggest(bot, whole),
  foresee: (seat: number, actions: readonly Action[]): View | undefined => playtest().foresee(seat, actions),
  explain: (position: number, event: number): Explanation => playtest().explain(position, event),
  scenario: (file: string, name: string): string => playtest().scenario(file, name),
  test(file: string, text: string): Promise<TestResult[]> {
    if (origin === undefined) throw new Error("No playtest is open.");
    const game = compileGame(origin.version.sources);
    return withWordList(
      () => runScenarioFile(game, file, text),
      () => undefined,
      origin.site,
    );
  },
};

export type PlaytestWorker = typeof playtestWorker;

expose(playtestWorker);
