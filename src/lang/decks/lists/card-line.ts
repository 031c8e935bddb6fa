// One line of a list: a count, a name, and whatever other programs write after the name.

interface Reading {
  readonly name: string;
  readonly count: string;
}

export interface CardLine extends Reading {
  /** What followed the name. */
  readonly notes: string;
}

const LONGEST_LINE = 600;
const MOST_NOTES = 24;

/** Wider than a right count, so that a wrong one is reported as a count and not as a name. */
const COUNT = String.raw`(?<count>[-−+]?\d+(?:[.,]\d+)?)`;

/** The likeliest is last. Where an earlier one names a card, it wins: "4 X Wing" may be four of "X Wing". */
const FORMS = [
  `^${COUNT} (?<name>.*)$`,
  `^${COUNT}[x×,;] ?(?<name>.*)$`,
  String.raw`^(?<name>.*?) \([x×]${COUNT}\)$`,
  `^(?<name>.*?)(?: x| ?×|:) ?${COUNT}$`,
  `^[x×]${COUNT} (?<name>.*)$`,
  `^${COUNT} ?[x×*]?(?: |$)(?<name>.*)$`,
].map((form) => new RegExp(form, "i"));

/** At the end of a line. None of them takes what might be a count, such as "(12)" or "x4". */
const NOTES = [
  / ?\/\/(?!.*\/\/).*$/,
  / \^[^^]*\^$/,
  / \[(?!x?\d+\])[^[\]]*\]$/,
  / #[^#]*$/,
  / \*[a-z]+\*$/i,
  / \((?!x?\d+\))\w{0,8}\)(?: (?!x\d+$)[a-z-]*\d[\w★†-]*)?$/i,
];

/** A cost, as in `(1) Ember Fox`, or a set, as in `[EMB] Ember Fox`. */
const LEADING_NOTE = /^(?:\(\d+\)|\[[^\]]*\]) /;

/** The text, then the text with one more note cut off each time, since a name may itself look like a note. */
function withoutNotes(text: string, most = MOST_NOTES): string[] {
  const cut = NOTES.map((note) => text.search(note)).find((index) => index > 0);
  return cut === undefined || most === 0 ? [text] : [text, ...withoutNotes(text.slice(0, cut).trimEnd(), most - 1)];
}

function readingsOf(text: string): Reading[] {
  const counted = FORMS.flatMap((form) => {
    const { count, name = "" } = form.exec(text)?.groups ?? {};
    return count === undefined ? [] : [name, name.replace(LEADING_NOTE, "")].map((each) => ({ name: each, count }));
  });
  return [{ name: text, count: "1" }, ...counted];
}

/** The first reading that names a card, or else the likeliest. A whole name wins over a count and a name. */
export function readCardLine(text: string, isCard: (name: string) => boolean): CardLine {
  const whole = { name: text, count: "1", notes: "" };
  if (text.length > LONGEST_LINE) return whole;
  const readings = withoutNotes(text).flatMap((kept) =>
    readingsOf(kept).map((reading) => ({ ...reading, notes: text.slice(kept.length) })),
  );
  return readings.find(({ name }) => isCard(name)) ?? readings.at(-1) ?? whole;
}
