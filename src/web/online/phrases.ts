import type { SeatView } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import { messageOf } from "../message-of.ts";
import type { Words } from "../words/en.ts";
import { capitalized } from "../words/languages.ts";
import { useOnlineWords } from "./words.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** In the largest unit that measures it exactly. */
export function duration(language: string, seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(seconds / size);
}

/** Minutes and seconds in the last hour, and before that whole hours or days. */
export function countdown(language: string, seconds: number): string {
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  const size = seconds > 2 * 86_400 ? 86_400 : 3600;
  return duration(language, Math.round(seconds / size) * size);
}

/** What each seat is called. Two of one name are told apart by their seats. */
export function seatNames(words: Words, seats: readonly SeatView[]): string[] {
  const names = seats.map((seat, index) =>
    seat.holder === "bot" ? words.occupants[seat.strength] : (seat.name ?? words.seat(index + 1)),
  );
  return names.map((name, index) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index + 1}`));
}

export function useExplanation(): (error: unknown) => string {
  const { refusals } = useOnlineWords();
  return (error) => (error instanceof Refused && refusals[error.code]) || capitalized(messageOf(error));
}
