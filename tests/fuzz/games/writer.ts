// Fills the holes of grammar.ts at random.
import type { Dice } from "../dice.ts";
import { GRAMMAR, VERBS } from "./grammar.ts";

/** Holes deeper than this take their simplest form. */
const DEEPEST = 5;
/** What these work out is shown, so a game in which they read a hidden zone gives away its own secrets. */
const IN_PLAIN_SIGHT = ["modifier", "heading"];
const HIDDEN_ZONE = /\b(hand|draw|traps|exile|market)\b/g;
/** Modifiers that read what modifiers change cost the factorial of their number, so most read only these. */
const UNMODIFIED = ["cost", "age"];

interface Variable {
  readonly sort: string;
  readonly name: string;
}

/** Writes one line of rules. */
class LineWriter {
  private readonly dice: Dice;
  private variables: readonly Variable[];
  /** Declared, but not in reach until their step has ended. */
  private declared: Variable[] = [];
  private names = 0;
  private modifies = false;
  /** The first of `VERBS` that it may call. */
  private firstVerb: number;

  constructor(dice: Dice, variables: readonly Variable[], firstVerb: number) {
    this.dice = dice;
    this.variables = variables;
    this.firstVerb = firstVerb;
  }

  fill(form: string, depth: number): string {
    return form.replace(/<(\+?)([a-z]+)>/g, (_, declares: string, sort: string) =>
      declares ? this.declare(sort) : this.hole(sort, depth + 1),
    );
  }

  private declare(sort: string): string {
    const name = `${sort}${++this.names}`;
    this.declared.push({ sort, name });
    return name;
  }

  private hole(sort: string, depth: number): string {
    if (sort === "steps") this.variables = [...this.variables, ...this.declared.splice(0)];
    if (sort === "call") return this.call(depth);
    if (sort === "trigger") return this.trigger(depth);
    const variables = this.variables.filter((variable) => variable.sort === sort);
    if (variables.length > 0 && this.dice.oneIn(2)) return this.dice.pick(variables).name;
    this.modifies ||= sort === "modifier";
    const forms = sort === "stat" && this.modifies ? UNMODIFIED : (GRAMMAR[sort] ?? []);
    const text = this.fill(this.dice.pick(depth > DEEPEST ? forms.slice(0, 1) : forms), depth);
    return IN_PLAIN_SIGHT.includes(sort) ? text.replace(HIDDEN_ZONE, "board") : text;
  }

  private call(depth: number): string {
    const verbs = VERBS.slice(this.firstVerb);
    return verbs.length > 0 ? this.fill(this.dice.pick(verbs).call, depth) : "rest";
  }

  private trigger(depth: number): string {
    const verb = this.dice.pick(VERBS);
    const heard = this.dice.pick(verb.heard);
    this.firstVerb = VERBS.indexOf(verb) + 1;
    if (verb.slot && this.dice.oneIn(4))
      return `before ${heard}, ${this.dice.pick(["raise", "lower"])} ${verb.slot} by 1`;
    return this.fill(`${this.dice.pick(["after", "after", "before", "instead of"])} ${heard}, <steps>`, depth);
  }
}

const THIS: readonly Variable[] = [{ sort: "card", name: "this" }];

/** For a rule of a card, in which `this` is one. */
export const cardRule = (dice: Dice, form: string): string => new LineWriter(dice, THIS, 0).fill(form, 0);

/** For a rule of the game's own. It calls no verb before `firstVerb`. */
export function gameRule(dice: Dice, form: string, firstVerb: number = 0): string {
  return new LineWriter(dice, [], firstVerb).fill(form, 0).replace(/ this(?=,)/g, "");
}
