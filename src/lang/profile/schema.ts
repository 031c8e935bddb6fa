import * as z from "zod/mini";
import { field, names, section, textSchema, words } from "../read/fields.ts";

const icon = field(z.string(), "The name of an icon from game-icons.net.");

const record = {
  name: field(textSchema, "What players call it. Without one it is not listed."),
  icon,
  stat: field(z.string(), "A match gives this stat of the player, or else of the table."),
  zone: field(z.string(), "A match gives the size of this zone."),
  scope: field(z.string(), "A match gives how many times this scope began."),
  option: field(z.string(), "A match gives the choice that it was played with. A later choice is higher."),
  measure: field(z.string(), "A match gives this one of the game's measures."),
  keep: field(z.enum(["total", "highest"]), "How matches combine. Default: total, or highest for an option."),
  when: field(z.enum(["won", "lost", "drawn"]), "Only matches that end so count."),
  with: field(z.record(z.string(), words), "By option: only matches with this choice count."),
};

const unlock = {
  name: field(textSchema, "What players call it. Default: the name of its first choice or card."),
  about: field(textSchema, "How to earn it. Default: made from its needs."),
  icon,
  needs: field(z.record(z.string(), words), "By record: the least that it must be."),
  choices: field(z.record(z.string(), names), "By option: the choices that it opens."),
  cards: field(names, "The cards that no pool or deck holds until it is earned."),
};

export const profileSchema = z.strictObject({
  records: field(section(record), "The numbers that last. One that names no source counts matches."),
  unlocks: field(section(unlock), "What the records earn."),
  daily: field(names, "The options whose choices take turns in the daily match. The rest keep their defaults."),
});
