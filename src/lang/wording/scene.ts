// What a card's text has said so far: how to refer to each variable, and who is being told what to do.
import type { Forecast } from "../events.types.ts";
import type { Call, Expression } from "../rules/expressions.ts";
import type { Local } from "../rules/types.ts";
import type { Language, PhraseKey } from "./language.ts";
import { form, type Lexicon, type Noun } from "./lexicon.ts";
import { humanised, type Phrase, phrase, reworded, type Slots } from "./phrase.ts";

const SYMBOLS = "XYZWVU";

export class Scene {
  readonly lexicon: Lexicon;
  readonly language: Language;
  readonly forecast: readonly Forecast[];
  /** Inside `as PLAYER`: the variable that is `you` there. */
  actor: Local | undefined;
  /** Variables that are simply read as the expression that they hold. */
  readonly inlined = new Map<string, Expression>();
  /** Inside a condition: the calls that were made before it, whatever its answer. */
  earlier: readonly Call[] = [];
  private readonly references = new Map<string, () => Phrase>();
  private readonly introductions = new Map<string, () => Phrase>();
  /** In the order met, to tell apart two that go by one noun. */
  private readonly met: { readonly id: string; readonly noun: string; contrasted: boolean }[] = [];
  private symbols = 0;
  private speaker: Local | undefined;

  constructor(lexicon: Lexicon, forecast: readonly Forecast[] = []) {
    this.lexicon = lexicon;
    this.language = lexicon.language;
    this.forecast = forecast;
  }

  say(key: PhraseKey, slots: Slots = {}): string {
    return this.language.say(key, slots);
  }

  /** A phrase built on a noun, which agrees as that noun does. */
  around(key: PhraseKey, noun: Phrase, slots: Slots = {}): Phrase {
    return reworded(noun, this.say(key, { noun, ...slots }));
  }

  you(): Phrase {
    return phrase(this.say("ref.you"), "you", "one");
  }

  bind(local: Local, reference: () => Phrase): void {
    this.references.set(local.id, reference);
  }

  /** From now on it is "that card", or "the first card" once there is a second. */
  meet(local: Local, noun: Noun = this.lexicon.typeNoun(local.type), contrasted = false): void {
    const words = form(noun, local.type.is === "list");
    this.met.push({ id: local.id, noun: words.text, contrasted });
    this.bind(local, () => {
      const alike = this.met.filter((other) => other.noun === words.text);
      const rank = alike.findIndex(({ id }) => id === local.id) + 1;
      const latest = alike.at(-1);
      // The latest is "that card" until an earlier one has been called "the first".
      if (alike.length === 1 || (latest?.id === local.id && !latest.contrasted)) return this.around("ref.that", words);
      if (latest) latest.contrasted = true;
      return this.around("ref.ranked", words, { rank: { ...phrase(String(rank)), value: rank } });
    });
  }

  hasMet(expression: Expression): boolean {
    return this.met.some(({ id }) => expression.op === "local" && expression.local.id === id);
  }

  /** Its first mention will spell it out, in place of a sentence of its own. */
  defer(local: Local, introduce: () => Phrase, noun?: Noun): void {
    this.introductions.set(local.id, () => {
      const introduction = introduce();
      this.meet(local, noun);
      return introduction;
    });
  }

  nextSymbol(): Phrase {
    return phrase(SYMBOLS[this.symbols++] ?? `X${this.symbols}`, "symbol");
  }

  /** From now on a number is known by a letter. */
  symbol(local: Local): Phrase {
    const symbol = this.nextSymbol();
    this.bind(local, () => symbol);
    return symbol;
  }

  refer(local: Local): Phrase {
    const introduce = this.introductions.get(local.id);
    this.introductions.delete(local.id);
    const known = (introduce ?? this.references.get(local.id))?.();
    if (known !== undefined)
      return local.id === this.speaker?.id ? { ...known, traits: ["their", ...known.traits] } : known;
    if (local.name === "you") return this.you();
    if (local.type.is === "number" || local.type.is === "boolean") return phrase(humanised(local.name));
    const noun = this.lexicon.typeName(local.type);
    return this.around(local.name === "this" || local.name === "host" ? "ref.this" : "ref.that", noun);
  }

  /** Words something in which a variable, just named, is only "its". */
  withPronoun(local: Local, word: () => Phrase): Phrase {
    const [before, inlined] = [this.refer(local), this.inlined.get(local.id)];
    const reference = this.references.get(local.id);
    this.inlined.delete(local.id);
    this.bind(local, () => ({ ...before, traits: ["its", ...before.traits] }));
    const words = word();
    this.bind(local, reference ?? (() => before));
    if (inlined) this.inlined.set(local.id, inlined);
    return words;
  }

  /** An instruction, addressed to whoever must carry it out. */
  command(word: () => string, key: "step.must" | "step.mayOther" = "step.must"): string {
    const { actor } = this;
    if (actor === undefined || this.speaker !== undefined) return word();
    const subject = this.refer(actor);
    this.speaker = actor;
    const step = word();
    this.speaker = undefined;
    return this.say(key, { actor: subject, step });
  }
}

export function isLocal(expression: Expression | undefined, local: Local): boolean {
  if (expression?.op === "definitionOf") return isLocal(expression.of, local);
  if (expression?.op === "list" && expression.items.length === 1) return isLocal(expression.items[0], local);
  return expression?.op === "local" && expression.local.id === local.id;
}

/** Whether any part of some checked rules passes a test. */
export function contains(node: unknown, test: (part: object) => boolean): boolean {
  return (
    typeof node === "object" &&
    node !== null &&
    (test(node) || Object.values(node).some((part) => contains(part, test)))
  );
}

export function mentions(node: unknown, local: Local): boolean {
  return contains(node, (part) => "name" in part && "id" in part && part.id === local.id);
}
