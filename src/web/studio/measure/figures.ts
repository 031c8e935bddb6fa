import { percent, points, signed } from "../../../lab/balance/phrases.ts";
import { formatNumber } from "../../../lab/format.ts";
import type { Estimate } from "../../../lab/studies/estimates.ts";
import { useSettings } from "../../settings/settings.tsx";
import { useMeasureWords } from "./words.ts";

export type Figure = Omit<Estimate, "runs">;
export type Format = (value: number) => string;

interface Formats extends Readonly<Record<"percent" | "points" | "signed" | "tenths" | "count", Format>> {
  span(figure: Figure, show: Format): string;
}

/** Figures with the digits that the command line gives them, and the reader's own decimal mark. */
export function useFormats(): Formats {
  const [words, { language }] = [useMeasureWords(), useSettings()];
  const hasComma = (0.5).toLocaleString(language).includes(",");
  const local =
    (show: Format): Format =>
    (value) =>
      hasComma ? show(value).replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : show(value);
  return {
    percent: local(percent),
    points: local((value) => points(value, false)),
    signed: local(signed),
    tenths: local((value) => formatNumber(value, 1)),
    count: local((value) => formatNumber(value)),
    span: ({ interval: [low, high] }, show) => words.between(show(low), show(high)),
  };
}
