import { describe, expect, test } from "vitest";
import { jsonLines, patch, say } from "../../../core/test/recording/traffic.js";
import { run, save } from "./run.js";

const inSmallHeap = (...args) => run(args, "", ["--max-old-space-size=64"]);

describe.concurrent("in a small heap", () => {
  test("show prints a message of very many lines", async () => {
    const { status, stdout } = await inSmallHeap(
      "show",
      save("lines.jsonl", jsonLines([say("a\n".repeat(3e5))])),
    );
    expect([status, stdout.match(/ a\n/g).length]).toEqual([0, 3e5]);
  });

  test("check refuses a log whose state does not fit, and says how to allow more", async () => {
    const log = Array.from({ length: 700 }, (_, n) => patch(`t${n}`, { title: "x".repeat(1e5) }));
    expect(await inSmallHeap("check", save("heavy.jsonl", jsonLines(log)))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("NODE_OPTIONS=--max-old-space-size=256"),
    });
  });
});

test("check --json is one list, however many batches its findings fill", async () => {
  const { stdout } = await run(["check", "-", "--json"], jsonLines([say("a")]) + '{"a"}\n'.repeat(25_000));
  expect(JSON.parse(stdout)).toHaveLength(25_000);
});
