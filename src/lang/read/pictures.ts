// A picture in a game's `images` folder belongs to the card that it is named after.
import type { DefinitionDeclaration } from "../declarations.ts";
import { type Problem, warningAt } from "../problems.ts";
import { idFromName } from "./ids.ts";

export const PICTURES_FOLDER = "images";

/** "Twin Strike+" and "twin-strike_plus" are one name. */
const folded = (name: string): string => idFromName(name.replaceAll("+", " plus"));

export const pictureName = (path: string): string => folded(path.replace(/^.*\/|\.\w+$/g, ""));

/** Returns the pictures that are named after a card's id, or else after its name in some language. */
function pictureFinder(pictures: readonly string[]): (card: Pick<DefinitionDeclaration, "id" | "look">) => string[] {
  const byName = new Map<string, string[]>();
  for (const path of pictures) {
    const name = pictureName(path);
    if (name !== "" && !byName.get(name)?.push(path)) byName.set(name, [path]);
  }
  return ({ id, look }) =>
    [id, ...Object.values(look.name).map(({ one }) => one)].map((name) => byName.get(folded(name))).find(Boolean) ?? [];
}

/** A card's `image` column wins, and an upgraded form with no picture of its own has its base's. */
export function withPictures(
  definitions: readonly DefinitionDeclaration[],
  pictures: readonly string[] | undefined,
  problems: Problem[],
): readonly DefinitionDeclaration[] {
  if (pictures === undefined) return definitions;
  const find = pictureFinder(pictures);
  const images = new Map<string | undefined, string | undefined>();
  return definitions.map((definition) => {
    const [found, other] = definition.image === undefined ? find(definition) : [definition.image];
    if (other !== undefined)
      problems.push(
        warningAt(definition.at, `"${found}" and "${other}" are both named after this card; the first is used`),
      );
    images.set(definition.id, found ?? images.get(definition.base));
    return { ...definition, image: images.get(definition.id) };
  });
}
