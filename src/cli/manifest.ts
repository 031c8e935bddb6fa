import { readFileSync } from "node:fs";
import { packagePath } from "../node/index.ts";

interface Manifest {
  readonly version: string;
  readonly description: string;
}

/** Cardwright's own package.json. */
export function readManifest(): Manifest {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
}
