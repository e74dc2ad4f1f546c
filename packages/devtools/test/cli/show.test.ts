import { expect, test } from "vitest";
import { call, handshake, jsonLines } from "../../../core/test/recording/traffic.js";
import { run, save } from "./run.js";

test("show gives input that was sent as JSON text parsed, and output that only rawOutput has", async () => {
  const fields = {
    title: "Run",
    status: "completed",
    rawInput: '{"command": "ls"}',
    rawOutput: { output: "a.txt", exitCode: 3 },
  };
  const { stdout } = await run(["show", save("raw.jsonl", jsonLines([...handshake(1), call("t", fields)]))]);
  expect(stdout).toMatch(/input +\{"command":"ls"\}\n +output +a\.txt\n +exit +3/);
});
