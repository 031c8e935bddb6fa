import { readFileSync } from "node:fs";
import { hashOf } from "../../lab/node/queue/messages.ts";
import { packagePath } from "../../node/index.ts";
import { readManifest } from "../manifest.ts";

export const threadFile = (): string => packagePath("dist", "queue-thread.js");

/** The version, and a hash of the code that plays, since two checkouts of one version may play differently. */
export function thisBuild(): string {
  const { version } = readManifest();
  return `${version}+${hashOf(readFileSync(threadFile(), "utf8")).slice(0, 12)}`;
}
