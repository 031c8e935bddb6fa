// Card text as runs: numbers and terms marked as on the table, and icons in place of the words that a face lists.
import type { TextPart } from "../../lang/wording/wording.types.ts";
import type { Easel } from "../card.ts";
import { BLACK, isLight, mix, toHex, WHITE } from "../colors.ts";
import type { Run, TextRun } from "../text.ts";
import type { Pen } from "./pen.ts";
import { SIGNS, signRun } from "./symbols.ts";

export type Style = Omit<TextRun, "text">;

const ARROWS = { up: "▲", down: "▼" } as const;
/** On a light ground, and on a dark one. */
const MARKED = { term: ["#6d3d00", "#ffd98a"], up: ["#0b6321", "#a6ffb0"], down: ["#a31515", "#ffb4a8"] } as const;

/** `name` is an icon's, or that of a stat or tag, whose colour it then has. */
export function iconRun({ rules, icon }: Easel, name: string, { color }: Pick<Style, "color">): Run {
  const look = [...rules.stats, ...rules.tags].find(({ id, look }) => id === name && look.icon !== undefined)?.look;
  const tint = toHex(look?.color);
  return { icon: icon(look?.icon ?? name), color: tint ? mix(tint, 0.75, isLight(color) ? WHITE : BLACK) : color };
}

/** By the text that it stands for, in lower case. */
function iconsByText({ face, rules, wording }: Pen): Map<string, string> {
  const groups = [
    ["stat", rules.stats],
    ["tag", rules.tags],
  ] as const;
  return new Map(
    Object.entries(face.icons ?? {}).flatMap(([key, name]) => {
      const group = groups.find(([, declared]) => declared.some(({ id }) => id === key))?.[0];
      const texts = group ? [`{${key}}`, wording.name(group, key), wording.name(group, key, 2)] : [key];
      return texts.filter(Boolean).map((text) => [text.toLowerCase(), name] as const);
    }),
  );
}

/** A word matches only whole, and a mark anywhere. */
function patternOf(texts: readonly string[]): RegExp {
  const choices = texts
    .toSorted((one, other) => other.length - one.length)
    .map((text) => {
      const literal = text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
      return `${/^\p{L}/u.test(text) ? "(?<!\\p{L})" : ""}${literal}${/\p{L}$/u.test(text) ? "(?!\\p{L})" : ""}`;
    });
  return new RegExp(`(${choices.join("|") || "(?!)"})`, "iu");
}

function marked(part: TextPart, style: Style): Run[] {
  const font = { ...style.font, weight: 800 } as const;
  const ground = isLight(style.color) ? 1 : 0;
  const { text } = part;
  switch (part.type) {
    case "plain":
      return [{ ...style, text }];
    case "term":
      return [{ text, font, color: MARKED.term[ground], underlined: true }];
    case "number": {
      const color = part.trend ? MARKED[part.trend][ground] : style.color;
      const arrow = part.trend && signRun(ARROWS[part.trend], color, 0.6);
      return [{ text, font, color, scale: 1.12 }, ...(arrow ? [arrow] : [])];
    }
  }
}

/** A term inside a mark, as in `{block}`, must not part it. */
function withMarksWhole(parts: readonly TextPart[]): TextPart[] {
  const whole: TextPart[] = [];
  for (const part of parts) {
    const last = whole.at(-1);
    if (last && /\{[^\s}]*$/.test(last.text)) whole.splice(-1, 1, { type: "plain", text: last.text + part.text });
    else whole.push(part);
  }
  return whole;
}

export function runsOf(pen: Pen, parts: readonly TextPart[], style: Style): Run[] {
  const icons = iconsByText(pen);
  const pattern = patternOf([...icons.keys(), ...SIGNS]);
  return withMarksWhole(parts).flatMap((part) =>
    part.text.split(pattern).flatMap((text, index) => {
      const name = index % 2 === 1 ? icons.get(text.toLowerCase()) : undefined;
      if (name !== undefined) return iconRun(pen, name, style);
      return signRun(text, style.color) ?? (text === "" ? [] : marked({ ...part, text }, style));
    }),
  );
}
