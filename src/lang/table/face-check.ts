import { BACK, boundColumn, columnNames, faceNamed, hasColumn, sizeOf, slotsIn } from "../looks/faces.ts";
import { nearest, unknownName } from "../problems.ts";
import type { Path } from "../read/locate.ts";
import { insideFolder, outsideFolder } from "../read/paths.ts";
import { own } from "../read/source-text.ts";
import type { Rules } from "../rules/rules.ts";
import type { Box } from "./face-schema.ts";
import type { TableProblem } from "./table.types.ts";

/** A note that is empty on every card cannot be told from a slip, unless it is close to another column. */
function checkColumn(rules: Rules, column: string, path: Path, isPanel = false): TableProblem[] {
  if (hasColumn(rules, column)) return [];
  const known = columnNames(rules);
  if (nearest(column, known) !== undefined)
    return [{ path, message: unknownName("column", column, known), ...(isPanel && { severity: "warning" }) }];
  return isPanel ? [] : [{ path, message: `no card has anything in a column "${column}"`, severity: "warning" }];
}

function checkFiles(rules: Rules, { font, image }: Pick<Box, "font" | "image">, path: Path): TableProblem[] {
  const fonts = ["text", "display", ...Object.keys(rules.about.table.theme?.fonts ?? {})];
  const problems = slotsIn(image).flatMap((column) => checkColumn(rules, column, [...path, "image"]));
  if (font !== undefined && !fonts.includes(font)) {
    const message = `${unknownName("font", font, fonts)} (a font file gets its name under table.theme.fonts)`;
    problems.push({ path: [...path, "font"], message });
  }
  if (image !== undefined && insideFolder(image) === undefined)
    problems.push({ path: [...path, "image"], message: outsideFolder(image) });
  return problems;
}

function checkPlace(name: string, { at }: Box, { width, height }: ReturnType<typeof sizeOf>): string | undefined {
  if (at === undefined) return `the box "${name}" needs "at": [left, top, width, height], in mm`;
  const [left = 0, top = 0, wide = 0, high = 0] = at;
  if (wide <= 0 || high <= 0) return `the box "${name}" needs a width and a height above 0`;
  const isOff = left >= width || top >= height || left + wide <= 0 || top + high <= 0;
  return isOff ? `the box "${name}" is off the card, which is ${width} by ${height} mm` : undefined;
}

function checkBox(rules: Rules, name: string, given: Box, whole: Box, path: Path): TableProblem[] {
  const sources = (["column", "text", "image"] as const).filter((field) => given[field] !== undefined);
  if (sources.length > 1) return [{ path, message: `the box "${name}" has "${sources.join('" and "')}"; keep one` }];
  const column = boundColumn(name, whole);
  const isPanel = whole.column === undefined && (whole.fill ?? whole.border ?? whole.icon) !== undefined;
  return [
    ...(column === undefined ? [] : checkColumn(rules, column, given.column ? [...path, "column"] : path, isPanel)),
    ...slotsIn(given.text).flatMap((slot) => checkColumn(rules, slot, [...path, "text"])),
    ...checkFiles(rules, given, path),
  ];
}

function checkLike(rules: Rules, name: string): string | undefined {
  const faces = rules.about.table.faces ?? {};
  const first = own(faces, name)?.like;
  if (first !== undefined && !own(faces, first)) return unknownName("face", first, Object.keys(faces));
  const passed = new Set<string>();
  for (let next = first; next !== undefined && !passed.has(next); next = own(faces, next)?.like) passed.add(next);
  return passed.has(name) ? `the face "${name}" is like itself` : undefined;
}

/** The mistakes in `table.faces` and `table.copies`. */
export function checkFaces(rules: Rules): TableProblem[] {
  const { faces = {}, copies = {} } = rules.about.table;
  const types = [...rules.kinds, ...rules.tags].map(({ id }) => id);
  const problems: TableProblem[] = [];
  const report = (path: Path, message: string | undefined): unknown => message && problems.push({ path, message });
  for (const [name, face] of Object.entries(faces)) {
    const path = ["faces", name];
    const whole = faceNamed(rules, name);
    if (![BACK, ...types].includes(name) && !Object.values(faces).some(({ like }) => like === name))
      report(path, unknownName("kind or tag", name, types));
    report([...path, "like"], checkLike(rules, name));
    problems.push(...checkFiles(rules, face, path));
    for (const [id, box] of Object.entries(whole?.boxes ?? {})) {
      const given = own(face.boxes ?? {}, id);
      report([...path, "boxes", id, "at"], (given ?? box.at) && checkPlace(id, box, sizeOf(whole)));
      if (given) problems.push(...checkBox(rules, id, given, box, [...path, "boxes", id]));
    }
  }
  const rows = [...types, ...rules.definitions.map(({ id }) => id)];
  for (const [name, count] of Object.entries(copies)) {
    if (!rows.includes(name)) report(["copies", name], unknownName("card, kind or tag", name, rows));
    if (typeof count === "number") continue;
    for (const column of typeof count === "string" ? [count] : Object.values(count))
      problems.push(...checkColumn(rules, column, ["copies", name]));
  }
  return problems;
}
