import { readFileSync } from "node:fs";
import { describe, test } from "vitest";
import { readRecording } from "../../src/recording/index.js";
import { filesIn } from "../wire.js";
import { expectAnonymous } from "./anonymize-suite.js";

const shared = new URL("../../../../../shared/", import.meta.url);
const read = (folder, file) => readFileSync(new URL(folder + file, shared), "utf8");

describe.each(["recordings/", "fidelity/recordings/"])("%s", (folder) => {
  test.each(filesIn(new URL(folder, shared), ".jsonl"))("%s folds the same with no word left", (file) => {
    expectAnonymous(readRecording(read(folder, file)).events);
  });
});

describe.each(["cases/", "fidelity/cases/"])("%s", (folder) => {
  const cases = filesIn(new URL(folder, shared), ".json").flatMap((file) => JSON.parse(read(folder, file)));
  test.each(cases)("$name, with no word left", ({ steps, options }) => {
    expectAnonymous(
      steps.filter(({ from }) => from),
      options,
    );
  });
});
