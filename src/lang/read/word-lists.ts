// A game's `words:` section.

import type { MatchOption } from "../about.types.ts";
import type { Sources, WordList } from "../declarations.ts";
import { LONGEST_LETTER, WORDS_OPTION } from "../letters.ts";
import { errorAt, type Problem, unknownName, warningAt } from "../problems.ts";
import { BUILT_IN_WORD_LISTS } from "../word-lists.ts";
import type { Entry } from "./entry.ts";
import { insideFolder, outsideFolder } from "./paths.ts";
import { own } from "./source-text.ts";

export const isWordFile = (name: string): boolean => /\.txt$/i.test(name);

function warnOfStrays(file: string, text: string, problems: Problem[]): void {
  const lines = text.split(/\r\n?|\n/);
  const isStray = (line: string): boolean => !/^(#.*|[\p{L}\p{M}]*)$/u.test(line.trim());
  const [first, count] = [lines.findIndex(isStray), lines.filter(isStray).length];
  const others = count > 1 ? `, like ${count - 1} more` : "";
  if (first >= 0)
    problems.push(
      warningAt(
        { file, line: first + 1, column: 1 },
        `this line is not one word of letters, so it is left out${others}`,
      ),
    );
}

function readSource(entry: Entry, sources: Sources): WordList["from"] {
  const { problems } = entry.context;
  const name = entry.string("list") ?? entry.id;
  const at = entry.get("list")?.at ?? entry.at;
  if (BUILT_IN_WORD_LISTS.has(name)) return { builtIn: name };
  const path = insideFolder(name);
  const text = path === undefined ? undefined : own(sources.files, path);
  if (!isWordFile(name)) {
    const known = [...BUILT_IN_WORD_LISTS.keys()];
    problems.push(errorAt(at, `${unknownName("word list", name, known)} (name ${known.join(", ")} or a .txt file)`));
  } else if (path === undefined) problems.push(errorAt(at, outsideFolder(name)));
  else if (text === undefined) problems.push(errorAt(at, `the game's folder has no "${path}"`));
  else if (!/^[^\S\r\n]*\p{L}/mu.test(text))
    problems.push(errorAt(at, `"${path}" has no words; write one on each line`));
  else warnOfStrays(path, text, problems);
  return { text: text ?? "" };
}

function readList(entry: Entry, sources: Sources): WordList {
  const letters = entry.names("letters").map(({ text, lines }) => {
    const letter = text.normalize("NFC").toLowerCase();
    if (!/^[\p{L}\p{M}]+$/u.test(letter) || letter.length > LONGEST_LETTER)
      entry.context.problems.push(
        errorAt(lines[0], `a letter is written with 1 to ${LONGEST_LETTER} letters, unlike "${text}"`),
      );
    return letter;
  });
  return { id: entry.id, from: readSource(entry, sources), letters: letters.sort((a, b) => b.length - a.length) };
}

export function readWordLists(game: Entry, options: readonly MatchOption[], sources: Sources): WordList[] {
  const section = game.inside("words");
  const lists = section.keys().map((id) => readList(section.inside(id), sources));
  if (lists.length < 2) return lists;
  const choices = options.find(({ id }) => id === WORDS_OPTION)?.choices ?? [];
  const chosen = choices.flatMap(({ id }) => lists.filter((list) => list.id === id));
  if (chosen.length === lists.length && choices.length === lists.length) return chosen;
  const ids = lists.map(({ id }) => id).join(", ");
  game.context.problems.push(
    errorAt(section.at, `several word lists need an option "${WORDS_OPTION}" whose choices are exactly ${ids}`),
  );
  return lists;
}
