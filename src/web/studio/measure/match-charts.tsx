import type { ReactNode } from "react";
import type { QuickReport } from "../../../lab/balance/quick.ts";
import { useKit } from "../../table/kit.ts";
import { Bars, Histogram } from "./charts.tsx";
import { useMeasureWords } from "./words.ts";

/** Who wins, or where solo runs end, and how long matches last. */
export function MatchCharts({
  seats,
  draws,
  length,
  endings,
}: Pick<QuickReport, "seats" | "draws" | "length" | "endings">): ReactNode {
  const [kit, words] = [useKit(), useMeasureWords()];
  const { horizon } = kit.rules;
  const stage = kit.wording.name("scope", horizon ?? (length.unit === "turns" ? "turn" : "decision"));
  const ends = endings.map(({ label, share }) => {
    const span = /[\d–]+$/.exec(label)?.[0];
    return { share, label: span === undefined ? words.won : words.lostIn(stage, span) };
  });
  const winners = [
    ...seats.map((share, seat) => ({ label: kit.words.seat(seat + 1), share })),
    { label: words.drawn, share: draws },
  ];
  if (length.histogram.length === 0) return null;
  return (
    <>
      {seats.length > 1 ? (
        <Bars title={words.whoWins} shares={winners} />
      ) : (
        <Bars title={words.endings} shares={ends} />
      )}
      <Histogram title={words.units[length.unit]} shares={length.histogram} />
    </>
  );
}
