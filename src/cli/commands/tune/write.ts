// Puts the numbers that `tune` found into a game's files.
import { parseDocument } from "yaml";
import { type Knob, withNumbers } from "../../../lab/tune/knobs.ts";
import type { Sources } from "../../../lang/declarations.ts";
import { isTabFile } from "../../../lang/read/sheets/tabs.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { replaceFiles } from "../../../node/replace-files.ts";
import { attempt, CommandError } from "../../failure.ts";

export type Change = Knob & { readonly to: number };

export function writeChanges(folder: string, { files }: Sources, changes: readonly Change[]): void {
  const tab = changes.find(({ at }) => at && isTabFile(at.file))?.at;
  if (tab) throw new CommandError(`--write does not change workbooks; set the number in ${tab.file}, row ${tab.line}`);
  const edit = (file: string): string => {
    const numbers = changes.flatMap(({ at, to }) => (at?.file === file ? [[at, to] as const] : []));
    const edited = withNumbers(files[file] ?? "", numbers);
    const added = file === GAME_FILE ? changes.filter(({ at }) => !at) : [];
    if (added.length === 0) return edited;
    const document = parseDocument(edited);
    for (const { name, to } of added) document.setIn(["params", name], to);
    return document.toString({ lineWidth: 0 });
  };
  const changed = new Set(changes.map(({ at }) => at?.file ?? GAME_FILE));
  const texts = Object.fromEntries([...changed].map((file) => [file, edit(file)]));
  attempt(`write to ${folder}`, () => replaceFiles(folder, texts, files, { backUp: false }));
}
