// Which face a card has, and what the boxes of a face are bound to.

import { own } from "../read/source-text.ts";
import type { Definition, Rules } from "../rules/rules.ts";
import type { Box, Face } from "../table/face-schema.ts";

/** The face that every card shows when it is face down. */
export const BACK = "back";

/** In mm. */
export const CARD_SIZES = {
  poker: [63.5, 88.9],
  bridge: [57.2, 88.9],
  tarot: [70, 120],
  mini: [44.5, 63.5],
  square: [63.5, 63.5],
} as const;

/** What a box can show of any card. */
const CARD_COLUMNS: readonly string[] = ["art", "name", "text", "about", "kind", "tags", "id", "letters"];

/** A column inside a box's `text` or `image`. */
export const SLOT = /\{([^{}]+)\}/g;

export function sizeOf({ size = "poker" }: Face = {}): { readonly width: number; readonly height: number } {
  const [width = 0, height = 0] = typeof size === "string" ? CARD_SIZES[size] : size;
  return { width, height };
}

/** With all that it takes from the faces that it is `like`. */
export function faceNamed(rules: Rules, name: string, passed: readonly string[] = []): Face | undefined {
  const face = own(rules.about.table.faces ?? {}, name);
  if (face?.like === undefined || passed.includes(name)) return face;
  const base = faceNamed(rules, face.like, [...passed, name]);
  const boxes = Object.entries(face.boxes ?? {}).map(([id, box]) => [id, { ...own(base?.boxes ?? {}, id), ...box }]);
  return {
    ...base,
    ...face,
    icons: { ...base?.icons, ...face.icons },
    boxes: { ...base?.boxes, ...Object.fromEntries(boxes) },
  };
}

/** The first of its tags that has a face, or else the nearest of its kinds. */
export function faceNameOf({ about, kinds }: Rules, { tags, kind }: Definition): string | undefined {
  const lineage = kinds.find(({ id }) => id === kind)?.lineage ?? [];
  return [...tags, ...lineage].find((name) => name !== BACK && own(about.table.faces ?? {}, name));
}

/** The column that a box shows whole. An icon goes with the column of its box's name, where there is one. */
export function boundColumn(name: string, box: Box): string | undefined {
  return box.text === undefined && box.image === undefined ? (box.column ?? name) : undefined;
}

export function slotsIn(template: Box["text"] = ""): string[] {
  const texts = typeof template === "string" ? [template] : Object.values(template);
  return texts.flatMap((text) => [...text.matchAll(SLOT)].map(([, column = ""]) => column));
}

/** A note in a language is headed as in `flavor.es` or `Flavor (es)`. */
export function noteOf({ notes }: Definition, column: string, language = ""): string | undefined {
  const fold = (heading: string): string =>
    heading
      .toLowerCase()
      .replace(/[\s._()-]+/g, " ")
      .trim();
  const find = (wanted: string): string | undefined =>
    Object.entries(notes).find(([heading]) => fold(heading) === fold(wanted))?.[1];
  return find(`${column} ${language}`) ?? find(column);
}

/** A note that is empty on every card is none. */
export function hasColumn({ stats, definitions }: Rules, name: string): boolean {
  const isDeclared = CARD_COLUMNS.includes(name) || stats.some(({ id }) => id === name);
  return isDeclared || definitions.some((card) => noteOf(card, name) !== undefined);
}

export function columnNames({ stats, definitions }: Rules): string[] {
  const notes = definitions.flatMap((card) => Object.keys(card.notes));
  return [...new Set([...CARD_COLUMNS, ...stats.map(({ id }) => id), ...notes])];
}

/** An image's path for one card. Undefined where a column that it needs is empty. */
export function imageFor(template: string, definition: Definition | undefined): string | undefined {
  const cell = (column: string): string | undefined =>
    definition && (column === "id" || column === "kind" ? definition[column] : noteOf(definition, column));
  return slotsIn(template).every(cell) ? template.replace(SLOT, (_, column: string) => cell(column) ?? "") : undefined;
}

function declaredFaces({ about }: Rules): { face: Face; boxes: Box[] }[] {
  return Object.values(about.table.faces ?? {}).map((face) => ({ face, boxes: Object.values(face.boxes ?? {}) }));
}

/** The path of every picture that a face may draw. */
export function facePictures(rules: Rules): string[] {
  const templates = declaredFaces(rules).flatMap(({ face, boxes }) =>
    [face, ...boxes].flatMap(({ image }) => image ?? []),
  );
  return [...new Set(templates.flatMap((image) => rules.definitions.flatMap((card) => imageFor(image, card) ?? [])))];
}

/** The names of the icons that faces use, apart from those of stats and tags. */
export function faceIcons(rules: Rules): string[] {
  const declared = [...rules.stats, ...rules.tags].flatMap(({ id, look }) => (look.icon === undefined ? [] : id));
  return declaredFaces(rules)
    .flatMap(({ face, boxes }) => [...Object.values(face.icons ?? {}), ...boxes.flatMap(({ icon }) => icon ?? [])])
    .filter((name) => !declared.includes(name));
}
