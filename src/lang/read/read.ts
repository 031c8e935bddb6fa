import { readBalance } from "../balance/read.ts";
import type { Declarations, Sources } from "../declarations.ts";
import { errorAt, type Problem, startOf, withinLimits } from "../problems.ts";
import { languagesOf, readAbout, readSettings } from "./about.ts";
import { Entry, type Layer } from "./entry.ts";
import { readModules, readRuleFile } from "./modules.ts";
import { withPictures } from "./pictures.ts";
import { readScripts } from "./scripts.ts";
import { readSections } from "./sections.ts";
import { readDefinitions } from "./sheets/definitions.ts";
import { readSheets, rowsOf, type Sheet } from "./sheets/sheets.ts";
import { checkFields, checkSize } from "./size.ts";
import { GAME_FILE, own, withExcerpts } from "./source-text.ts";
import { type Gap, Translations } from "./translations.ts";
import { child, snippetAt } from "./tree.ts";
import { readWordLists } from "./word-lists.ts";

const LIBRARY_LANGUAGE = "en";

/** `declarations` is undefined only where going on would bury the real mistake under its consequences. */
export function readDeclarations(sources: Sources): { declarations: Declarations | undefined; problems: Problem[] } {
  const problems: Problem[] = [];
  const declarations = withinLimits(problems, () => read(sources, problems));
  return { declarations, problems: withExcerpts(problems, sources) };
}

/** Each text that lacks one of the game's languages. */
export function missingTranslations(sources: Sources): Gap[] {
  const gaps: Gap[] = [];
  withinLimits([], () => read(sources, [], gaps));
  return gaps;
}

function read(sources: Sources, problems: Problem[], gaps: Gap[] = []): Declarations | undefined {
  const excess = checkSize(sources);
  if (excess) return void problems.push(excess);
  const text = own(sources.files, GAME_FILE);
  if (text === undefined) {
    problems.push(errorAt(startOf(GAME_FILE), `the game's folder has no ${GAME_FILE}`));
    return undefined;
  }
  const tree = readRuleFile(GAME_FILE, text, problems);
  if (tree === undefined) return undefined;
  const translations = new Translations(languagesOf(tree), gaps);
  const [language] = translations.languages;
  const modules = readModules(tree, sources, problems);
  const sheets = readSheets(tree, sources, translations.languages, problems);
  if (modules === undefined || sheets === undefined) return undefined;

  const context = { problems, translations };
  const ownLayer = { tree, language };
  const moduleLayers = modules.map((module) => ({
    tree: module.tree,
    language: module.own ? language : LIBRARY_LANGUAGE,
  }));
  const game = new Entry(GAME_FILE, tree.at, [...moduleLayers, ownLayer], context);
  const inline = (layer: Layer): Sheet => {
    const cards = child(layer.tree, "cards");
    const headings = { columns: new Map<string, string>(), languages: translations.languages };
    return { rows: cards === undefined ? [] : rowsOf(cards, problems), headings, language: layer.language };
  };
  const flow = game.rule("flow");
  if (flow === undefined && (game.get("flow")?.type ?? "scalar") === "scalar") {
    problems.push(
      errorAt(game.get("flow")?.at ?? tree.at, 'the game has no "flow": the steps of a match, from start to end'),
    );
  }
  const about = readAbout(game);
  const groups = [...moduleLayers.map((layer) => [inline(layer)]), [...sheets, inline(ownLayer)]];
  const declarations = {
    about,
    wordLists: readWordLists(game, about.options, sources),
    settings: readSettings(game),
    ...readSections(game),
    definitions: withPictures(readDefinitions(groups, context), sources.pictures, problems),
    bots: readScripts(sources, context),
    balance: readBalance(game),
    flow: flow ?? snippetAt(tree.at, ""),
  };
  checkFields(declarations);
  problems.push(...translations.warnings());
  return declarations;
}
