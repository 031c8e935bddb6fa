// Every name that a game declares, gathered before any rule is checked.

import type { MatchOption } from "../about.types.ts";
import type { ActionDeclaration, Look, Snippet, ValueDeclaration, VerbDeclaration } from "../declarations.ts";
import type { Place, Problem } from "../problems.ts";
import { actingKinds, familyOf } from "../rules/kinds.ts";
import type { Kind, Named, Pick, Routine, Stat, Tally, Value, Zone } from "../rules/rules.ts";
import type { Type } from "../rules/types.ts";
import { kindsOf } from "../rules/types.ts";
import type { Pattern, Vocabulary } from "../syntax/patterns.ts";
import type { Name } from "../syntax/tree.ts";
import { Registry } from "./registry.ts";

export interface TypedSlot {
  readonly name: string;
  readonly type: Type;
  readonly decimal: boolean;
}

export interface VerbEntry {
  readonly id: string;
  readonly slots: readonly TypedSlot[];
  readonly declaration: VerbDeclaration;
}

export interface ValueEntry {
  readonly id: string;
  readonly slots: readonly TypedSlot[];
  readonly declaration: ValueDeclaration;
  /** A value is checked when first used, since its type is that of its body. */
  state: "unchecked" | "checking" | "broken" | Value;
}

export interface ActionEntry {
  readonly id: string;
  readonly declaration: ActionDeclaration;
  picks: readonly Pick[];
}

export interface DefinitionEntry {
  readonly id: string;
  readonly kind: string;
  readonly tags: readonly string[];
  readonly look: Look;
  readonly listed: boolean;
  readonly base?: string;
}

/** The kinds that every game has. Each has one definition, of the same name. */
export const ENGINE_KINDS: readonly string[] = ["table", "player", "play"];

export const NO_LOOK: Look = { name: {}, about: {} };

export function nameIn({ text, lines }: Snippet): Name {
  return { text: text.trim(), at: lines[0] };
}

export class Glossary {
  readonly problems: Problem[] = [];
  readonly params = new Registry<{ readonly id: string; readonly value: number; readonly option?: MatchOption }>(
    "param",
  );
  readonly kinds = new Registry<Kind>("kind", "kinds");
  readonly stats = new Registry<Stat>("stat", "stats");
  readonly zones = new Registry<Zone>("zone", "zones");
  readonly scopes = new Registry<Named>("scope", "scopes");
  readonly tags = new Registry<Named>("tag");
  readonly streams = new Registry<{ readonly id: string }>("stream", "streams");
  readonly verbs = new Registry<VerbEntry>("verb");
  readonly values = new Registry<ValueEntry>("value");
  readonly actions = new Registry<ActionEntry>("action", "actions");
  readonly definitions = new Registry<DefinitionEntry>("definition");
  readonly weights = new Registry<{ readonly id: string; readonly entries: Record<string, number> }>(
    "table of weights",
  );
  /** By the name that a choice binds: what one of its options is. */
  readonly choices = new Registry<{ readonly id: string; readonly type: Type }>("choice");
  readonly patterns = new Map<string, Pattern[]>();
  readonly tagsRead = new Set<string>();
  readonly routines: Routine[] = [];
  readonly tallies = new Map<string, Tally>();
  /** Whether the game has a word list. */
  spells = false;
  /** Ends the ids of standing rules. An upgraded form may share its effect's place in the source with its base. */
  variant = "";
  private words: Vocabulary | undefined;

  get vocabulary(): Vocabulary {
    const lower = (entries: readonly { id: string }[]): Set<string> =>
      new Set(entries.map(({ id }) => id.toLowerCase()));
    this.words ??= {
      verbs: this.patterns,
      scopes: lower(this.scopes.all),
      keywords: lower(this.stats.all.filter((stat) => stat.standings)),
    };
    return this.words;
  }

  get actors(): string[] {
    return actingKinds(this.kinds.all);
  }

  family(name: Name): string[] {
    return familyOf(this.kinds.all, this.kinds.get(name).id);
  }

  /** Choices that share a name may offer any kind that one of them does. */
  noteChoice(name: string, type: Type): void {
    const known = this.choices.find(name)?.type ?? type;
    const joins = known.is === type.is && (known.is === "entity" || known.is === "definition");
    this.choices.put({
      id: name.toLowerCase(),
      type: joins ? { ...known, kinds: [...new Set([...known.kinds, ...kindsOf(type)])] } : known,
    });
  }

  verb(id: string, at: Place): VerbEntry {
    return this.verbs.get({ text: id, at });
  }
}
