import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import * as core from "../src/index.js";
import { testCases } from "./case-suite.js";
import { filesIn } from "./wire.js";

const shared = new URL("../../../../shared/", import.meta.url);

// It prints each difference.
const { checkAgents } = await import(fileURLToPath(new URL("fidelity/check-agents.mjs", shared)));

describe.each(["fidelity/", "fidelity-2/"])("%s", (folder) => {
  const recordings = new URL(`${folder}recordings/`, shared);

  testCases(new URL(`${folder}cases/`, shared));

  test.each(filesIn(recordings, "truth.json"))("the recordings fold to %s", (truth) => {
    expect(checkAgents(core, [fileURLToPath(new URL(".", new URL(truth, recordings)))])).toBe(true);
  });
});
