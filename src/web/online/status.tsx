import { type ReactNode, useEffect, useState } from "react";
import type { SummaryMessage } from "../../online/answers.types.ts";
import { useSettings } from "../settings/settings.tsx";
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
  readonly emotes: RoomState["emotes"];
  readonly room: SummaryMessage;
  readonly hidesEmotes: boolean;
}

/** Who has gone, and who is watching. */
export function useNotes({ summary, present, spectators }: SummaryMessage): string[] {
  const { words } = useKit();
  const online = useOnlineWords();
  const notes = summary.seats.flatMap((seat, index) => {
    if (seat.holder !== "person" || summary.phase === "ended") return [];
    const name = words.seat(index + 1);
    return seat.forfeit ? online.forfeits[seat.forfeit](name) : present.includes(index) ? [] : online.isAway(name);
  });
  if (summary.seat === undefined) return [...notes, online.watching];
  return spectators > 0 ? [...notes, online.spectators(spectators)] : notes;
}

/** What the players say, and each note when it is new. They soon go, since they cover the board. */
export function Status({ emotes, room, hidesEmotes }: StatusProps): ReactNode {
  const { words } = useKit();
  const online = useOnlineWords();
  const said = Object.entries(emotes).filter(([seat]) => !hidesEmotes || Number(seat) === room.summary.seat);
  return (
    <output className="online-status">
      {useNotes(room).map((note) => (
        <span key={note} className="remark passing online-note">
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
