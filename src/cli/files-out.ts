import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { attempt } from "./failure.ts";

/** Fails now, and not after minutes of work, if a file could not be written. */
export function checkWritable(...files: readonly (string | undefined)[]): void {
  for (const file of files.filter((each) => each !== undefined)) {
    attempt(`write ${file}`, () => {
      if (existsSync(file) && statSync(file).isDirectory()) throw new Error("it is a folder, not a file");
      accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
    });
  }
}

export function writeIfAsked(file: string | undefined, text: () => string): void {
  if (file === undefined) return;
  const content = text();
  attempt(`write ${file}`, () => writeFileSync(file, content));
}
