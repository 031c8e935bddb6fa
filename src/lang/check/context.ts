// The variables in reach at one point of a rule, and what is allowed there.
import type { Place } from "../problems.ts";
import type { Expression } from "../rules/expressions.ts";
import { entityOf, type Local, type Type } from "../rules/types.ts";
import { Mistake, mistake } from "../syntax/cursor.ts";
import type { Name } from "../syntax/tree.ts";
import { checkName } from "./declare.ts";
import type { Glossary } from "./glossary.ts";

interface Traits {
  /** Read without a step being taken, so it may not draw random numbers. */
  readonly pure: boolean;
  readonly inLoop: boolean;
  /** What the verbs called here have as their source. */
  readonly source: Local | undefined;
  /** In a `before` rule: the event's slots. */
  readonly eventSlots: readonly Local[];
}

export function read(local: Local, at: Place): Expression {
  return { op: "local", local, type: local.type, at };
}

export class Context {
  readonly glossary: Glossary;
  traits: Traits;
  /** Set where a rule outlives the step that makes it: the outer variables that it uses. */
  private captures: Local[] | undefined;
  private readonly locals = new Map<string, Local | "broken" | "hidden">();
  private readonly parent: Context | undefined;
  private readonly ids: Set<string>;

  constructor(glossary: Glossary, parent?: Context) {
    this.glossary = glossary;
    this.parent = parent;
    this.ids = parent?.ids ?? new Set();
    this.traits = parent?.traits ?? { pure: false, inLoop: false, source: undefined, eventSlots: [] };
  }

  inner(traits: Partial<Traits> = {}): Context {
    const context = new Context(this.glossary, this);
    context.traits = { ...this.traits, ...traits };
    return context;
  }

  capturing(captures: Local[]): Context {
    const context = this.inner({ pure: false, inLoop: false, eventSlots: [] });
    context.captures = captures;
    return context;
  }

  /** A variable that no rule can name. */
  unnamed(name: string, type: Type, at: Place): Local {
    let id = this.ids.has(name) ? `${name}@${at.line}:${at.column}` : name;
    while (this.ids.has(id)) id += "'";
    this.ids.add(id);
    return { id, name, type };
  }

  bind(name: string, type: Type, at: Place): Local {
    return this.alias(name, this.unnamed(name, type, at));
  }

  alias(name: string, local: Local): Local {
    this.locals.set(name.toLowerCase(), local);
    return local;
  }

  /** Binds a name that the author chose. */
  declare({ text, at }: Name, type: Type): Local {
    checkName(text, at);
    return this.bind(text, type, at);
  }

  /** Binds `this` (or `source`) and `you`, the first two inputs of every routine. */
  begin(selfName: "this" | "source", selfKinds: readonly string[], at: Place): [Local, Local] {
    const self = this.bind(selfName, entityOf(selfKinds), at);
    this.traits = { ...this.traits, source: self };
    return [self, this.bind("you", entityOf(this.glossary.actors), at)];
  }

  /** Marks a name whose declaration had a mistake, so that its uses add no more problems. */
  spoil(name: string): void {
    this.locals.set(name.toLowerCase(), "broken");
  }

  hide(name: string): void {
    this.locals.set(name.toLowerCase(), "hidden");
  }

  find(name: Name): Local | undefined {
    const own = this.locals.get(name.text.toLowerCase());
    if (own === "broken") throw new Mistake();
    const local = own === "hidden" ? undefined : (own ?? this.parent?.find(name));
    if (own === "hidden" || (!own && this.captures && local?.type.is === "list")) {
      throw mistake(name.at, `"${name.text}" is a list, which a rule that runs later cannot keep`);
    }
    if (!own && local && this.captures && !this.captures.includes(local)) this.captures.push(local);
    return local;
  }

  get names(): string[] {
    return [...this.locals.keys(), ...(this.parent?.names ?? [])];
  }

  you(at: Place): Expression {
    const you = this.find({ text: "you", at });
    return you ? read(you, at) : { op: "none", type: entityOf([]), at };
  }

  source(at: Place): Expression {
    const { source } = this.traits;
    return source ? read(source, at) : { op: "none", type: entityOf([]), at };
  }
}
