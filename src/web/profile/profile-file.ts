// A player's progress as it is stored and exported.
import * as z from "zod/mini";
import type { Progress } from "./progress.ts";

const FORMAT = 1;

const headSchema = z.object({ type: z.literal("profile"), format: z.int(), game: z.string() });
const bodySchema = z.object({ records: z.record(z.string(), z.number()), unlocked: z.array(z.string()) });

export type ProfileFault = "damaged" | "newer" | "otherGame";

export function profileFile(game: string, { records, unlocked }: Progress): object {
  return { type: "profile", format: FORMAT, game, records, unlocked };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readProfileFile(game: string, text: string): Progress | ProfileFault {
  const json = parseJson(text);
  const head = headSchema.safeParse(json).data;
  if (head === undefined) return "damaged";
  if (head.format > FORMAT) return "newer";
  return head.game === game ? (bodySchema.safeParse(json).data ?? "damaged") : "otherGame";
}
