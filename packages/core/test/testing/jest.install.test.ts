import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { HISTORY_LINE, userTests } from "./runners.js";

it("works from the packed package under Jest, which prints a failure's history", { timeout: 300_000 }, () => {
  const cwd = mkdtempSync(join(tmpdir(), "acp-fold-jest-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ type: "module", jest: { transform: {} } }));
  writeFileSync(join(cwd, "user.test.js"), userTests('import { test } from "@jest/globals";'));
  const core = fileURLToPath(new URL("../..", import.meta.url));
  execFileSync("npm", ["install", "--install-links", "--ignore-scripts", "--no-audit", core, "jest@30"], {
    cwd,
  });

  const jest = ["--experimental-vm-modules", "node_modules/jest/bin/jest.js", "--no-colors"];
  const { stderr } = spawnSync(process.execPath, jest, { cwd, encoding: "utf8" });
  expect(stderr).toContain("1 failed, 2 passed");
  expect(stderr).toContain(HISTORY_LINE);
});
