import type { MatchOption } from "../about.types.ts";
import { valueNames } from "../params.ts";
import { errorAt, unknownName } from "../problems.ts";
import { titleFromId } from "../wording/stand-ins.ts";
import type { Entry } from "./entry.ts";
import { mentionIn } from "./mentions.ts";

function readOption(entry: Entry): MatchOption {
  const listed = entry.inside("choices");
  const choices = listed.keys().map((id) => {
    const choice = listed.inside(id);
    return {
      id,
      ...choice.look(titleFromId(id)),
      name: choice.text("name", titleFromId(id)),
      image: choice.string("image"),
      card: mentionIn(choice, "card", "card"),
      language: choice.string("language"),
    };
  });
  const values = valueNames({ choices });
  const given = entry.string("default");
  const index = given === undefined ? 0 : values.findIndex((value) => value.toLowerCase() === given.toLowerCase());
  if (index < 0) {
    const message = `${unknownName("default", given ?? "", values)} ("${entry.id}" can be ${values.join(" or ")})`;
    entry.context.problems.push(errorAt(entry.get("default")?.at ?? entry.at, message));
  }
  return { id: entry.id, at: entry.at, look: entry.look(titleFromId(entry.id)), choices, default: Math.max(0, index) };
}

export function readOptions(game: Entry): MatchOption[] {
  const options = game.inside("options");
  return options.keys().map((id) => readOption(options.inside(id)));
}
