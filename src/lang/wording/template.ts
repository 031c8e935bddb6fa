// ICU messages whose slots hold phrases: `select` looks at a phrase's traits, and `plural` at its value.
import { IntlMessageFormat } from "intl-messageformat";
import { type Phrase, phrase, type Slots, withoutMarks } from "./phrase.ts";

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

/** The parser's code for a plain `{slot}`. */
const ARGUMENT = 1;
/** Takes the form "other" in nearly every language. */
const UNKNOWN_NUMBER = 100.5;
const NOTHING = phrase("");

export class Template {
  /** Every slot that it reads, and those whose number picks a plural form. */
  readonly slots = new Set<string>();
  readonly counted = new Set<string>();
  private readonly inputs: { readonly slot: string; readonly read: (given: Phrase) => string | number }[] = [];
  private readonly message: IntlMessageFormat;

  /** Throws if the source is not valid. */
  constructor(source: string, language: string) {
    const parsed = new IntlMessageFormat(withoutMarks(source), language, undefined, { ignoreTag: true }).getAst();
    this.message = new IntlMessageFormat(this.rewrite(parsed, ""), language);
  }

  format(slots: Slots): string {
    const values = this.inputs.map(({ slot, read }, index) => {
      const given = Object.hasOwn(slots, slot) ? slots[slot] : undefined;
      return [index, read(typeof given === "string" ? phrase(given) : (given ?? NOTHING))];
    });
    return String(this.message.format(Object.fromEntries(values)));
  }

  /** Gives each use of a slot an input of its own, since one use may want its text and the next its gender. */
  private rewrite(elements: readonly Element[], counter: string): Element[] {
    const input = (slot: string, read: (given: Phrase) => string | number): string => {
      this.slots.add(slot);
      return String(this.inputs.push({ slot, read }) - 1);
    };
    return elements.map((element): Element => {
      if (!("value" in element)) return { type: ARGUMENT, value: input(counter, ({ text }) => text) };
      const slot = element.value;
      if (!("options" in element)) {
        return element.type < ARGUMENT ? element : { type: ARGUMENT, value: input(slot, ({ text }) => text) };
      }
      const plural = "pluralType" in element;
      if (plural) this.counted.add(slot);
      const keys = Object.keys(element.options);
      const value = plural
        ? input(slot, (given) => given.value ?? UNKNOWN_NUMBER)
        : input(slot, (given) => traitsOf(given).find((trait) => keys.includes(trait)) ?? "other");
      const options = Object.entries(element.options).map(([key, option]) => [
        key,
        { value: this.rewrite(option.value, plural ? slot : counter) },
      ]);
      return { ...element, value, options: Object.fromEntries(options) };
    });
  }
}

function traitsOf({ text, traits }: Phrase): readonly string[] {
  return /^(?!uni|us[eu]|eu|one\b)[aeiou]/i.test(text) ? [...traits, "vowel"] : traits;
}

/** Drops each `[part]` that holds one of the `omitted` slots, and the brackets of the others. */
export function settleOptions(source: string, omitted: readonly string[]): string {
  return source.replace(/\[([^[\]]*\{[^[\]]*)\]/g, (_, part: string) => {
    const slots = [...part.matchAll(/\{\s*([\p{L}\d_]+)\s*[,}]/gu)].map((found) => found[1] ?? "");
    return slots.some((slot) => omitted.includes(slot)) ? "" : part;
  });
}
