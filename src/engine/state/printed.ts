// Stats as their definitions have them.
import { M, num, put } from "./memory.ts";
import { type DefinitionInfo, program } from "./program.ts";

export function followParam({ info: { stat }, param }: DefinitionInfo["fromParams"][number]): number {
  const value = stat.decimal ? num(param) : Math.floor(num(param));
  return stat.signed ? value : Math.max(0, value);
}

export function printed(definition: number, offset: number): number {
  if (!definition) return 0;
  const { template, fromParams } = program.definitions.at(definition);
  for (const follower of fromParams) if (follower.info.offset === offset) return followParam(follower);
  return template[offset] ?? 0;
}

/** Sets these stats as a definition has them. */
export function reprint(entity: number, { index, fields }: DefinitionInfo, offsets: readonly number[]): void {
  for (let at = 0; at < offsets.length; at++) {
    const offset = offsets[at] ?? 0;
    if (fields) M[entity + offset] = fields[offset] ?? 0;
    else put(entity + offset, printed(index, offset));
  }
}
