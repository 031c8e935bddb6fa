import type { Random } from "../api.types.ts";

export function advise(_script: number, _random: Random): number {
  return -1;
}
