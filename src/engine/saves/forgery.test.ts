// Saves whose checksum is right, but which no match made.
import { expect, test } from "vitest";
import { start } from "../games.testing.ts";
import { resumeMatch, SaveError } from "../index.ts";
import { writeSave } from "./text.ts";

function forged(change) {
  const { format, hash, checksum, ...save } = JSON.parse(start("flow: during turn, ring, wait").match.save());
  change(save);
  return writeSave(save);
}

test("one that is only signed again resumes", () => {
  expect(resumeMatch(forged(() => {})).waitingFor).toBe(0);
});

test.each([
  ["a line of the log that lacks a field", ({ logs }) => delete logs[0][0].scope, '"logs.0.0"'],
  ["a line of the log of no known type", ({ logs }) => logs[0].unshift({ type: "shout" }), '"logs.0.0"'],
  ["a clock that would give an id twice", ({ snapshot }) => Object.assign(snapshot, { clock: 1 }), "the clock"],
  ["a clock that the state cannot hold", ({ snapshot }) => Object.assign(snapshot, { clock: 2 ** 31 }), "clock"],
])("%s is refused", (_, change, field) => {
  expect(() => resumeMatch(forged(change))).toThrow(SaveError);
  expect(() => resumeMatch(forged(change))).toThrow(field);
});
