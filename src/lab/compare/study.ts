import type { Study, Version } from "../studies/study.types.ts";

export function createComparison(versions: readonly Version[]): Study {
  return { id: "comparison", share: versions.length, play: () => undefined };
}
