import type { Study, Version } from "../studies/study.types.ts";

export function createBalanceStudies(_version: Version): Study[] {
  return [];
}
