// Lists that are lines of text: typed by hand, or exported by another program.
import { idFromName } from "../../read/ids.ts";
import { codeIn } from "../code.ts";
import type { DeckProblem } from "../decks.types.ts";
import type { Words } from "../words.ts";
import { readCardLine } from "./card-line.ts";
import type { Entry, Listing, Section } from "./entries.types.ts";

/** Under `about` is the deck's name, not its cards. */
type Heading = Section | "about";

const HEADINGS: Readonly<Record<Exclude<Heading, "afterBlank">, readonly string[]>> = {
  main: ["deck", "main", "main_deck", "maindeck", "mainboard", "commander", "commanders", "mazo", "comandante"],
  sideboard: ["sideboard", "side", "side_board", "sb", "companion", "banquillo", "companero"],
  setAside: ["maybeboard", "considering"],
  about: ["about"],
};

const LONGEST_LINE = 400;
const FOREIGN_CODE = /^[A-Za-z\d+/]{16,}={0,2}$/;
const LINK = /^<?[a-z]+:\/\//i;
/** Among the comments of a Hearthstone list. */
const COMMENTED_CARD = /^# ?(\d+x \(\d+\) .+)$/;

function headingOf(text: string, parts: ReadonlySet<string>): Heading | undefined {
  const key = idFromName(text.replace(/\(\d+\)|: ?\d+$/, ""));
  const known = (["main", "sideboard", "setAside", "about"] as const).find((name) => HEADINGS[name].includes(key));
  return known ?? (parts.has(key) ? "main" : undefined);
}

function sectionInNotes(notes: string): Section | undefined {
  if (/\{noDeck\}/i.test(notes) && !/[[,]Sideboard[{,\]]/i.test(notes)) return "setAside";
  return /[[,]Sideboard[{,\]]/i.test(notes) ? "sideboard" : undefined;
}

/** In a list with no other sign of sections, a single gap between cards starts the sideboard. */
function splitAtBlank(entries: readonly Entry[], lines: readonly string[]): readonly Entry[] {
  const first = entries[0]?.line ?? 0;
  const last = entries.at(-1)?.line ?? 0;
  const blanks = lines.flatMap((text, index) => (text === "" && index >= first && index < last ? [index + 1] : []));
  const [blank] = blanks;
  if (blank === undefined || blanks.length > 1) return entries;
  return entries.map((entry) => (entry.line > blank ? { ...entry, section: "afterBlank" } : entry));
}

/** `parts` holds the names of the game's own parts, as ids, which serve as headings too. */
export function listText(
  text: string,
  isCard: (name: string) => boolean,
  parts: ReadonlySet<string>,
  { say }: Words,
): Listing {
  const lines = text.split("\n").map((line) =>
    line
      .replace(/[\u200B\u2060\uFEFF\u00AD\u200E\u200F]/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  );
  const entries: Entry[] = [];
  const codes: Listing["codes"][number][] = [];
  const problems: DeckProblem[] = [];
  const commented = lines.some((line) => COMMENTED_CARD.test(line));
  let heading: Heading | undefined;
  let sectioned = commented;
  for (const [index, whole] of lines.entries()) {
    const line = index + 1;
    const content = COMMENTED_CARD.exec(whole)?.[1] ?? whole;
    if (content === "") continue;
    const named = isCard(content);
    const isComment = !named && /^(\/\/|#)/.test(content);
    const opened = named ? undefined : headingOf(content, parts);
    if (opened !== undefined && !(isComment && opened === "about")) {
      heading = opened;
      sectioned = true;
      continue;
    }
    if (isComment || (heading === "about" && /^name\b/i.test(content))) continue;
    const code = named ? undefined : codeIn(content);
    if (code !== undefined) {
      codes.push({ line, code });
      continue;
    }
    if (!named && LINK.test(content)) {
      problems.push({ severity: "error", line, message: say.noCodeInLink() });
      continue;
    }
    const unmarked = content.replace(/^SB ?: ?/i, "").slice(0, LONGEST_LINE);
    const { name, count, notes } = readCardLine(unmarked, isCard);
    if (!isCard(name) && FOREIGN_CODE.test(content) && /^AAE|[\d+/=]/.test(content)) {
      if (!commented) problems.push({ severity: "error", line, message: say.foreignCode() });
      continue;
    }
    const marked = /^SB ?:/i.test(content) ? "sideboard" : sectionInNotes(notes);
    if (marked) sectioned = true;
    entries.push({ line, name, count, section: marked ?? (heading === "about" ? "main" : (heading ?? "main")) });
  }
  return { entries: sectioned ? entries : splitAtBlank(entries, lines), codes, problems };
}
