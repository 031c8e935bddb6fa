// The keys that can stand at each place in a game's YAML, from the schema that the reader itself checks.
import * as z from "zod/mini";
import { gameSchema } from "../../../lang/read/schema.ts";

type Schema = z.core.JSONSchema.JSONSchema;

let root: Schema | undefined;

function rootSchema(): Schema {
  root ??= z.toJSONSchema(gameSchema, { io: "input" });
  return root;
}

/** Each shape that a value may take. A path does not count list items, so those of a list are among them. */
function shapesOf(schema: unknown): Schema[] {
  if (typeof schema !== "object" || schema === null) return [];
  const shape: Schema = { ...schema };
  const named = shape.$ref && rootSchema().$defs?.[shape.$ref.replace(/^.*\//, "")];
  return [shape, ...[named, shape.items, ...(shape.anyOf ?? []), ...(shape.oneOf ?? [])].flatMap(shapesOf)];
}

function shapesAt(path: readonly string[]): Schema[] {
  return path
    .filter((key) => key !== "-")
    .reduce(
      (shapes, key) =>
        shapes.flatMap(({ properties = {}, additionalProperties }) =>
          shapesOf(Object.hasOwn(properties, key) ? properties[key] : additionalProperties),
        ),
      shapesOf(rootSchema()),
    );
}

export function describeKey(path: readonly string[]): string | undefined {
  return shapesAt(path).find(({ description }) => description !== undefined)?.description;
}

export function keysUnder(path: readonly string[]): string[] {
  return [...new Set(shapesAt(path).flatMap(({ properties = {} }) => Object.keys(properties)))];
}

export function choicesAt(path: readonly string[]): string[] {
  return shapesAt(path).flatMap((shape) =>
    shape.type === "boolean" ? ["true", "false"] : (shape.enum ?? []).map(String),
  );
}
