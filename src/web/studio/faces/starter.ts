// What a new face starts as.
import { BACK } from "../../../lang/looks/faces.ts";
import type { Definition } from "../../../lang/rules/rules.ts";
import type { Box } from "../../../lang/table/face-schema.ts";
import type { Kit } from "../../table/kit.ts";
import type { Edit } from "./face-file.ts";

const BACK_BOXES: Record<string, Box> = {
  art: { at: [16.5, 22, 30.5, 30.5] },
  name: { at: [6, 56, 51.5, 12], size: 18 },
};

const CARD_BOXES: Record<string, Box> = {
  art: { at: [4, 14, 55.5, 38] },
  name: { at: [4, 4, 55.5, 9], size: 16 },
  text: { at: [4, 54, 55.5, 30.9], fill: "#f4ead2", size: 13 },
};

/** It has a box for each stat that the usual face shows on these cards, so that none goes missing. */
export function starterFace({ rules, layout }: Kit, name: string, cards: readonly Definition[]): Edit[] {
  const shown = rules.stats.filter(
    ({ id }) =>
      layout.stat(id).widget !== "hidden" && cards.some(({ stats, keywords }) => id in stats && !keywords.includes(id)),
  );
  const gem = shown.find(({ id }) => layout.stat(id).widget === "gem");
  const others = shown.filter((stat) => stat !== gem).slice(0, 4);
  const stats = others.map(({ id, look }, index): [string, Box] => [
    id,
    { at: [46 - index * 13.5, 44, 12.5, 7], fill: "#0b0912", bold: true, ...(look.icon && { icon: id }) },
  ]);
  const boxes = {
    ...CARD_BOXES,
    ...(gem && {
      name: { ...CARD_BOXES.name, at: [14, 4, 45.5, 9] },
      [gem.id]: { at: [3.5, 3.5, 9.5, 9.5], shape: "round", fill: "#f5b83d", size: 17, bold: true },
    }),
    ...Object.fromEntries(stats),
  };
  return Object.entries(name === BACK ? BACK_BOXES : boxes).map(([id, box]) => [["boxes", id], box]);
}
