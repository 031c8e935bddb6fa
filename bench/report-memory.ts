// Loaded ahead of a program, by `node --import`, to print the most memory that its process held, in kilobytes.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.on("exit", () => writeSync(process.stdout.fd, `\n${process.resourceUsage().maxRSS}`));
