// The parts that the schemas of a game's files are made of.
import * as z from "zod/mini";

export const LANGUAGE_CODE = /^(?!one$)[a-z]{2,3}(-[A-Za-z\d]{2,8})*$/;

/** Every field may be left out or left empty. */
export function field<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniType {
  return z.optional(z.nullable(schema)).check(z.describe(description));
}

export function section(shape: z.core.$ZodLooseShape): z.ZodMiniType {
  return z.record(z.string(), z.nullable(z.strictObject(shape)));
}

/** YAML reads `6` and `true` as a number and a flag, but they are fine as a rule or as a name. */
export const words = z.union([z.string(), z.number(), z.boolean()]).register(z.globalRegistry, { id: "words" });
export const names = z.union([z.string(), z.array(z.string())]).register(z.globalRegistry, { id: "names" });
export const language = z.string().check(z.regex(LANGUAGE_CODE, "expected a language code, such as en, es or pt-BR"));

export const textSchema = z
  .union([words, z.record(language, z.nullable(words))])
  .register(z.globalRegistry, { id: "text" });

/** Unlike a `field`, it keeps its type, for a section that is used just as it is parsed. */
export function described<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description });
  return optional;
}

/** Likewise, the typed form of `textSchema`. */
export const text = z.union([z.string(), z.record(z.string(), z.string())]);
