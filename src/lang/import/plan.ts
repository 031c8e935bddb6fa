// Works out all that an import would do, and writes nothing.
import type { Sources } from "../declarations.ts";
import { readRules } from "../index.ts";
import { errorAt, GameError, isError, type Problem, startOf, unknownName } from "../problems.ts";
import { readDeclarations } from "../read/read.ts";
import { foldHeading } from "../read/sheets/headings.ts";
import { DEFAULT_SHEET, listedSheets, USUAL_SHEETS } from "../read/sheets/sheets.ts";
import { GAME_FILE, withExcerpts } from "../read/source-text.ts";
import { unautomated } from "../rules/unautomated.ts";
import { applyEdit, applySettings, listSheets, type Setting } from "./apply.ts";
import { ownCards } from "./flat.ts";
import type { Choices, Match, Plan } from "./import.types.ts";
import { readIncoming } from "./incoming.ts";
import { chooseTabs, knownColumns, matchColumns, remembered, type Target } from "./matching.ts";
import { merge } from "./merge.ts";
import type { Source } from "./source.ts";

export interface Destination {
  readonly sources: Sources;
  /** Every file in its folder, so that none is overwritten because the game does not read it. */
  readonly paths: readonly string[];
}

const NO_CHANGES = { added: [], changed: [], removed: [], kept: [], unchanged: 0, unautomated: 0 };

function targetOf(sources: Sources): Target {
  const { declarations: declared, problems } = readDeclarations(sources);
  const own = declared && ownCards(sources, []);
  if (declared === undefined || own === undefined) throw new GameError(problems);
  return { ...own, declared, open: declared.about.table.manual !== undefined };
}

/** What the game must remember for the next import to go the same way. */
function memoryOf(target: Target, { link, tabs, columns = {} }: Choices): Setting[] {
  const known = remembered(target);
  const fresh = Object.entries(columns).filter(([heading, column]) => known.columns?.[heading] !== column);
  return [
    ...(link !== undefined && link !== known.link ? [[["import", "link"], link] as const] : []),
    ...(link !== undefined && `${tabs}` !== `${known.tabs}` ? [[["import", "tabs"], tabs ?? []] as const] : []),
    ...fresh.map(([heading, column]): Setting => [["import", "columns", heading], column]),
  ];
}

function planOnce(source: Source, { sources, paths }: Destination, target: Target, choices: Choices): Plan {
  const start = startOf(source.name);
  const problems: Problem[] = [];
  const refuse = (message: string): number => problems.push({ ...errorAt(start, message), excerpt: "" });
  const tabs = chooseTabs(source.tabs, target, choices);
  const picked = source.tabs.filter((_, index) => tabs[index]?.skipped === undefined);
  const columns = matchColumns(picked, target, choices);
  const names = source.tabs.map(({ name }) => name);
  for (const tab of choices.tabs ?? [])
    if (!names.some((name) => foldHeading(name) === foldHeading(tab))) refuse(unknownName("tab", tab, names));
  if (picked.length === 0) refuse("no tab has been picked, or seems to hold cards; pick those that do");
  const nameless = columns.length > 0 && !columns.some(({ column }) => column === "name" || column === "id");
  if (nameless) refuse('no heading is matched to "name"; match the one that has the names of the cards');

  const incoming = problems.length > 0 ? undefined : readIncoming(picked, columns, target, problems);
  const merged =
    incoming && !problems.some(isError) && merge(incoming.cards, target, paths, choices.replace ?? false, problems);
  const texts = Object.fromEntries(source.tabs.map(({ file, text }) => [file, text]));
  const found = withExcerpts(problems, { files: { ...sources.files, ...texts }, library: {} });
  const plan = { tabs, columns, known: knownColumns(target), ...NO_CHANGES, problems: found };
  if (!merged || problems.some(isError)) return plan;

  const { edits, ...changes } = merged;
  const order = columns.flatMap(({ column }) => column || []);
  const files = Object.fromEntries(
    [...edits].map(([path, edit]) => [path, applyEdit(path, sources.files[path], edit, target, order)]),
  );
  const game = files[GAME_FILE] ?? sources.files[GAME_FILE] ?? "";
  const fresh = Object.keys(files).filter((path) => !Object.hasOwn(sources.files, path));
  const usual = USUAL_SHEETS.filter((path) => Object.hasOwn(sources.files, path));
  const foundUnlisted = !listedSheets(target.game) && usual.length === 0 && fresh[0] === DEFAULT_SHEET;
  const listed = fresh.length === 0 || foundUnlisted ? game : listSheets(game, usual, fresh);
  const set = applySettings(listed, [...incoming.settings, ...memoryOf(target, choices)]);
  if (set !== game) files[GAME_FILE] = set;
  const after = readRules({ ...sources, files: { ...sources.files, ...files } });
  const nameOf = ({ file, message }: Problem): string => `${file} ${message}`;
  const before = new Set(after.problems.length === 0 ? [] : readRules(sources).problems.map(nameOf));
  return {
    ...plan,
    ...changes,
    files,
    problems: [...found, ...after.problems.filter((problem) => !before.has(nameOf(problem)))],
    unautomated: after.rules ? unautomated(after.rules).length : 0,
  };
}

/** Many sheets say Effect for what a card says. In a game that is played by hand, it is taken for rules if most of it is. */
function proseColumn(plan: Plan, target: Target, choices: Choices): Match | undefined {
  const effect = plan.columns.find(({ column }) => column === "effect");
  const chosen = Object.keys({ ...remembered(target).columns, ...choices.columns }).map(foldHeading);
  if (!target.open || effect === undefined || chosen.includes(foldHeading(effect.heading))) return undefined;
  const written = [...plan.added, ...plan.changed].filter(({ cells }) =>
    cells.some(({ column }) => column === "effect"),
  );
  const faulty = new Set(plan.problems.filter(isError).map(({ file, line }) => `${file} ${line}`));
  // A game that has rules on its cards already has only met a slip.
  const automated = target.cards.some(({ cells }) => cells.get("effect")?.text);
  return plan.files && !automated && faulty.size > written.length / 2 && written.length > 0 ? effect : undefined;
}

/** Throws `GameError` if the game's own files cannot be read. */
export function planImport(source: Source, destination: Destination, choices: Choices): Plan {
  const target = targetOf(destination.sources);
  const known = remembered(target);
  const sameLink = choices.link !== undefined && choices.link === known.link;
  const settled = { ...choices, tabs: choices.tabs ?? (sameLink ? known.tabs : undefined) };
  const plan = planOnce(source, destination, target, settled);
  const prose = proseColumn(plan, target, settled);
  if (prose === undefined) return plan;
  const column = plan.columns.some((match) => match.column === "text") ? `${prose.heading} in words` : "text";
  const second = planOnce(source, destination, target, {
    ...settled,
    columns: { ...settled.columns, [prose.heading]: column },
  });
  const errorsIn = ({ problems }: Plan): number => problems.filter(isError).length;
  return errorsIn(second) < errorsIn(plan) ? second : plan;
}
