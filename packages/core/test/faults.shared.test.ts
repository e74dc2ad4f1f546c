import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import * as core from "../src/index.js";
import * as recording from "../src/recording/index.js";
import * as testing from "../src/testing/index.js";

const inShared = (path: string) => fileURLToPath(new URL(`../../../../shared/${path}`, import.meta.url));
const topics: Record<string, [string, (given: object) => unknown][]> = await import(inShared("faults.mjs"));
const { checkReloads, pairsIn } = await import(inShared("check-reloads.mjs"));

const main = fileURLToPath(new URL("../../devtools/dist/cli/main.js", import.meta.url));
const cli = (args: string[], options: object) =>
  spawnSync(process.execPath, [main, ...args], { encoding: "utf8", ...options });

// The checks of growth are timed, which is the benchmark's job.
describe.each(["lifetimes", "safety", "guesses"])("%s", (topic) => {
  test.each(topics[topic]!)("%s", async (_name, check) => {
    // A check asserts by throwing.
    await check({ core, recording, testing, cli });
  });
});

const pairs = pairsIn(["recordings", "fidelity/recordings", "fidelity-2/recordings"].map(inShared));

test.each(pairs)("a reload loses nothing: $name", (pair) => {
  expect(checkReloads(core, [pair])).toBe(true);
});
