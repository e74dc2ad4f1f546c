import { readFileSync } from "node:fs";
import { readRecording } from "@acp-fold/core/recording";
import { checkReducer, compareReducer } from "@acp-fold/core/testing";
import { expect, it } from "vitest";
import { useAcp } from "./use-acp.js";

it("finds where use-acp 0.2.6 departs from v1, in the numbers that the docs give", () => {
  const { passed, failed } = checkReducer(useAcp, { protocolVersion: 1 });
  const failure = (name: string) => failed.find((candidate) => candidate.name.includes(name));

  expect([passed.length, failed.length]).toEqual([7, 24]);
  expect(failure("a new title")).toMatchObject({ expected: "Edit new.txt", actual: "Read old.txt" });
  expect(failure("omitted fields stay")).toMatchObject({ field: "status", actual: undefined });
  expect(failure("a new content")?.actual).toHaveLength(2);
  expect(failure("a new rawOutput")?.actual).toEqual({ lines: 2, partial: true });
});

it("finds use-acp's stale title in a real recording, as the docs show it", () => {
  const log = new URL("../../fixtures/recordings/claude-agent-acp/v1/bash-success.jsonl", import.meta.url);
  const found = compareReducer(useAcp, readRecording(readFileSync(log, "utf8")).events);
  expect(found.map(({ field, events }) => [field, events.length])).toEqual([
    ["title", 2],
    ["rawInput", 2],
    ["content", 3],
    ["rawOutput", 2],
  ]);
  expect(found[0]).toMatchObject({ seq: 11, actual: "Terminal" });
});
