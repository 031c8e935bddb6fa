import { proxy } from "comlink";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Session, Shown } from "./session.ts";
import { useDress, useTablePage } from "./table/frame.tsx";
import type { Dress, Owner } from "./table/frame.types.ts";
import { usePlaytestWords } from "./words.ts";

interface StageProps {
  readonly session: Session;
  readonly shown: Shown;
  readonly bot: string;
  /** The bot answers for every seat but the one that is shown. */
  readonly botsAnswer: boolean;
  readonly botPlaying: boolean;
}

/** The real table, showing the playtest. */
export function Stage({ session, shown, bot, botsAnswer, botPlaying }: StageProps): ReactNode {
  const { frame, page } = useTablePage(usePlaytestWords().table);
  const dress = useDress(shown.game);
  const sent = useRef<{ dress: Dress; shown: Shown }>(undefined);
  const { scene } = shown;
  const { view, steps, position } = scene;
  // A move that nobody asked for would take the place of the steps that lie ahead.
  const paused = botPlaying || shown.stepping || position < steps.length;
  const waitsForBot = botsAnswer && !paused;

  const undo = useEffectEvent((): void => {
    const own = steps.findLastIndex(
      ({ type, seat }, index) => index < position && (type === "given" || seat === view.seat),
    );
    session.seek(own);
  });
  const suggest = useEffectEvent((whole: boolean) => session.ask((worker) => worker.suggest(bot, whole)));
  const foresee = useEffectEvent<Owner["foresee"]>((actions) =>
    session.ask((worker) => worker.foresee(view.seat, actions)),
  );
  useEffect(() => {
    sent.current = undefined;
    const owner: Owner = {
      act: (actions) => session.act(actions),
      undo: () => undo(),
      suggest: (whole) => suggest(whole),
      foresee: (actions) => foresee(actions),
    };
    page?.serve(proxy(owner));
  }, [page, session]);

  useEffect(() => {
    if (page === undefined) return;
    const { view, steps, position, actions, overview } = shown.scene;
    const people = waitsForBot ? [view.seat] : (overview.zones.players ?? []).map((_, seat) => seat);
    const last = steps[position - 1];
    const events = sent.current?.shown === shown ? [] : shown.events;
    const showing = {
      view,
      events,
      actions,
      people,
      paused,
      lastMover: last?.type === "given" ? undefined : last?.seat,
    };
    page.show(showing, sent.current?.dress === dress ? undefined : dress);
    sent.current = { dress, shown };
  }, [page, shown, dress, paused, waitsForBot]);

  return frame;
}
