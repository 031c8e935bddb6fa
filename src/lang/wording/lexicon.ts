// A game's names in one language.

import type { Look } from "../declarations.ts";
import type { Category } from "../rules/expressions.ts";
import type { Named, Rules } from "../rules/rules.ts";
import { UPGRADE_MARK } from "../rules/rules.ts";
import type { Step } from "../rules/steps.ts";
import { kindsOf, type Type } from "../rules/types.ts";
import type { Language, PhraseKey } from "./language.ts";
import { capitalised, humanised, type Phrase, withoutMarks } from "./phrase.ts";
import { engineNoun } from "./stand-ins.ts";
import type { NameGroup } from "./wording.types.ts";

export interface Noun {
  readonly id: string;
  readonly one: string;
  readonly many: string;
  readonly gender: string;
}

type NounOf<Key> = Key extends `noun.${infer Id}` ? Id : never;
type OwnNoun = NounOf<PhraseKey>;

export function form({ id, one, many, gender }: Noun, plural: boolean): Phrase {
  return {
    text: plural ? many : one,
    traits: [`${gender}${plural ? "p" : "s"}`, plural ? "many" : "one", gender, `id_${id}`],
  };
}

export class Lexicon {
  readonly rules: Rules;
  readonly language: Language;
  readonly groups: Readonly<Record<NameGroup, readonly Named[]>>;
  private readonly counted = new Map<string, boolean>();

  constructor(rules: Rules, language: Language) {
    this.rules = rules;
    this.language = language;
    const { definitions, kinds, stats, zones, scopes, tags, actions } = rules;
    this.groups = {
      definition: definitions,
      kind: kinds,
      stat: stats,
      zone: zones,
      scope: scopes,
      tag: tags,
      action: actions,
    };
  }

  look(group: NameGroup, id: string): Look | undefined {
    return byId(this.groups[group], id)?.look;
  }

  noun(group: NameGroup, id: string): Noun {
    const forms = this.language.pick(this.look(group, id)?.name ?? {});
    if (forms !== undefined) return this.complete(id, withoutMarks(forms.one), forms.many, forms.gender);
    if (group === "definition" || group === "action") {
      const definition = group === "definition" ? byId(this.rules.definitions, id) : undefined;
      if (definition?.base) {
        const base = this.noun(group, definition.base);
        return { ...base, id, one: base.one + UPGRADE_MARK, many: base.many + UPGRADE_MARK };
      }
      const noun = definition?.listed === false ? this.noun("kind", definition.kind) : this.complete(id, humanised(id));
      return { ...noun, one: capitalised(noun.one), many: capitalised(noun.many) };
    }
    const own = engineNoun(id);
    return this.complete(id, own === undefined ? humanised(id) : this.language.say(`noun.${own}`));
  }

  /** What one member of a named list is called, if the game says. */
  valueNoun(id: string): Noun | undefined {
    const forms = this.language.pick(byId(this.rules.values, id)?.name ?? {});
    return forms && this.complete(id, withoutMarks(forms.one), forms.many, forms.gender);
  }

  /** One of the nouns that every game has. */
  ownNoun(id: OwnNoun): Noun {
    return this.complete(id, this.language.say(`noun.${id}`));
  }

  name(group: NameGroup, id: string): Phrase {
    return form(this.noun(group, id), false);
  }

  /** The name of the nearest kind that all of a type's kinds share. */
  typeNoun(type: Type): Noun {
    if ((type.is === "list" ? type.of : type).is === "number") return this.ownNoun("number");
    if (type.is === "zone" || type.is === "cost") return this.ownNoun(type.is);
    const lineages = kindsOf(type).map((kind) => byId(this.rules.kinds, kind)?.lineage ?? [kind]);
    const shared = lineages[0]?.find((kind) => lineages.every((lineage) => lineage.includes(kind)));
    if (shared !== undefined) return this.noun("kind", shared);
    const acts = lineages.length > 0 && kindsOf(type).every((kind) => byId(this.rules.kinds, kind)?.acts);
    return this.ownNoun(acts ? "character" : "thing");
  }

  typeName(type: Type): Phrase {
    return form(this.typeNoun(type), type.is === "list");
  }

  categoryNoun({ by, id }: Category): Noun {
    return this.noun(by === "keyword" ? "stat" : by, id);
  }

  isKeyword(stat: string): boolean {
    return byId(this.rules.stats, stat)?.standings !== undefined;
  }

  /** Whether a keyword comes in amounts, so that even a 1 is worth saying. */
  isCounted(keyword: string): boolean {
    const counted = this.counted.get(keyword) ?? this.rules.definitions.some(({ stats }) => Number(stats[keyword]) > 1);
    this.counted.set(keyword, counted);
    return counted;
  }

  body(routine: string): readonly Step[] {
    return byId(this.rules.routines, routine)?.body ?? [];
  }

  private complete(id: string, one: string, many?: string, gender?: string): Noun {
    return {
      id,
      one,
      many: withoutMarks(many ?? this.language.plural(one)),
      gender: gender ?? this.language.gender(one),
    };
  }
}

const positions = new WeakMap<object, ReadonlyMap<string, number>>();

/** A list is indexed once, so it must not change afterwards. */
export function byId<Entry extends { readonly id: string }>(entries: readonly Entry[], id: string): Entry | undefined {
  const known = positions.get(entries) ?? new Map(entries.map((entry, index) => [entry.id, index] as const).reverse());
  positions.set(entries, known);
  return entries[known.get(id) ?? -1];
}
