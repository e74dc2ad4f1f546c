import { describe, expect, it } from "vitest";
import { defineExtension } from "../../src/index.js";
import { call, cancel, patch, prompt, run } from "../wire.js";

describe("what an extension says of a call", () => {
  const acme = defineExtension({ name: "acme", describeToolCall: ({ update }) => update["acme"] as never });
  const told = (...events) =>
    run({ protocolVersion: 1, extensions: [acme] }, prompt(1), call("t"), ...events);

  it.each([
    ["completed", "failed"],
    ["completed", "cancelled"],
    ["failed", "completed"],
  ])("a call reported %s can really have %s, through later reports", (reportedStatus, status) => {
    const ending = patch("t", { status: reportedStatus, acme: { status } });
    expect(told(ending).transitions).toContainEqual(
      expect.objectContaining({ field: "status", after: status, rule: "outcome-described" }),
    );
    expect(told(ending, patch("t", { title: "Later" })).calls).toMatchObject([{ status, reportedStatus }]);
  });

  it("a failure after a cancel is still the cancel", () => {
    const { calls } = told(cancel, patch("t", { status: "completed", acme: { status: "failed" } }));
    expect(calls[0]!.status).toBe("cancelled");
  });

  it("names the tool", () => {
    expect(told(patch("t", { acme: { name: "shell" } }), patch("t")).calls[0]!.name).toBe("shell");
  });
});
