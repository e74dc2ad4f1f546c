import { describe, expect, it } from "vitest";
import { defineExtension } from "../../src/index.js";
import {
  call,
  cancel,
  endTurn,
  failure,
  output,
  patch,
  permission,
  prompt,
  request,
  run,
  v1,
  v2,
} from "../wire.js";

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

describe("a command that was running at a cancel, and is reported as completed", () => {
  const ends = (printed, kind = "execute", ...between) =>
    v1(
      prompt(1),
      call("t", { kind }),
      ...between,
      patch("t", { status: "completed", content: [output(printed)] }),
    ).calls[0]!.status;

  it.each(["Command cancelled by user.\n\nstarted", `${"line\n".repeat(99)}Interrupted by user`])(
    "is cancelled if its output says so",
    (printed) => expect(ends(printed, "execute", cancel)).toBe("cancelled"),
  );

  it("has completed otherwise", () => {
    expect(ends("3 jobs, 1 aborted", "execute", cancel)).toBe("completed");
    expect(ends("Command cancelled", "read", cancel)).toBe("completed");
    expect(ends("Command cancelled")).toBe("completed");
  });
});

describe("a v1 call that is not announced first", () => {
  it("is shown if it fails, with what its earlier updates said", () => {
    const { calls, session, codes } = v1(
      patch("t", { title: "Read", status: "in_progress" }),
      patch("t", { status: "failed" }),
    );
    expect(calls).toMatchObject([{ title: "Read", status: "failed" }]);
    expect(session.orphans).toEqual([]);
    expect(codes).toEqual(["orphan-update", "orphan-update"]);
  });

  it("is shown if one update describes and completes it", () => {
    expect(v1(patch("t", { title: "Reply", kind: "other", status: "completed" })).calls).toHaveLength(1);
    expect(v1(patch("t", { status: "completed" })).calls).toEqual([]);
  });

  it.each(["in_progress", "failed"])("stays one call, and %s, when its announcement comes", (status) => {
    const { calls, transitions } = v1(
      prompt(1),
      permission(0),
      patch("t", { status }),
      call("t", { status: "pending", kind: "execute" }),
    );
    expect(calls).toMatchObject([{ status, kind: "execute" }]);
    expect(transitions).toContainEqual(expect.objectContaining({ op: "keep", rule: "announced-late" }));
  });

  it("is not taken for a later turn's call with the same id", () => {
    const { calls } = v1(prompt(1), patch("t", { status: "failed" }), endTurn(1), prompt(2), call("t"));
    expect(calls).toMatchObject([{ status: "failed" }, { status: "pending" }]);
  });
});

it("a call shows that a cancel was asked for, until that is refused", () => {
  const asked = [patch("t", { title: "Run" }), request(1, "tool_call/cancel", { toolCallId: "t" })];
  expect(v2(...asked).calls).toMatchObject([{ status: "pending", cancelRequested: true }]);
  expect(v2(...asked, failure(1)).calls).toMatchObject([{ cancelRequested: false }]);
});
