import { expect, test } from "vitest";
import { readRecording } from "../../src/recording/index.js";

test("an extension's request that a log has without an id is paired with its response, and a notification gets none", () => {
  const lines = [
    { kind: "notification", method: "session/cancel", params: { sessionId: "s" } },
    { kind: "notification", method: "_acme/note", params: {} },
    { kind: "request", method: "_acme/ask", params: {} },
    { kind: "response", method: "_acme/ask", result: { ok: true } },
  ];
  const { events } = readRecording(lines.map((line) => JSON.stringify(line)).join("\n"));
  expect(events.map(({ from, message }) => [from, message.id])).toEqual([
    ["client", undefined],
    ["agent", undefined],
    ["agent", "log-1"],
    ["client", "log-1"],
  ]);
});
