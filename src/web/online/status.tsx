import { type ReactNode, useEffect, useState } from "react";
import type { SummaryMessage } from "../../online/answers.types.ts";
import { useSettings } from "../keeping/settings.tsx";
import { useKit } from "../table/kit.ts";
import { countdown } from "./phrases.ts";
import type { RoomState } from "./visit.ts";
import { useOnlineWords } from "./words.ts";

const URGENT_SECONDS = 15;

export function TurnClock({ deadline, own }: { readonly deadline: number; readonly own: boolean }): ReactNode {
  const { language } = useSettings();
  const words = useOnlineWords();
  const secondsLeft = (): number => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(secondsLeft()), 250);
    return () => clearInterval(timer);
  });
  const seconds = secondsLeft();
  const isUrgent = own && seconds <= URGENT_SECONDS;
  return (
    <span className="turn-clock" data-own={own} data-urgent={isUrgent}>
      <span role="timer" aria-label={words.timeLeft}>
        {countdown(language, seconds)}
      </span>
      <span className="visually-hidden" role="alert">
        {isUrgent && (seconds === 0 ? words.outOfTime : `${words.timeLeft}: ${countdown(language, URGENT_SECONDS)}`)}
      </span>
    </span>
  );
}

interface StatusProps {
  readonly state: RoomState;
  readonly room: SummaryMessage;
  readonly hidesEmotes: boolean;
}

/** Who has gone, who is watching, and what the players say. */
export function Status({ state: { emotes, table }, room, hidesEmotes }: StatusProps): ReactNode {
  const { words } = useKit();
  const online = useOnlineWords();
  const { summary, present, spectators } = room;
  const notes = summary.seats.flatMap((seat, index) => {
    if (seat.holder !== "person" || summary.phase === "ended") return [];
    const name = words.seat(index + 1);
    return seat.forfeit ? online.forfeits[seat.forfeit](name) : present.includes(index) ? [] : online.isAway(name);
  });
  const watchers = table?.spectating ? online.watching : spectators > 0 ? online.spectators(spectators) : [];
  const said = Object.entries(emotes).filter(([seat]) => !hidesEmotes || Number(seat) === summary.seat);
  return (
    <output className="online-status">
      {notes.concat(watchers).map((note) => (
        <span key={note} className="online-note">
          {note}
        </span>
      ))}
      {said.map(([seat, { emote, serial }]) => (
        <span key={serial} className="remark passing emote">
          <bdi>{words.seat(Number(seat) + 1)}</bdi> <b>{online.emotes[emote]}</b>
        </span>
      ))}
    </output>
  );
}
