import { checkReducer } from "@acp-fold/core/testing";
import { expect, it } from "vitest";
import { useAcp } from "./use-acp.js";

it("finds where use-acp 0.2.6 departs from v1, in the numbers that the docs give", () => {
  const { passed, failed } = checkReducer(useAcp, { protocolVersion: 1 });
  const failure = (name: string) => failed.find((candidate) => candidate.name.includes(name));

  expect([passed.length, failed.length]).toEqual([6, 24]);
  expect(failure("a new title")).toMatchObject({ expected: "Edit new.txt", actual: "Read old.txt" });
  expect(failure("omitted fields stay")).toMatchObject({ field: "status", actual: undefined });
  expect(failure("a new content")?.actual).toHaveLength(2);
  expect(failure("a new rawOutput")?.actual).toEqual({ lines: 2, partial: true });
});
