import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Action, Choice } from "../../../engine/view.types.ts";
import { idOf } from "../../match/entities.ts";
import type { Frame } from "../../match/frame.ts";
import { useFrame } from "../frame-context.ts";
import { useRackWords } from "../rack/words.ts";
import { useChoosing } from "./use-choosing.ts";

export interface Picking {
  /** The ids of the tiles that are marked. Undefined unless tiles are being picked. */
  readonly marked: readonly number[] | undefined;
  /** Starts a swap. The match hears nothing until it is confirmed, so cancelling is free. */
  begin(ids: readonly number[]): void;
  cancel(): void;
  toggle(id: number): void;
  confirm(): void;
}

/** Picks that are on their way to the match, which takes them one action at a time. */
interface Errand {
  readonly ids: readonly number[];
  /** The choice that has taken the picks so far. */
  readonly site?: string;
}

export function declining(choice: Choice | undefined): Action | undefined {
  return choice?.options.find(({ action }) => action.type === "done")?.action;
}

function picking(choice: Choice, id: number | undefined): Action | undefined {
  return choice.options.find(({ action }) => action.type === "pick" && idOf(action.pick) === id)?.action;
}

/** Marks several tiles, then picks them in one go. `choice` is the open one, if this rack asks it. */
export function usePicking(choice: Choice | undefined): Picking {
  const frame = useFrame();
  const { act, refuse } = useChoosing();
  const words = useRackWords();
  const [state, setState] = useState<{ frame: Frame; ids: readonly number[] }>();
  const errand = useRef<Errand>(undefined);
  const begin = (ids: readonly number[]): void => setState({ frame, ids });
  const marked = state?.frame === frame ? state.ids : choice?.type === "pick" ? [] : undefined;

  function send({ ids: [id, ...ids], site }: Errand): void {
    errand.current = undefined;
    // A choice ends by itself when it is full, and what is asked after that is another question.
    if (choice?.type !== "pick" || (site !== undefined && (choice.site !== site || choice.picked.length === 0))) return;
    const action = id === undefined ? declining(choice) : picking(choice, id);
    if (id !== undefined) errand.current = { ids, site: choice.site };
    if (action === undefined) errand.current = undefined;
    else act(action);
  }

  const goOn = useEffectEvent((_: Frame): void => errand.current && send(errand.current));
  useEffect(() => goOn(frame), [frame]);

  return {
    marked,
    begin,
    cancel: () => setState(undefined),
    toggle(id): void {
      if (choice === undefined || marked === undefined) return;
      const isPick = choice.type === "pick";
      if (marked.includes(id)) begin(marked.filter((other) => other !== id));
      else if (isPick && picking(choice, id) === undefined) refuse(words.notOffered);
      else if (isPick && choice.max === 1) send({ ids: [id] });
      else if (isPick && marked.length + choice.picked.length >= choice.max) refuse(words.pickFewer(choice.max));
      else begin([...marked, id]);
    },
    confirm(): void {
      if (choice === undefined || marked === undefined) return;
      const least = choice.type === "pick" ? choice.min - choice.picked.length : 1;
      const decline = declining(choice);
      if (marked.length < least) refuse(words.pickSome(least));
      else if (choice.type === "pick") send({ ids: marked });
      else if (decline !== undefined) {
        errand.current = { ids: marked };
        act(decline);
      }
    },
  };
}
