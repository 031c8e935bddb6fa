// A game's `tutorial:` section: tips, each tied to a moment of a match.
import * as z from "zod/mini";
import type { Text } from "../declarations.ts";
import { errorAt } from "../problems.ts";
import type { Entry } from "../read/entry.ts";
import { field, section, textSchema } from "../read/fields.ts";
import { type Mention, mentionIn } from "../read/mentions.ts";
import { numberOf } from "../read/tree.ts";

/** By key of `when`: what it names. */
const TESTS = {
  offered: "action",
  refused: "action",
  asked: "choice",
  after: "verb",
  during: "scope",
  filled: "zone",
} as const;
const TEST_KEYS = ["offered", "refused", "asked", "after", "during", "filled"] as const;
const TARGETS = ["zone", "stat", "action"] as const;

export type Condition = Mention &
  ({ readonly test: keyof typeof TESTS } | { readonly test: "reached"; readonly count: number });

export interface Tip {
  readonly id: string;
  readonly title: Text;
  readonly text: Text;
  readonly target: Mention<(typeof TARGETS)[number]> | undefined;
  /** All must hold. */
  readonly when: readonly Condition[];
}

const when = z.strictObject({
  offered: field(z.string(), "This action is legal."),
  refused: field(z.string(), "This action is refused for some pick, as for a card that costs too much."),
  asked: field(z.string(), "A choice that binds this name is open."),
  after: field(z.string(), "This verb, by its first words, is in the log."),
  during: field(z.string(), "This scope is open."),
  filled: field(z.string(), "This zone holds something."),
  reached: field(z.record(z.string(), z.int().check(z.minimum(1))), "By scope: it has begun this many times."),
});

export const tutorialSchema = section({
  title: field(textSchema, "Its heading."),
  text: field(textSchema, "What it says."),
  when: field(when, "Its moment: all of these hold. Default: the first time that the player must act."),
  zone: field(z.string(), "The zone that it points at."),
  stat: field(z.string(), "The stat that it points at."),
  action: field(z.string(), "The action whose button it points at."),
});

function readTip(entry: Entry): Tip {
  const { problems } = entry.context;
  const [target, second] = TARGETS.flatMap((what) => mentionIn(entry, what, what) ?? []);
  if (second) problems.push(errorAt(second.at, "a tip points at one thing: a zone, a stat or an action"));
  const text = entry.text("text");
  if (Object.keys(text).length === 0) problems.push(errorAt(entry.at, `the tip "${entry.id}" has no "text"`));
  const moment = entry.inside("when");
  const named = TEST_KEYS.flatMap((test): Condition[] => {
    const mention = mentionIn(moment, test, TESTS[test]);
    return mention ? [{ ...mention, test }] : [];
  });
  const reached = moment.inside("reached");
  const counted = reached.keys().map((name): Condition => {
    return {
      test: "reached",
      what: "scope",
      name,
      at: reached.inside(name).at,
      count: numberOf(reached.get(name)) ?? 1,
    };
  });
  return { id: entry.id, title: entry.text("title"), text, target, when: [...named, ...counted] };
}

export function readTutorial(game: Entry): Tip[] {
  const tips = game.inside("tutorial");
  return tips.keys().map((id) => readTip(tips.inside(id)));
}
