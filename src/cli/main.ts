#!/usr/bin/env node
import { errorCode } from "../node/index.ts";
import { reportFailure } from "./failure.ts";
import { createProgram } from "./program.ts";

// Read here, not by the parser, so that even wrong usage is answered in JSON.
const json = process.argv.includes("--json");

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? process.exitCode : 1));
process.on("uncaughtException", (error) => process.exit(reportFailure(error, json)));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error, json);
}
