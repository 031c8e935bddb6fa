import type { Forecast } from "../../../engine/view.types.ts";
import type { Shown } from "./readings.ts";

const total = (forecasts: readonly Forecast[]): number =>
  forecasts.flatMap(({ numbers }) => Object.values(numbers)).reduce((sum, number) => sum + number, 0);

/** A card's live numbers. Where they depend on its target, they are the least until one is aimed at. */
export function forecastOf({ forecast, aimed }: Shown): readonly Forecast[] | undefined {
  return Object.values(aimed ?? {}).sort((first, second) => total(first) - total(second))[0] ?? forecast;
}

/** The card as it reads against the piece whose step this is. */
export function aimedAt(shown: Shown, stepKey: string | undefined): Shown {
  const forecast = Object.entries(shown.aimed ?? {}).find(([id]) => stepKey === `entity:${id}`)?.[1];
  return forecast ? { ...shown, forecast, aimed: {} } : shown;
}
