import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { HISTORY_LINE, userTests } from "./runners.js";

it("works under node:test, which prints a failure's history", () => {
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "--test-reporter=tap"], {
    input: userTests('import { test } from "node:test";'),
    encoding: "utf8",
  });
  expect(stdout).toContain("# pass 2\n# fail 1");
  expect(stdout).toContain(HISTORY_LINE);
});
