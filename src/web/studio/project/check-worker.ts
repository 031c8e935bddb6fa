import { expose } from "comlink";
import type { Sources } from "../../../lang/declarations.ts";
import { iconUses, unknownIconsAmong } from "../../../lang/icons.ts";
import { readRules } from "../../../lang/index.ts";
import { GameError, type Problem, warningAt } from "../../../lang/problems.ts";
import { missingTranslations } from "../../../lang/read/read.ts";
import type { Gap } from "../../../lang/read/translations.ts";
import type { Definition, Routine, Rules } from "../../../lang/rules/rules.ts";
import { unautomatedWarning } from "../../../lang/rules/unautomated.ts";
import { outlineOf } from "./outline.ts";
import type { Files, Outline } from "./project.types.ts";
import { sourcesOf } from "./sources.ts";

/** A number stands for the item at that index of the last answer: copying thousands of cards would stall the page. */
export type Patch<Item> = readonly (Item | number)[];

export interface Verdict {
  readonly problems: readonly Problem[];
  readonly outline?: Outline | undefined;
  readonly game?: {
    readonly sources: Sources;
    readonly rules: Rules;
    readonly definitions: Patch<Definition>;
    readonly routines: Patch<Routine>;
    readonly iconNames: readonly string[];
  };
}

function patcher<Item>(): (items: readonly Item[]) => Patch<Item> {
  let sent = new Map<string, number>();
  return (items) => {
    const [last, texts] = [sent, items.map((item) => JSON.stringify(item))];
    sent = new Map(texts.map((text, index) => [text, index]));
    return items.map((item, index) => last.get(texts[index] ?? "") ?? item);
  };
}

function missingPictures({ definitions }: Rules, files: Files): Problem[] {
  return definitions.flatMap(({ image, at, base }) =>
    image === undefined || base !== undefined || files.has(image)
      ? []
      : [warningAt(at, `the game's folder has no "${image}"`)],
  );
}

const [patchDefinitions, patchRoutines] = [patcher<Definition>(), patcher<Routine>()];
let library: Sources["library"] = {};
let icons = new Map<string, unknown>();

const checkWorker = {
  prepare(modules: Sources["library"], iconNames: readonly string[]): void {
    library = modules;
    icons = new Map(iconNames.map((name) => [name, true]));
  },
  gaps: (files: Files): Gap[] => missingTranslations(sourcesOf(files, library)),
  check(files: Files): Verdict {
    try {
      const sources = sourcesOf(files, library);
      const { rules, problems } = readRules(sources);
      const outline = outlineOf(sources);
      if (rules === undefined) return { problems, outline };
      return {
        outline,
        problems: [
          ...problems,
          ...unknownIconsAmong(icons, rules),
          ...missingPictures(rules, files),
          unautomatedWarning(rules) ?? [],
        ].flat(),
        game: {
          sources,
          rules: { ...rules, definitions: [], routines: [] },
          iconNames: [...new Set(iconUses(rules).map(({ name }) => name))],
          definitions: patchDefinitions(rules.definitions),
          routines: patchRoutines(rules.routines),
        },
      };
    } catch (error) {
      if (error instanceof GameError) return { problems: error.problems };
      throw error;
    }
  },
};

export type CheckWorker = typeof checkWorker;

expose(checkWorker);
