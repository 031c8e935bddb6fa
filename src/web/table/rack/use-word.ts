import { useEffect, useEffectEvent, useState } from "react";
import type { Action, Choice, Forecast, Option } from "../../../engine/view.types.ts";
import { WORDS_OPTION } from "../../../lang/letters.ts";
import { namesVerb } from "../../../lang/rules/verb-names.ts";
import type { Frame } from "../../match/frame.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import {
  type Draft,
  draftOf,
  type Problem,
  problemOf,
  retyped,
  type Stroke,
  standIns,
  strokesOf,
  type Tile,
  textOf,
} from "./draft.ts";
import type { Order } from "./use-order.ts";
import { type RackWords, useRackWords } from "./words.ts";

export interface Word extends Draft {
  /** What the field holds. */
  readonly text: string;
  /** The word list's letters of their own. */
  readonly own: readonly string[];
  /** What the word would do, in the verb that the rack shows. */
  readonly score: { readonly verb: string; readonly amount: number } | undefined;
  /** The key that a tile has in the page, for the animation that follows the word. */
  keyOf(tile: Tile): number;
  type(text: string): void;
  lay(stroke: Stroke): void;
  takeBack(index: number): void;
  play(): void;
}

function say(words: RackWords, problem: Problem): string {
  return "count" in problem ? words[problem.type](problem.count) : words[problem.type](problem.text.toUpperCase());
}

/** The word that is being put together. `choice` is the open one, if this rack asks it. */
export function useWord(choice: Choice | undefined, order: Order, shows: string | undefined): Word {
  const { wordLists } = useKit().rules;
  const frame = useFrame();
  const { act, refuse, hint, foresee } = useChoosing();
  const words = useRackWords();
  const [state, setState] = useState<{ frame: Frame; strokes: readonly Stroke[] }>();
  const strokes = state?.frame === frame ? state.strokes : [];
  const write = (next: readonly Stroke[]): void => setState({ frame, strokes: next });
  const { tiles } = order;
  const own = wordLists[wordLists.length > 1 ? (frame.view.params[WORDS_OPTION] ?? 0) : 0]?.letters ?? [];

  const shown = ({ forecast }: Option): Forecast | undefined =>
    forecast?.find(({ verb }) => shows !== undefined && namesVerb(shows, verb));
  const worth = (option: Option): number => Object.values(shown(option)?.numbers ?? {})[0] ?? 0;
  const draft = draftOf(strokes, { tiles, own, worth, options: choice?.options ?? [] });
  const { laid, option } = draft;
  const verb = option && shown(option)?.verb;
  const parts = standIns(draft, tiles);
  const keyOf = ({ key }: Tile): number => parts.get(key) ?? key;

  const layHint = useEffectEvent((action: Action | undefined): void => {
    if (action?.type === "spell" && choice !== undefined) write(strokesOf(action, tiles));
  });
  useEffect(() => layHint(hint), [hint]);
  useEffect(() => foresee(option), [foresee, option]);

  return {
    ...draft,
    own,
    keyOf,
    text: textOf(strokes),
    score: option && verb !== undefined ? { verb, amount: worth(option) } : undefined,
    type: (text) => write(retyped(strokes, text)),
    lay: (stroke) => write([...laid, stroke]),
    takeBack: (index) => write(laid.toSpliced(index, 1)),
    play(): void {
      if (option !== undefined) {
        order.arrange(tiles.map(keyOf));
        act(option.action);
      } else if (choice !== undefined) refuse(say(words, problemOf(draft, own, choice.min, choice.max)));
    },
  };
}
