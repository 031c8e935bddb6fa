import { readWordListsWith } from "../engine/index.ts";
import { readWordList } from "./word-lists.ts";

export { describeCause, errorCode } from "./file-errors.ts";
export { bundledGames, findGameFolder } from "./game-folders.ts";
export { packagePath } from "./package-root.ts";

export { loadScenarioFiles } from "./scenario-files.ts";
export { loadSources } from "./sources.ts";

readWordListsWith(readWordList);
