import { InvalidArgumentError } from "commander";
import type { Span } from "../../../lab/tune/knobs.ts";
import type { Target } from "../../../lab/tune/search.ts";
import { unknownName } from "../../../lang/problems.ts";
import { toNumber } from "../../options.ts";

const FIGURES: readonly Target["figure"][] = ["winRate", "draws", "turns", "decisions"];

export const isRate = (figure: Target["figure"]): boolean => figure === "winRate" || figure === "draws";

export function addSpan(text: string, spans: readonly Span[] = []): readonly Span[] {
  const [, name, low = "", high = ""] =
    /^([^=]+)=(-?\d+(?:\.\d+)?)\.\.(-?\d+(?:\.\d+)?)$/.exec(text.replaceAll(" ", "")) ?? [];
  if (name === undefined) throw new InvalidArgumentError("It must be a name and a range, as in handSize=3..8.");
  if (Number(low) >= Number(high)) throw new InvalidArgumentError("The lower number must come first.");
  if (spans.some((span) => span.name === name)) throw new InvalidArgumentError(`"${name}" is already varied.`);
  const decimals = Math.max(...[low, high].map((end) => end.split(".")[1]?.length ?? 0));
  return [...spans, { name, low: Number(low), high: Number(high), decimals }];
}

export function toTarget(text: string): Target {
  const [name = "", written = ""] = text.split("=").map((part) => part.trim());
  const figure = FIGURES.find((each) => each === name);
  if (!figure)
    throw new InvalidArgumentError(`${unknownName("figure", name, FIGURES)} (the figures are ${FIGURES.join(", ")}).`);
  const value = written.endsWith("%") ? toNumber(written.slice(0, -1)) / 100 : toNumber(written);
  if (isRate(figure) ? value >= 0 && value <= 1 : value > 0 && Number.isFinite(value)) return { figure, value };
  throw new InvalidArgumentError(
    isRate(figure) ? `A rate is from 0 to 1, as in ${figure}=0.5.` : "It must be a number above 0.",
  );
}
