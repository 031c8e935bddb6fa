// Each missing translation, with a way to write it that still works once other lines have moved.
import { cellAt, LINE_END, rowLines, setCells } from "../../../lang/edit/sheet.ts";
import { parseYaml, pathAt, setTranslation, type YamlPath } from "../../../lang/edit/yaml-text.ts";
import type { Gap } from "../../../lang/read/translations.ts";
import type { Project } from "../project/project.ts";
import { columnsOf, editSheet, headingFor, sheetIn } from "../project/sheets.ts";

export interface Missing extends Gap {
  /** Where it is, in the file's own words. */
  readonly label: string;
  /** Absent for a text that the studio cannot change: the library's, or a workbook's. */
  readonly write?: (text: string) => void;
}

type Resolver = (gap: Gap) => Omit<Missing, keyof Gap> | undefined;

function inSheet(project: Project, file: string): Resolver {
  const sheet = sheetIn(project, file);
  if (sheet?.format === undefined) return () => undefined;
  const [lines, columns] = [rowLines(sheet), columnsOf(project, file, sheet.headings)];
  return ({ at, language, what }) => {
    const address = cellAt(sheet, lines, at);
    const [, name, id] = /^the (\w+) of "(.*)"$/s.exec(what) ?? [];
    if (address === undefined || name === undefined) return undefined;
    const column = columns[sheet.headings.indexOf(address.heading ?? "")];
    const heading = column?.name.includes("+") ? `${name}+.${language}` : headingFor(project, file, name, language);
    const write = (text: string): void =>
      editSheet(
        project,
        file,
        (old) => setCells(old, new Map([[address.row, { [heading]: text }]])),
        `${file} ${address.row} ${heading}`,
      );
    return { label: `${id} › ${name}`, write };
  };
}

function inYaml(project: Project, file: string): Resolver {
  const text = /\.ya?ml$/i.test(file) ? project.text(file)?.replace(LINE_END, "\n") : undefined;
  if (text === undefined) return () => undefined;
  const starts = [0, ...[...text.matchAll(/\n/g)].map((end) => end.index + 1)];
  let top: ReturnType<typeof parseYaml>;
  const writer = (path: YamlPath, language: string) => (words: string) => {
    const edited = setTranslation(project.text(file) ?? "", path, language, project.state.outline.languages[0], words);
    if (edited !== undefined) project.write(file, edited, `${file} ${path} ${language}`);
  };
  return ({ at, language }) => {
    top ??= parseYaml(text);
    const path = pathAt(top, (starts[at.line - 1] ?? 0) + at.column - 1);
    return path?.length ? { label: path.join(" › "), write: writer(path, language) } : undefined;
  };
}

/** By file, and in the order of its lines. */
export async function findMissing(project: Project): Promise<Missing[]> {
  await project.settled();
  const { files } = project.state;
  const gaps = await project.gaps();
  if (files !== project.state.files) return findMissing(project);
  const distinct = new Map(gaps.map((gap) => [JSON.stringify([gap.at, gap.language]), gap]));
  const sorted = [...distinct.values()].sort((one, other) => one.at.line - other.at.line);
  return [...new Set(gaps.map(({ at }) => at.file))].flatMap((file) => {
    const [fromSheet, fromYaml] = [inSheet(project, file), inYaml(project, file)];
    return sorted
      .filter(({ at }) => at.file === file)
      .map((gap) => ({ ...gap, label: gap.what, ...(fromSheet(gap) ?? fromYaml(gap)) }));
  });
}
