// What a box shows of a card.
import { boundColumn, noteOf, SLOT, slotsIn } from "../../lang/looks/faces.ts";
import type { Box } from "../../lang/table/face-schema.ts";
import type { TextPart } from "../../lang/wording/wording.types.ts";
import type { Card, Easel } from "../card.ts";

function plain(text: string | undefined): TextPart[] {
  return text ? [{ type: "plain", text }] : [];
}

function statParts({ number, widgets }: Easel, { stats, printed, art }: Card, stat: string): TextPart[] {
  if (art.sign !== undefined && widgets.stat(stat).widget === "gem") return plain(art.sign);
  const [now = 0, usual = 0] = [stats[stat], printed[stat]];
  if (now === 0 && !Object.hasOwn(printed, stat)) return [];
  const text = number(now);
  return [now === usual ? { type: "plain", text } : { type: "number", text, trend: now > usual ? "up" : "down" }];
}

/** None where the card's cell is empty. A back has no card, and its `name` is the game's. */
function columnParts(easel: Easel, card: Card | undefined, column: string): readonly TextPart[] {
  const { rules, wording, label } = easel;
  if (card === undefined) return column === "name" ? plain(wording.text(rules.about.name)) : [];
  const { definition } = card;
  switch (column) {
    case "name":
      return plain(card.name);
    case "text":
      return card.parts;
    case "about":
      return plain(wording.reminder("definition", definition.id));
    case "kind":
      return plain(label("kind", definition.kind));
    case "tags":
      return plain(definition.tags.map((tag) => label("tag", tag)).join(", "));
    case "id":
      return plain(definition.id);
    case "letters":
      return plain(definition.letters?.toUpperCase());
    default:
      return rules.stats.some(({ id }) => id === column)
        ? statParts(easel, card, column)
        : plain(noteOf(definition, column, wording.language));
  }
}

/** Undefined where the box is left out, since every column that it shows is empty. */
export function boxParts(
  easel: Easel,
  card: Card | undefined,
  name: string,
  box: Box,
): readonly TextPart[] | undefined {
  const column = boundColumn(name, box);
  if (column !== undefined) {
    const parts = columnParts(easel, card, column);
    return parts.length > 0 || (box.column === undefined && !easel.hasColumn(column)) ? parts : undefined;
  }
  const template = typeof box.text === "object" ? easel.wording.text(box.text) : (box.text ?? "");
  const slots = slotsIn(template);
  if (slots.length > 0 && slots.every((slot) => columnParts(easel, card, slot).length === 0)) return undefined;
  return template.split(SLOT).flatMap((piece, index) => {
    const parts = index % 2 === 0 ? plain(piece) : columnParts(easel, card, piece);
    // Beside a stat that has a value, one that has none is 0, as in "0/4".
    return parts.length === 0 && easel.rules.stats.some(({ id }) => id === piece) ? plain("0") : parts;
  });
}
