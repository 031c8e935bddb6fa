// For each limit, a use of Cardwright that is as large as it is told to be. It throws if it is refused.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { LiveMatch } from "../../src/engine/api.types.ts";
import { compileGame, resumeMatch } from "../../src/engine/index.ts";
import { readSave, writeSave } from "../../src/engine/saves/text.ts";
import type { Limit } from "../../src/lang/limits.ts";
import { openWorkbook } from "../../src/lang/workbook/open.ts";
import { workbookOf } from "../../src/lang/workbook/workbook.testing.ts";
import { bytesInside } from "../../src/node/read-inside.ts";
import { unpackGame } from "../../src/web/studio/project/zip.ts";

export interface Case {
  run(size: number): unknown;
  /** What the refusal says, if not the limit's figure. */
  readonly says?: string;
  /** It takes seconds to work just below the limit. */
  readonly slow?: true;
}

const KIT = "format: 1\nkinds: { card: {} }\nzones: { hand: { of: player, holds: card } }\n";
const GAME = `${KIT}verbs: { ring: {}, "hit {amount}": {} }\n`;

const times = (count: number, make: (index: number) => string, between: string = ""): string =>
  Array.from({ length: Math.ceil(count) }, (_, index) => make(index)).join(between);

function play(yaml: string, files: Readonly<Record<string, string>> = {}): LiveMatch {
  const flow = /^flow:/m.test(yaml) ? "" : "flow: may win\n";
  const match = compileGame({ files: { "game.yaml": `${flow}${yaml}`, ...files }, library: {} }).start({
    seed: "limits",
  });
  const { outcome, log } = match.view(0);
  const fault = outcome?.fault ?? log.find((event) => event.type === "loop")?.fault;
  if (fault) throw new Error(fault.message);
  return match;
}

const playSheet = (sheet: string, yaml: string = GAME): LiveMatch => play(yaml, { "cards.csv": sheet });
const playFlow = (flow: string): LiveMatch => play(`${GAME}flow: |\n  ${flow.replaceAll("\n", "\n  ")}\n`);

function grid(rows: number, columns: number): string {
  const notes = times(columns - 1, (column) => `,note${column}`);
  return `id${notes}${times(rows, (row) => `\nc${row}${notes}`)}`;
}

/** A valid file, whose `table` is lists in lists. Only a problem other than that of its shape counts. */
function nestYaml(depth: number): void {
  try {
    play(`${GAME}table: ${"[".repeat(depth)}a${"]".repeat(depth)}`);
  } catch (error) {
    if (!`${error}`.includes('"table" must be')) throw error;
  }
}

function readFile(bytes: number): void {
  const folder = mkdtempSync(join(tmpdir(), "cardwright-"));
  try {
    writeFileSync(join(folder, "song.wav"), "");
    truncateSync(join(folder, "song.wav"), bytes);
    assert.equal(bytesInside(folder, "song.wav")?.length, bytes);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function unzip(count: number, bytesEach: number): void {
  const bytes = new Uint8Array(bytesEach);
  const names = ["game.yaml", ...Array.from({ length: count - 1 }, (_, index) => `${index}.wav`)];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name, bytes])), { level: 0 });
  assert.equal(unpackGame(zip).files.size, count);
}

function readWorkbook(rows: Parameters<typeof workbookOf>[0][string]): void {
  const book = openWorkbook(workbookOf({ Cards: rows }));
  const text = "error" in book ? book : book.tabs[0]?.text();
  if (typeof text !== "string") throw new Error(text?.error);
}

/** Reads a save whose last action has this as its pick. */
function readSaveWith(pick: string): void {
  const { format, hash, checksum, ...save } = readSave(play(GAME).save());
  readSave(writeSave({ ...save, actions: [{ seat: 0, action: JSON.parse(`{"pick":${pick}}`) }] }));
}

/** Verbs that each call the one before nine times, and one that calls enough of those. */
function fanOut(calls: number): void {
  const verbs = times(5, (level) => `  v${level + 1}: { does: ${times(9, () => `v${level}`, "; ")} }\n`);
  const [byLast, byFourth] = [66_430, 820];
  const top = times(Math.floor(calls / byLast), () => "v5; ") + times((calls % byLast) / byFourth, () => "v3", "; ");
  play(`${KIT}verbs:\n  v0: {}\n${verbs}  top: { does: ${top} }`);
}

/** Checking has gone on to the last of these mistakes. */
function reportMistakes(count: number): void {
  try {
    playSheet(`id,effect${times(count, (row) => `\nc${row},dael ${row}`)}`);
    assert.fail("no mistake was found");
  } catch (error) {
    const { problems }: { problems?: { message: string }[] } = Object(error);
    const last = problems?.at(-1)?.message;
    if (problems?.length !== count || !last?.startsWith("unknown verb")) throw new Error(last);
  }
}

