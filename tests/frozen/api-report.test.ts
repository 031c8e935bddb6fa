// After a change that only adds, run `npm test -- tests/frozen --update`. A line that goes or changes breaks a promise.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import * as browser from "../../src/api/browser.ts";
import * as node from "../../src/api/node.ts";
import { createProgram } from "../../src/cli/program.ts";
import { packagePath } from "../../src/node/index.ts";
import { commandSchema, newMatchSchema, quickMatchSchema } from "../../src/online/requests.ts";
import { ROUTES } from "../../src/server/http/api.ts";
import { USUAL_LIMITS } from "../../src/server/limits.ts";

const read = (...path) => readFileSync(packagePath(...path), "utf8");
const section = (title, lines, language = "text") => `## ${title}\n\n\`\`\`${language}\n${lines.join("\n")}\n\`\`\`\n`;

function declarations(text) {
  return text
    .replace(/\/\*.*?\*\/|\/\/.*?$|^import .*?$/gms, "")
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

function commands() {
  return createProgram().commands.flatMap((command) => [
    `${command.name()} ${command.usage().replace("[options]", "").trim()}`.trim(),
    ...command.options.map(({ flags }) => `  ${flags}`).sort(),
  ]);
}

function shape({ anyOf, oneOf, properties, required = [], items, type, ...rest }) {
  if (anyOf ?? oneOf) return `(${(anyOf ?? oneOf).map(shape).join(" | ")})`;
  if (items) return `${shape(items)}[]`;
  if ("const" in rest || rest.enum) return `(${(rest.enum ?? [rest.const]).join(" | ")})`;
  if (!properties) return type;
  const fields = Object.entries(properties).map(
    ([name, value]) => `${name}${required.includes(name) ? "" : "?"}: ${shape(value)}`,
  );
  return `{ ${fields.join(", ")} }`;
}

function requests() {
  const schema = (zod) => z.toJSONSchema(zod, { io: "input" });
  const { oneOf, anyOf } = schema(commandSchema).properties.command;
  return [
    ...Object.keys(ROUTES).map((route) => route.replace(" ", " /api/")),
    `matches: ${shape(schema(newMatchSchema))}`,
    `quick: ${shape(schema(quickMatchSchema))}`,
    ...(oneOf ?? anyOf).map((command) => `command: ${shape(command)}`),
  ];
}

test("the public surface is as the report has it", async () => {
  const game = await node.loadGame("skirmish");
  const members = Object.entries({
    cardwright: node,
    "cardwright/browser": browser,
    game,
    match: game.start(),
    text: game.inLanguage(),
  });
  const types = declarations(read("dist", "index.d.ts"));
  const report = [
    "# API report\n\nAll that a program may rely on. `api-report.test.ts` writes this, and fails when it differs.\n",
    section("Paths", Object.keys(JSON.parse(read("package.json")).exports)),
    section(
      "Members at run time",
      members.map(([name, value]) => `${name}: ${Object.keys(value).sort().join(", ")}`),
    ),
    section("Types of cardwright", types, "ts"),
    section(
      "Where cardwright/browser differs",
      declarations(read("dist", "browser.d.ts")).filter((line) => !types.includes(line)),
      "ts",
    ),
    section("Commands", commands()),
    section("The server's limits", Object.keys(USUAL_LIMITS)),
    section("The server's requests", requests()),
    section("The server's answers", declarations(read("src", "online", "answers.types.ts")), "ts"),
  ];
  await expect(report.join("\n")).toMatchFileSnapshot("api-report.md");
});
