import { describe, test } from "vitest";
import { filesIn, readEvents } from "../wire.js";
import { testOutputs } from "./output-suite.js";
import { checkTranscriptLaws } from "./transcript-laws.js";

describe.each(["recordings/", "fidelity/recordings/", "fidelity-2/recordings/"])("%s", (path) => {
  const folder = new URL(`../../../../../shared/${path}`, import.meta.url);
  testOutputs(folder);

  const names = filesIn(folder, ".jsonl");
  test.each(names)("the transcript's laws hold on %s, after the session that it replays", (name) => {
    const parts = new Set([name.replace(".replay", ""), name].filter((part) => names.includes(part)));
    checkTranscriptLaws(
      [...parts].flatMap((part) => readEvents(new URL(part, folder))),
      {},
      20,
    );
  });
});
