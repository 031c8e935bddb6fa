// Writes the JSON Schema that editors use for game.yaml. Run it after any change to a *schema.ts under src/lang.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import * as z from "zod/mini";
import { gameSchema } from "../src/lang/read/schema.ts";

const FILE = "schema/game.schema.json";
const root = new URL("..", import.meta.url);
const schema = { title: "A Cardwright game", ...z.toJSONSchema(gameSchema, { io: "input", target: "draft-7" }) };
writeFileSync(new URL(FILE, root), JSON.stringify(schema, null, 2));
execSync(`npx biome format --write ${FILE}`, { cwd: root, stdio: "inherit" });
