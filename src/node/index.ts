export { describeCause, errorCode } from "./file-errors.ts";
export { bundledGames, findGameFolder, GAME_FILE } from "./game-folders.ts";
export { packagePath } from "./package-root.ts";
export { loadScenarioFiles } from "./scenario-files.ts";
export { loadSources } from "./sources.ts";
