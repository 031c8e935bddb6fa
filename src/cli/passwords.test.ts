import { expect, it } from "vitest";
import { cardwright } from "./cli.testing.ts";

// Each is refused as it is read, so nothing is connected to.
it.each(["sim skirmish --queu=URL", "sim skirmish --runs URL", "sim skirmish --bot URL", "check URL", "URL"])(
  "a password is not repeated by `%s`",
  (line) => {
    for (const password of ["sesame", 'ses@me "sesame']) {
      const args = line.split(" ").map((word) => word.replace("URL", `redis://user:${password}@queue.invalid`));
      const { status, stdout, stderr } = cardwright([...args, "--json"]);
      expect(status).not.toBe(0);
      expect(JSON.parse(stdout).ok).toBe(false);
      expect(stderr).toContain("user:***@queue.invalid");
      expect(stdout + stderr).not.toContain("sesame");
    }
  },
);
