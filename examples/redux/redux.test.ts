import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { scriptCommand } from "../client/spawn.js";

test("in Redux Toolkit the state is serialisable and never mutated, and a list changes only with its calls", () => {
  const [node, ...args] = scriptCommand(new URL("main.ts", import.meta.url));
  const { stdout, stderr, status } = spawnSync(node, [...args, "--pace=0"], {
    encoding: "utf8",
    timeout: 50_000,
  });

  expect(stdout.trimEnd().split("\n")).toEqual([
    "Read greet.js: pending",
    "Read greet.js: in_progress",
    "Read greet.js: completed",
    "Read greet.js: completed, npm test: pending",
    "Read greet.js: completed, npm test: in_progress",
    "Read greet.js: completed, npm test: completed",
  ]);
  // The toolkit's checks also warn when a busy machine makes them slow, which says nothing about the state.
  expect(stderr).not.toMatch(/non-serializable|mutation/);
  expect(status).toBe(0);
});
