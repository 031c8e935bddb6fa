// Lists that are lines of text: typed by hand, or exported by another program.
import { idFromName } from "../../read/ids.ts";
import { codeIn } from "../code.ts";
import type { DeckProblem } from "../decks.types.ts";
import { quoted, type Words } from "../words.ts";
import { readCardLine } from "./card-line.ts";
import type { Entry, Listing, Section } from "./entries.types.ts";

/** Under `about` is the deck's name. `group` is any heading that only sorts the deck's cards. */
type Heading = "main" | "group" | "sideboard" | "companion" | "setAside" | "about";

/** By `idFromName`. */
const HEADINGS: ReadonlyMap<string, Heading> = new Map([
  ...["deck", "main", "main_deck", "maindeck", "mainboard", "mazo"].map((name) => [name, "main"] as const),
  ...["commander", "commanders", "comandante"].map((name) => [name, "group"] as const),
  ...["sideboard", "side_board", "side", "sb", "banquillo"].map((name) => [name, "sideboard"] as const),
  ...["companion", "companero"].map((name) => [name, "companion"] as const),
  ...["maybeboard", "considering"].map((name) => [name, "setAside"] as const),
  ["about", "about"],
]);

const COMMENT = /^(\/\/|#)/;
/** As in "Lands:" or "Lands (20)". */
const HEADING_END = / ?(\(\d+\):?|:)$/;
const SIDEBOARD_MARK = /^SB ?: ?(?=\S)/i;
/** Hearthstone's cards are among its comments. */
const COMMENTED_CARD = /^# ?(\d+ ?[x×] \(\d+\) .+)$/i;
/** Base64 that cannot be a misspelt name. */
const FOREIGN_CODE = /^(?=AA|.*[+/=]|.*[a-z][A-Z\d].*[a-z][A-Z\d])[A-Za-z\d+/]{8,}={0,2}$/;
const LINK = /^<?[a-z]+:\/\//i;

/** Without invisible marks, odd spaces or a bullet. */
function tidied(line: string): string {
  return line
    .replace(/[\u200B\u200E\u200F\u2060\uFEFF\u00AD]/g, "")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[-*•] /, "");
}

/** A tidied name as it stands in its line. */
function spellingOf(name: string, line: string): string | undefined {
  const squeezed = line.replace(/\s+/g, " ");
  const start = squeezed.indexOf(name);
  if (start < 0) return undefined;
  const pieces = line.match(/\s+|\S/g) ?? [];
  return pieces.slice(start, start + name.length).join("");
}

/** Archidekt's categories. */
function sectionInNotes(notes: string): Section | undefined {
  if (/\{noDeck\}/i.test(notes)) return "setAside";
  return /[[,] ?Sideboard[{,\]]/i.test(notes) ? "sideboard" : undefined;
}

export class TextList {
  private readonly entries: Entry[] = [];
  private readonly companions: Entry[] = [];
  private readonly codes: Listing["codes"][number][] = [];
  private readonly problems: DeckProblem[] = [];
  private readonly untidied: readonly string[];
  private readonly lines: readonly string[];
  private readonly isCard: (name: string) => boolean;
  private readonly parts: ReadonlySet<string>;
  private readonly words: Words;
  private readonly commented: boolean;
  private heading: Heading = "main";
  /** The list says where its cards belong, so its blank lines mean nothing. */
  private sectioned: boolean;

  /** `parts` holds the names of the game's own parts, by `idFromName`. They serve as headings too. */
  constructor(text: string, isCard: (name: string) => boolean, parts: ReadonlySet<string>, words: Words) {
    this.untidied = text.split("\n");
    this.lines = this.untidied.map(tidied);
    this.isCard = isCard;
    this.parts = parts;
    this.words = words;
    this.commented = this.lines.some((line) => COMMENTED_CARD.test(line));
    this.sectioned = this.commented;
  }

  read(): Listing {
    for (const [index, whole] of this.lines.entries()) {
      const text = COMMENTED_CARD.exec(whole)?.[1] ?? whole;
      const heading = this.headingAt(index);
      if (heading) this.open(heading);
      else if (this.heading === "about" && /^name\b/i.test(text)) this.open("main");
      else if (text !== "" && !COMMENT.test(text)) this.readLine(text, index + 1);
    }
    // Arena lists a companion twice: under its own heading, and in the sideboard.
    const companions = this.companions.filter(
      ({ name }) => !this.entries.some((entry) => entry.name === name && entry.section === "sideboard"),
    );
    const entries = [...companions, ...(this.sectioned ? this.entries : this.splitAtBlank())];
    return { entries, codes: this.codes, problems: this.problems };
  }

  private open(heading: Heading): void {
    const leadsIn = (heading === "main" || heading === "about") && this.entries.length === 0;
    this.sectioned ||= !leadsIn;
    this.heading = heading;
  }

  private headingAt(index: number): Heading | undefined {
    const [before = "", text = "", after = ""] = [index - 1, index, index + 1].map((at) => this.lines[at]);
    const key = idFromName(text.replace(/: ?\d+$/, "").replace(HEADING_END, ""));
    const heading = HEADINGS.get(key) ?? (this.parts.has(key) ? "group" : undefined);
    if (heading === undefined) return undefined;
    if (COMMENT.test(text)) return this.commented || heading === "about" ? undefined : heading;
    // A card may be called "Commander". That word is a heading only where it stands like one.
    const standsLikeOne = HEADING_END.test(text) || (before === "" && /^\d/.test(after));
    return standsLikeOne || !this.isCard(text) ? heading : undefined;
  }

  private readLine(text: string, line: number): void {
    const { name, count, notes } = readCardLine(text.replace(SIDEBOARD_MARK, ""), this.isCard);
    if (!this.isCard(name) && this.readOther(text, line)) return;
    const marked = SIDEBOARD_MARK.test(text) ? "sideboard" : sectionInNotes(notes);
    const written = spellingOf(name, this.untidied[line - 1] ?? "");
    const { heading } = this;
    this.sectioned ||= marked !== undefined;
    if (heading === "companion") this.companions.push({ line, name, written, count, section: "sideboard" });
    else {
      const section = marked ?? (heading === "sideboard" || heading === "setAside" ? heading : "main");
      this.entries.push({ line, name, written, count, section });
    }
  }

  /** Returns false if the line can only be meant as a card. */
  private readOther(text: string, line: number): boolean {
    const { say } = this.words;
    const code = codeIn(text);
    if (code !== undefined) this.codes.push({ line, code });
    else if (LINK.test(text)) this.problems.push({ severity: "error", line, message: say.noCodeInLink() });
    else if (FOREIGN_CODE.test(text)) {
      if (!this.commented) this.problems.push({ severity: "error", line, message: say.foreignCode() });
    } else if (/^\p{L}/u.test(text) && HEADING_END.test(text) && !this.isCard(text.replace(HEADING_END, ""))) {
      this.problems.push({ severity: "warning", line, message: say.heading(quoted(text)) });
      this.sectioned = true;
    } else return false;
    return true;
  }

  /** A single blank line between cards starts the sideboard. */
  private splitAtBlank(): readonly Entry[] {
    const { entries, lines } = this;
    const [first = 0, last = 0] = [entries[0]?.line, entries.at(-1)?.line];
    const blanks = lines.flatMap((text, index) => (text === "" && index >= first && index < last ? [index + 1] : []));
    const [blank] = blanks;
    if (blank === undefined || blanks.length > 1) return entries;
    return entries.map((entry) => (entry.line > blank ? { ...entry, section: "afterBlank" } : entry));
  }
}
