import type { About } from "../about.types.ts";
import { decksSchema } from "../decks/schema.ts";
import type { Settings } from "../declarations.ts";
import { figureOf, LIMITS } from "../limits.ts";
import { errorAt, type Place } from "../problems.ts";
import { readProfile } from "../profile/read.ts";
import { type TableLayout, tableSchema } from "../table/schema.ts";
import { readTutorial } from "../tutorial/tips.ts";
import type { Entry } from "./entry.ts";
import { LANGUAGE_CODE } from "./fields.ts";
import { idFromName } from "./ids.ts";
import { readOptions } from "./options.ts";
import { readRange } from "./sections.ts";
import { child, namesOf, numberOf, pairsOf, type Tree, toPlain } from "./tree.ts";

export function readAbout(game: Entry): About {
  const { languages } = game.context.translations;
  const name = game.text("name", game.string("id"));
  const id = game.string("id") ?? (idFromName(name[languages[0]] ?? "") || "game");
  if (!/^[\p{L}\p{N}_-]+$/u.test(id)) {
    game.context.problems.push(
      errorAt(game.get("id")?.at ?? game.at, 'a game\'s id holds only letters, digits, "-" and "_"'),
    );
  }
  const [min, max] = readRange(game, "players") ?? [1, 1];
  const options = readOptions(game);
  return {
    id,
    name: Object.keys(name).length > 0 ? name : { [languages[0]]: id },
    tagline: game.text("tagline"),
    help: game.text("help"),
    credits: game.text("credits"),
    languages,
    players: { min, max },
    phrases: mapFields(game.inside("phrases"), (phrases, language) =>
      mapFields(phrases.inside(language), (table, key) => {
        const phrase = table.get(key);
        // Spaces at the ends of a phrase may be meant.
        return phrase?.type === "scalar" ? phrase.snippet.text : "";
      }),
    ),
    prompts: mapFields(game.inside("prompts"), (prompts, key) => prompts.text(key)),
    templatePlaces: Object.fromEntries(
      ["verbs", "values", "phrases"].flatMap((key) => game.all(key).flatMap(({ tree }) => placesIn(tree))),
    ),
    table: readTable(game),
    options,
    profile: readProfile(game, options),
    tutorial: readTutorial(game),
    decks: decksSchema.safeParse(overlay(game.inside("decks"))).data,
  };
}

/** A layout of the wrong shape has been reported already, file by file. */
function readTable(game: Entry): TableLayout {
  const { manual, ...table } = tableSchema.safeParse(overlay(game.inside("table"))).data ?? {};
  // A game that has turned it off is no longer played by hand.
  return manual === undefined || numberOf(game.inside("params").get(manual)) === 0 ? table : { ...table, manual };
}

/** Maps merge at every depth. Anything else is replaced. */
function overlay(entry: Entry): unknown {
  const last = entry.layers.at(-1)?.tree;
  if (last?.type !== "map") return last && toPlain(last);
  return mapFields(entry, (parent, key) => overlay(parent.inside(key)));
}

function placesIn(tree: Tree): [string, Place][] {
  if (tree.type === "scalar") return [[tree.snippet.text.trim(), tree.at]];
  return pairsOf(tree).flatMap(({ key, value }) => (key.text === "does" ? [] : placesIn(value)));
}

function mapFields<Value>(entry: Entry, read: (entry: Entry, key: string) => Value): Record<string, Value> {
  return Object.fromEntries(entry.keys().map((key) => [key, read(entry, key)]));
}

export function readSettings(game: Entry): Settings {
  const caps = game.inside("caps");
  const resolutions = caps.get("resolutions");
  if (resolutions && (numberOf(resolutions) ?? 0) > LIMITS.resolutions)
    game.context.problems.push(errorAt(resolutions.at, `"resolutions" must be at most ${figureOf("resolutions")}`));
  return {
    resolution: game.oneOf("resolution", ["queue", "stack"]) ?? "queue",
    order: game.oneOf("order", ["age", "slot", "play"]) ?? "age",
    decks: game.inside("decks").flag("secret") ? "secret" : "public",
    caps: {
      resolutions: numberOf(resolutions) ?? 10_000,
      turnActions: numberOf(caps.get("turnActions")) ?? 1_000,
      matchActions: numberOf(caps.get("matchActions")) ?? 100_000,
    },
  };
}

/** Those that game.yaml lists, each once. */
export function languagesOf(game: Tree): About["languages"] {
  const codes = namesOf(child(game, "languages")).map(({ text }) => text);
  const [first = "en", ...others] = new Set(codes.filter((code) => LANGUAGE_CODE.test(code)));
  return [first, ...others];
}
