import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readRecording, redactRecording } from "../../src/recording/index.js";
import { filesIn } from "../wire.js";
import { expectAnonymous, outline } from "./anonymize-suite.js";

const shared = new URL("../../../../../shared/", import.meta.url);
const read = (folder, file) => readFileSync(new URL(folder + file, shared), "utf8");

describe.each(["recordings/", "fidelity/recordings/", "fidelity-2/recordings/"])("%s", (folder) => {
  test.each(filesIn(new URL(folder, shared), ".jsonl"))(
    "%s folds the same, redacted or with no word left",
    (file) => {
      const { events } = readRecording(read(folder, file));
      expectAnonymous(events);
      expect(outline(redactRecording(events).events)).toEqual(outline(events));
    },
  );
});

const { pairsIn } = await import(fileURLToPath(new URL("check-reloads.mjs", shared)));
const folders = ["recordings", "fidelity/recordings", "fidelity-2/recordings"];

test.each(pairsIn(folders.map((folder) => fileURLToPath(new URL(folder, shared)))))(
  "$name merges the same with no word left",
  ({ live, replay }) =>
    expectAnonymous([live, replay].flatMap((file) => readRecording(readFileSync(file, "utf8")).events)),
);

describe.each(["cases/", "fidelity/cases/", "fidelity-2/cases/"])("%s", (folder) => {
  const cases = filesIn(new URL(folder, shared), ".json").flatMap((file) => JSON.parse(read(folder, file)));
  test.each(cases)("$name, with no word left", ({ steps, options }) => {
    expectAnonymous(
      steps.filter(({ from }) => from),
      options,
    );
  });
});

describe.each(["logs/", "fidelity/logs/", "fidelity-2/logs/"])("%s", (folder) => {
  const logs = filesIn(new URL(folder, shared), "").filter((file) =>
    /\.(?:jsonl?|ndjson|log|txt)$/.test(file),
  );
  // An excerpt may lack the request that names the MCP servers, and Copilot's titles cannot be split without it.
  test.each(logs.filter((file) => !file.includes("copilot-cli-ordewell-tool")))(
    "%s folds the same with no word left",
    (file) => {
      expectAnonymous(readRecording(read(folder, file)).events);
    },
  );

  test.each(logs)("%s folds the same once redacted", (file) => {
    const { events } = readRecording(read(folder, file));
    expect(outline(redactRecording(events).events)).toEqual(outline(events));
  });
});
