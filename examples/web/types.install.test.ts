import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

// These checkers need TypeScript 6, so they are fetched for this test and are no part of the workspace.
// A newer svelte-check would pick up the workspace's TypeScript 7 instead.
test.each([
  ["vue-tsc", "3.4.4", ["--project", "tsconfig.json"]],
  ["svelte-check", "4.4.7", ["--tsconfig", "tsconfig.json", "--fail-on-warnings"]],
])("the components pass %s", { timeout: 300_000 }, (checker, version, args) => {
  const packages = ["typescript@6", "svelte@5", `${checker}@${version}`].map((name) => `--package=${name}`);
  const { status, stdout, stderr } = spawnSync("npx", ["--yes", ...packages, checker, ...args], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  expect(status, stdout + stderr).toBe(0);
});
