// A game with a playtest's edits compiled in.
import { PlayableGame } from "../../engine/game.ts";
import type { Handles } from "../../engine/inspection/levers.ts";
import { Tracer } from "../../engine/inspection/tracer.ts";
import type { Snippet, Sources } from "../../lang/declarations.ts";
import { GameError, isError, startOf } from "../../lang/problems.ts";
import type { Stat } from "../../lang/rules/rules.ts";
import type { Edit, Step } from "./playtest.types.ts";

export type Stats = readonly Pick<Stat, "id" | "holds">[];

export interface Edition {
  readonly game: PlayableGame;
  readonly tracer: Tracer;
  /** By the text of an edit or a lever: its number among the game's scripts, or what is wrong with it. */
  readonly scripts: ReadonlyMap<string, number | string>;
  /** The edits made since it was compiled. Their handles hold only after the same steps under these rules. */
  readonly levers: WeakMap<Step, { readonly script: number; readonly handles: Handles }>;
}

const setting = (stat: string): string => `set ${stat} of given_entity to given_number`;
const place = (end: string): string => `${end} of given_zone`;
// All can see what a rule makes by name, as the edit's own text does.
const creating = (end: string): string => `create subject in ${place(end)} as given_card; reveal given_card`;
const moving = (end: string): string => `move given_entity to ${place(end)}`;
const REMOVING = "remove given_entity";

/** A large game takes seconds to compile, so each sort of edit has a lever that is compiled in from the start. */
export function leverFor(edit: Exclude<Edit, { type: "steps" }>): string {
  if (edit.type === "set") return setting(edit.stat);
  return edit.type === "remove" ? REMOVING : (edit.type === "move" ? moving : creating)(edit.to.end);
}

/** No file of a game has such a name. */
const fileOf = (index: number): string => `<edit ${index + 1}>`;

function leversFor(stats: Stats): string[] {
  const placing = ["top", "bottom"].flatMap((end) => [creating(end), moving(end)]);
  return [REMOVING, ...placing, ...stats.flatMap(({ id, holds }) => (holds ? [] : [setting(id)]))];
}

/** Throws `GameError` for a mistake in the game itself. */
export function compileEdition(sources: Sources, steps: readonly Step[], stats: Stats): Edition {
  const mistakes = new Map<string, string>();
  const edits = new Set(steps.flatMap(({ type, text }) => (type === "given" ? [text] : [])));
  const all = [...edits, ...leversFor(stats)].map(
    (text, index): Snippet => ({ text, lines: [startOf(fileOf(index))] }),
  );
  const isSound = ({ text }: Snippet): boolean => !mistakes.has(text);
  for (;;) {
    try {
      const extras = {
        scripts: all.slice(0, edits.size).filter(isSound),
        levers: all.slice(edits.size).filter(isSound),
      };
      const game = new PlayableGame(sources, { ...extras, probes: [] });
      const numbered = all.filter(isSound).map(({ text }, index) => [text, index] as const);
      return {
        game,
        tracer: new Tracer(game.rules),
        levers: new WeakMap(),
        scripts: new Map<string, number | string>([...numbered, ...mistakes]),
      };
    } catch (error) {
      const errors = error instanceof GameError ? error.problems.filter(isError) : [];
      const known = mistakes.size;
      for (const { text, lines } of all) {
        const own = errors.find(({ file }) => file === lines[0].file);
        if (own) mistakes.set(text, own.message);
      }
      if (mistakes.size === known) throw error;
    }
  }
}
