import { isMap, isNode, isScalar, parseDocument } from "yaml";
import type { About } from "../lang/about.types.ts";

export const SCHEMA_FILE = "game.schema.json";

const SCHEMA_COMMENT = /^# *yaml-language-server:.*\n/gm;

/** Replaces one top-level field, or adds it at the top. All other text, comments included, stays as it was written. */
function setField(text: string, key: string, value: string): string {
  const { contents } = parseDocument(text);
  if (!isMap(contents)) return text;
  const pair = contents.items.find((item) => isScalar(item.key) && item.key.value === key);
  const field = `${key}: ${value}`;
  if (pair === undefined) {
    const start = contents.items[0]?.key.range[0] ?? 0;
    return `${text.slice(0, start)}${field}${contents.flow ? ", " : "\n"}${text.slice(start)}`;
  }
  const start = pair.key.range[0];
  const written = text.slice(start, (isNode(pair.value) ? pair.value : pair.key).range[1]).trimEnd();
  return `${text.slice(0, start)}${field}${text.slice(start + written.length)}`;
}

function quotedIfNeeded(text: string): string {
  return /^\p{L}[\p{L}\p{N} _-]*$/u.test(text) && !/^(null|true|false)$/i.test(text) ? text : JSON.stringify(text);
}

/** The text of a game.yaml with another id and name, and with the line that points editors at the schema beside it. */
export function renameGame(text: string, id: string, name: string, languages: About["languages"]): string {
  const title = quotedIfNeeded(name);
  const names = languages.length === 1 ? title : `{ ${languages.map((code) => `${code}: ${title}`).join(", ")} }`;
  const renamed = setField(setField(text, "name", names), "id", quotedIfNeeded(id));
  return withSchemaLine(renamed);
}

export function withSchemaLine(text: string): string {
  return `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${text.replace(SCHEMA_COMMENT, "")}`;
}
