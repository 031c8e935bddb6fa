// Card faces as data. Lengths are in millimetres, and sizes of type in points.
import * as z from "zod/mini";
import { described, text } from "../read/fields.ts";
import { color } from "./color-schema.ts";

const between = (least: number, most: number): z.ZodMiniNumber<number> =>
  z.number().check(z.minimum(least), z.maximum(most));

const box = z.strictObject({
  at: described(z.array(z.number()).check(z.minLength(4), z.maxLength(4)), "Left, top, width and height, in mm."),
  column: described(z.string(), "The column that it shows, or `art`. Default: the box's own name."),
  text: described(text, "Text in place of a column. `{cost}` stands for that column."),
  image: described(z.string(), "A picture in the game's folder. `{set}` stands for that column."),
  icon: described(z.string(), "An icon before the text, or alone: its name, or a stat or tag that has one."),
  pips: described(z.boolean(), "Shows a number as that many icons."),
  font: described(z.string(), "`text`, `display` or one of the theme's fonts."),
  size: described(between(4, 200), "The size of the text, in points. It shrinks to fit, down to 6."),
  bold: described(z.boolean(), "Heavy type."),
  italic: described(z.boolean(), "Slanted type."),
  color: described(color, "Of the text. `card` is the card's own colour."),
  align: described(z.enum(["left", "center", "right"]), "Default: center."),
  valign: described(z.enum(["top", "middle", "bottom"]), "Default: middle."),
  fill: described(color, "Behind the text."),
  border: described(color, "A line around the box."),
  shape: described(z.enum(["square", "rounded", "round"]), "Its corners. Default: rounded."),
});

export const faceSchema = z.strictObject({
  like: described(z.string(), "Another face to start from."),
  size: described(
    z.union([
      z.enum(["poker", "bridge", "tarot", "mini", "square"]),
      z.array(between(15, 200)).check(z.minLength(2), z.maxLength(2)),
    ]),
    "A usual size, or the width and the height in mm. Default: poker.",
  ),
  frame: described(color, "`iron`, `bronze`, `silver`, `gold`, `none`, `card` or a colour. Default: by its tags."),
  background: described(color, "Default: the card's own colour, darkened."),
  image: described(z.string(), "A picture in the game's folder, behind the boxes."),
  font: described(z.string(), "The font of boxes that name none. Default: text."),
  icons: described(
    z.record(z.string(), z.string()),
    "By a word or a mark such as `{T}`: the icon drawn in its place. A stat's or tag's id also stands for its name.",
  ),
  boxes: described(z.record(z.string(), box), "By name, from back to front. With none, the card has the usual ones."),
});

export type Face = z.infer<typeof faceSchema>;
export type Box = z.infer<typeof box>;
