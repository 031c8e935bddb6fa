import { execFileSync } from "node:child_process";
import { onTestFinished, test } from "vitest";
import { expectWhole } from "../frozen/database.testing.ts";
import { FROZEN, thaw } from "../frozen/frozen.testing.ts";
import { findProgram, startPostgres } from "./services.testing.ts";

test.each(FROZEN)("the PostgreSQL database of format %s has its matches", async (number) => {
  const { url, remove } = await startPostgres();
  onTestFinished(remove);
  execFileSync(findProgram("psql"), ["-v", "ON_ERROR_STOP=1", url], { input: thaw(number, "server/postgres.sql.gz") });
  await expectWhole(JSON.parse(`${thaw(number, "server/postgres.json")}`), { databaseUrl: url });
});
