import type { Look, Noun, Snippet, Text } from "../declarations.ts";
import { figureOf, LIMITS } from "../limits.ts";
import { errorAt, type Place, type Problem, passLimit } from "../problems.ts";
import { GAME_FILE } from "./source-text.ts";
import { lacks, type Translations } from "./translations.ts";
import { child, isEmpty, itemsOf, namesOf, pairsOf, snippetOf, stringOf, type Tree } from "./tree.ts";
import { JOINED_TRAP } from "./yaml/traps.ts";

/** What one file says about something. */
export interface Layer {
  readonly tree: Tree;
  /** The language of its plain strings. */
  readonly language: string;
}

export interface Context {
  readonly problems: Problem[];
  readonly translations: Translations;
}

/**
 * Something that several files may describe, each later one overriding field by field, and text language by language.
 * A field of the wrong shape reads as absent: the schema has already reported it.
 */
export class Entry {
  readonly id: string;
  readonly at: Place;
  readonly layers: readonly Layer[];
  readonly context: Context;

  constructor(id: string, at: Place, layers: readonly Layer[], context: Context) {
    this.id = id;
    this.at = at;
    this.layers = layers;
    this.context = context;
  }

  /** What each file says in one field, earliest first. */
  all(key: string): Layer[] {
    return this.layers.flatMap(({ tree, language }) => {
      const found = child(tree, key);
      return found === undefined ? [] : [{ tree: found, language }];
    });
  }

  get(key: string): Tree | undefined {
    return this.all(key).at(-1)?.tree;
  }

  /** The entry that one of its fields holds. */
  inside(key: string): Entry {
    return new Entry(key, this.get(key)?.at ?? this.at, this.all(key), this.context);
  }

  keys(): string[] {
    return [...new Set(this.layers.flatMap(({ tree }) => pairsOf(tree).map(({ key }) => key.text)))];
  }

  string(key: string): string | undefined {
    return stringOf(this.get(key));
  }

  flag(key: string): boolean {
    return this.string(key)?.toLowerCase() === "true";
  }

  oneOf<Option extends string>(key: string, options: readonly Option[]): Option | undefined {
    return options.find((option) => option === this.string(key));
  }

  names(key: string): Snippet[] {
    const list = this.get(key);
    const long = itemsOf(list).find((item) => (stringOf(item)?.length ?? 0) > LIMITS.ruleCharacters);
    if (long) passLimit(errorAt(long.at, `"${key}" holds at most ${figureOf("ruleCharacters")} characters`));
    return namesOf(list);
  }

  rule(key: string): Snippet | undefined {
    return ruleOf(this.get(key), this.context);
  }

  text(key: string, standIn?: string): Text {
    return Object.fromEntries(Object.entries(this.noun(key, standIn)).map(([language, { one }]) => [language, one]));
  }

  /** `standIn` is what it reads as when it is left out. Translating it does not take that from the first language. */
  noun(key: string, standIn?: string): Noun {
    let noun: Noun = {};
    for (const layer of this.all(key)) noun = isEmpty(layer.tree) ? {} : { ...noun, ...nounOf(layer) };
    const { translations } = this.context;
    const [first] = translations.languages;
    // The library's ids are English, so they stand in for nothing in a game of another language.
    if (standIn && this.layers[0]?.language === first && lacks(noun, first))
      noun = { [first]: { one: standIn }, ...noun };
    const what = this.id === GAME_FILE ? `the game's ${key}` : `the ${key} of "${this.id}"`;
    translations.expect(noun, this.get(key)?.at ?? this.at, what);
    return noun;
  }

  look(standIn?: string): Look {
    return {
      name: this.noun("name", standIn),
      about: this.text("about"),
      icon: this.string("icon"),
      color: this.string("color"),
    };
  }
}

/** A scalar whose line breaks matter. */
export function ruleOf(tree: Tree | undefined, { problems }: Context): Snippet | undefined {
  if (tree?.type === "scalar" && tree.joined) problems.push(errorAt(tree.at, JOINED_TRAP));
  return snippetOf(tree);
}

/** By language, whether the file names languages or gives just one plain string or set of forms. */
export function byLanguage({ tree, language }: Layer): [string, Tree][] {
  if (tree.type !== "map" || child(tree, "one") !== undefined) return [[language, tree]];
  return tree.pairs.map(({ key, value }) => [key.text, value]);
}

/** A stranger's text is printed to terminals, which obey control characters. Line breaks and tabs stay. */
function withoutControls(text: string | undefined): string | undefined {
  return text?.replace(/\p{Cc}\[[\d;]*m|(?![\n\t])\p{Cc}/gu, (found) => (/^[\n\t]/.test(found) ? found : ""));
}

function nounOf(layer: Layer): Noun {
  return Object.fromEntries(
    byLanguage(layer).flatMap(([language, tree]): [string, Noun[string]][] => {
      const one = withoutControls(stringOf(child(tree, "one") ?? tree));
      const many = withoutControls(stringOf(child(tree, "many")));
      const gender = (["m", "f", "n"] as const).find((option) => option === stringOf(child(tree, "gender")));
      return one === undefined ? [] : [[language, { one, ...(many && { many }), ...(gender && { gender }) }]];
    }),
  );
}
