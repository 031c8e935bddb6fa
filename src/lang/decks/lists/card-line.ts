// One line of a list: a count, a name, and whatever other programs write after the name.

export interface CardLine {
  readonly name: string;
  readonly count: string;
  /** What followed the name. */
  readonly notes: string;
}

/** Wider than a right count, so that a wrong one is reported as a count and not as a name. */
const COUNT = String.raw`[-−+]?\d+(?:[.,]\d+)?`;
const COUNT_FIRST = new RegExp(`^(${COUNT}) ?[x×*]?(?: |$)(.*)$`, "i");
const COUNT_FIRST_TIGHT = new RegExp(`^(${COUNT})[x×,;]? ?(.*)$`, "i");
const TIMES_FIRST = new RegExp(`^[x×](${COUNT}) (.*)$`, "i");
const COUNT_LAST = new RegExp(`^(.*?)(?: x|×) ?(${COUNT})$`, "i");

/** From the end of a line inwards. */
const NOTES = [
  / ?\/\/.*$/,
  / \^[^^]*\^$/,
  / #[^#]*$/,
  / \[[^[\]]*\]$/,
  / \*[a-z]+\*$/i,
  / \([a-z\d_]{2,8}\)(?: [a-z\d★†-]*\d[a-z\d★†-]*)?$/i,
];
/** A cost, as in `(1) Ember Fox`, or a set, as in `[EMB] Ember Fox`. */
const LEADING_NOTE = /^(?:\(\d+\)|\[[^\]]*\]) /;

/** The text, then the text with one more note cut off each time. A name may itself look like a note. */
function withoutNotes(text: string): string[] {
  const comment = text.lastIndexOf("//");
  const cuts = NOTES.map((note, index) => (index === 0 && comment > 0 ? comment : text.search(note)));
  const cut = cuts.find((index) => index > 0);
  return cut === undefined ? [text] : [text, ...withoutNotes(text.slice(0, cut).trimEnd())];
}

/** The likeliest reading is first. */
function counted(text: string): Pick<CardLine, "name" | "count">[] {
  const first = COUNT_FIRST.exec(text) ?? TIMES_FIRST.exec(text);
  const last = COUNT_LAST.exec(text);
  const tight = COUNT_FIRST_TIGHT.exec(text);
  const plain = /^(\d+) (.*)$/.exec(text);
  const readings = [first, plain].flatMap((match) => (match ? [{ count: match[1] ?? "", name: match[2] ?? "" }] : []));
  if (last) readings.push({ count: last[2] ?? "", name: last[1]?.trim() ?? "" });
  if (tight && /^[^ ]*\d[x×,;]/i.test(text)) readings.push({ count: tight[1] ?? "", name: tight[2] ?? "" });
  return readings.flatMap(({ count, name }) => [
    { count, name },
    { count, name: name.replace(LEADING_NOTE, "") },
  ]);
}

/** The first reading that names a card, or else the likeliest. A whole name wins over a count and a name. */
export function readCardLine(text: string, isCard: (name: string) => boolean): CardLine {
  const stages = withoutNotes(text).map((kept) => {
    const notes = text.slice(kept.length);
    return [{ name: kept, count: "1" }, ...counted(kept)].map((reading) => ({ ...reading, notes }));
  });
  const [bare = { name: text, count: "1", notes: "" }, , likeliest = bare] = stages.at(-1) ?? [];
  return stages.flat().find(({ name }) => isCard(name)) ?? likeliest;
}
