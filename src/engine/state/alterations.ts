// What changes an entity's rules where it lies.

import { noteReveal } from "../run/recorder.ts";
import { kindOf } from "./entities.ts";
import { dropHooks, rehook } from "./hooks.ts";
import { DEFINITION, FLAGS, ID, INVOLVED, int, KIND, KNOWN, M, PRINTED, RECORDING, SILENCED, ZONE } from "./memory.ts";
import { reprint } from "./printed.ts";
import { program } from "./program.ts";

/** Takes away its printed rules, its keywords and its bonuses, until it becomes a new object. */
export function silence(entity: number): void {
  M[entity + FLAGS] = int(entity + FLAGS) | SILENCED | INVOLVED;
  for (const { stat, offset } of kindOf(entity).stats) if (stat.standings) M[entity + offset] = 0;
  dropHooks(entity, PRINTED);
  rehook(entity, 0, int(entity + ZONE));
}

/** It keeps its place, its owner and what it holds. The new definition must be of the same kind. */
export function transform(entity: number, definition: number): void {
  const info = definition ? program.definitions.at(definition) : undefined;
  if (info?.kind.index !== int(entity + KIND) || !int(entity + ID)) return;
  M[entity + DEFINITION] = definition;
  M[entity + FLAGS] = (int(entity + FLAGS) & ~SILENCED) | INVOLVED;
  reprint(entity, info, info.kind.offsets);
  dropHooks(entity, PRINTED);
  rehook(entity, 0, int(entity + ZONE));
  if (int(RECORDING)) noteReveal(entity, int(entity + KNOWN));
}
