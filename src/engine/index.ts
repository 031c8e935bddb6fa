export { ActionError, MissingWordList, OptionError, SaveError } from "./errors.ts";
export { compileGame } from "./game.ts";
export { SPECTATOR } from "./run/recorder.ts";
export { replayMatch, resumeMatch } from "./saves/open.ts";
export { sampleShuffles } from "./shuffles.ts";
export { createRandom } from "./state/random.ts";
export { providedWordLists, provideWordList, readWordListsWith } from "./words/shelf.ts";
