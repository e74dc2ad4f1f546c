import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import * as core from "../src/index.js";
import { testCases } from "./case-suite.js";
import { filesIn } from "./wire.js";

const fidelity = new URL("../../../../shared/fidelity/", import.meta.url);
const recordings = new URL("recordings/", fidelity);

testCases(new URL("cases/", fidelity));

// It prints each difference.
const { checkAgents } = await import(fileURLToPath(new URL("check-agents.mjs", fidelity)));

test.each(filesIn(recordings, "truth.json"))("the recordings fold to %s", (truth) => {
  expect(checkAgents(core, [fileURLToPath(new URL(".", new URL(truth, recordings)))])).toBe(true);
});
