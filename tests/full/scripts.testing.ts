import { execFileSync } from "node:child_process";
import { packagePath } from "../../src/node/index.ts";

/** The JSON that one of the scripts prints. They run the engine far faster than Vitest does. */
export function runScript(name, ...args) {
  const command = ["--import", "tsx", packagePath("scripts", name), ...args];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8", maxBuffer: 1e8 }));
}