export const CASES: Readonly<Record<Limit, Case>> = {
  fileBytes: { run: readFile },
  zipBytes: { run: (bytes) => unzip(10, Math.ceil(bytes / 10)), says: "tooLarge", slow: true },
  files: { run: (files) => unzip(files, 1), says: "tooMany", slow: true },
  characters: {
    run: (length) =>
      play(`${GAME}words: { own: { list: own.txt } }`, { "own.txt": "abcdefghi\n".repeat(Math.ceil(length / 10)) }),
    slow: true,
  },
  cards: {
    run: (cards) => playSheet(`id,name,effect${times(cards, (row) => `\nc${row},Card ${row},hit ${row}; ring`)}`),
    slow: true,
  },
  cells: { run: (cells) => playSheet(grid(cells / 15, 15)), slow: true },
  columns: { run: (columns) => playSheet(grid(1, columns)) },
  tags: {
    run: (tags) =>
      playSheet(`id,tags${times(tags / 100, (row) => `\nc${row},${times(100, (tag) => `t${tag}`, " ")}`)}`),
    slow: true,
  },
  cardFields: {
    run: (fields) =>
      playSheet(
        grid(fields / 1000, 1),
        `${GAME}stats:\n${times(999, (stat) => `  s${stat}: { of: card, default: 1 }\n`)}`,
      ),
    slow: true,
  },
  sectionEntries: { run: (entries) => play(`${GAME}params:\n${times(entries, (param) => `  p${param}: 1\n`)}`) },
  yamlTokens: {
    run: (tokens) =>
      play(
        `${GAME}cards:\n${times(tokens / 21, (row) => `- id: c${row}\n  name: C\n  about: A\n  tags: t\n  note: n\n`)}`,
      ),
    slow: true,
  },
  yamlDepth: { run: (depth) => nestYaml(depth - 1) },
  aliasedValues: {
    run: (values) => play(`${GAME}name: &n Name\ncards: [{ id: ant, note: [${times(values, () => "*n", ", ")}] }]`),
  },
  aliasedCharacters: {
    run: (length) =>
      play(
        `${GAME}name: &n ${"n".repeat(1000)}\ncards: [{ id: ant, note: [${times(length / 1000, () => "*n", ", ")}] }]`,
      ),
  },
  workbookBytes: { run: (bytes) => readWorkbook([[{ xml: `t="str"><v>a</v>${" ".repeat(bytes)}` }]]), slow: true },
  workbookElements: {
    run: (elements) => readWorkbook([[{ xml: `t="str"><v>a</v>${'<a b="c"/>'.repeat(elements)}` }]]),
    slow: true,
  },
  ruleWords: {
    run: (words) => playSheet(`id,effect${times(words / 500, (row) => `\nc${row},hit ${"1+".repeat(249)}1`)}`),
    slow: true,
  },
  ruleCharacters: { run: (length) => playSheet(`id,effect\nant,ring #${"-".repeat(length - "ring #".length)}`) },
  lineWords: { run: (words) => playFlow(`hit 1${"; ring".repeat(Math.ceil(words / 2) - 1)}`) },
  lineDepth: { run: (depth) => playFlow(`${"repeat 1, ".repeat(depth - 1)}ring`) },
  indents: {
    run: (depth) => playFlow(`${times(depth, (level) => `${" ".repeat(level)}if 1 > 0\n`)}${" ".repeat(depth)}ring`),
  },
  calls: { run: fanOut },
  mistakes: { run: reportMistakes },
  resolutions: { run: (resolutions) => play(`${GAME}caps: { resolutions: ${resolutions} }`) },
  saveCharacters: {
    run: (length) =>
      resumeMatch(
        play(GAME)
          .save()
          .replace("{", `{${" ".repeat(length)}`),
      ),
  },
  saveValues: { run: (values) => readSaveWith(`[${"0,".repeat(values)}0]`), slow: true },
  saveDepth: { run: (depth) => readSaveWith(`${"[".repeat(depth - 4)}${"]".repeat(depth - 4)}`) },
};

const crowd = (entities: number): LiveMatch =>
  play(`${GAME}cards: [{ id: ant }]\nflow: repeat ${entities}, create ant in hand; may win`);

/** The engine's limits are not exact, so each has a size that works and one that does not. */
export const ENGINE_CASES = {
  entities: {
    works: 150_000,
    fails: 200_000,
    run: (entities: number) => resumeMatch(crowd(entities).save()),
    says: "more entities than a match can hold",
    slow: true,
  },
  loopTurns: {
    works: 1_000_000,
    fails: 1_010_000,
    run: (turns: number) => playFlow(`let n = 0\nwhile n < ${turns}, raise n by 1`),
    says: "never ends",
  },
} as const;
