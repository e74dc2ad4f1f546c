import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readRecording } from "@acp-fold/core/recording";
import { checkReducer, compareReducer } from "@acp-fold/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { loadAcpx } from "./acpx.js";

const LOG = new URL("../../fixtures/recordings/claude-agent-acp/v1/bash-background.jsonl", import.meta.url);

it("finds where acpx 0.19.1 departs from v1, in the numbers that the docs give", async () => {
  const project = mkdtempSync(join(tmpdir(), "acp-fold-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const flags = ["--prefix", project, "--ignore-scripts", "--no-audit", "--prefer-offline", "--silent"];
  execFileSync("npm", ["install", ...flags, "acpx@0.19.1"]);
  const acpx = await loadAcpx(project);

  const { passed, failed } = checkReducer(acpx, { protocolVersion: 1 });
  expect([passed.length, failed.length]).toEqual([28, 5]);
  const [found, ...others] = compareReducer(acpx, readRecording(readFileSync(LOG, "utf8")).events);
  expect(others).toEqual([]);
  expect(found).toMatchObject({ expected: "Started.", actual: "Started.The com" });
  expect(found?.events).toHaveLength(2);
});
