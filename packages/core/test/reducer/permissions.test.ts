import { describe, expect, it } from "vitest";
import { answer, ask, call, endTurn, patch, permission, prompt, state, v1, v2 } from "../wire.js";

const options = [
  { optionId: "yes", name: "Yes", kind: "allow_once" },
  { optionId: "no", name: "No", kind: "reject_always" },
];
const asks = (id, toolCall = {}) => permission(id, { toolCall: { toolCallId: "t", ...toolCall }, options });
const picks = (id, optionId) => answer(id, { outcome: { outcome: "selected", optionId } });

describe("a rejected call", () => {
  it("has failed at once", () => {
    const { calls, transitions } = v1(call("t"), asks(0), picks(0, "no"));
    expect(calls).toMatchObject([{ status: "failed", reportedStatus: "pending" }]);
    expect(transitions).toContainEqual(expect.objectContaining({ field: "status", rule: "user-rejected" }));
  });

  it.each(["in_progress", "completed", "cancelled"])("stays failed when the agent reports %s", (status) => {
    const { calls } = v1(prompt(1), call("t"), asks(0), picks(0, "no"), patch("t", { status }), endTurn(1));
    expect(calls).toMatchObject([{ status: "failed", reportedStatus: status }]);
  });

  it("goes on if the user allows a second request", () => {
    const again = [call("t"), asks(0), picks(0, "no"), asks(1), picks(1, "yes")];
    expect(v1(...again).calls).toMatchObject([{ status: "pending", endedAt: null }]);
    expect(v1(...again, patch("t", { status: "completed" })).calls[0]!.status).toBe("completed");
  });
});

describe("the call in a v1 request", () => {
  const locations = [{ path: "/a" }];
  const known = { title: "Editing /a", kind: "edit", rawInput: { path: "/a", text: "x" }, locations };

  it("does not take the place of a better title, kind and input, and is kept on the permission", () => {
    const sent = { title: "Edit", kind: "other", rawInput: { diff: "+x" }, locations };
    const { calls, session } = v1(call("t", known), asks(0, sent));
    expect(calls).toMatchObject([known]);
    expect(session.permissions).toMatchObject([{ title: "Edit", toolCall: sent }]);
  });

  it("applies where it contradicts the call", () => {
    const sent = { title: "Edit /b", rawInput: { path: "/b" } };
    expect(v1(call("t", known), asks(0, sent)).calls).toMatchObject([sent]);
  });

  it("fills in a placeholder", () => {
    const sent = { title: "ls", rawInput: { command: "ls" } };
    expect(v1(call("t", { title: "Shell", rawInput: {} }), asks(0, sent)).calls).toMatchObject([sent]);
  });
});

describe("a v1 request with an unknown id", () => {
  const make = { kind: "execute", rawInput: { command: "make" } };
  const madeUp = (id, fields = make) => asks(id, { toolCallId: "shell", title: "Run", ...fields });

  it("belongs to the open call with its input, each time, and a rejection fails that call", () => {
    const { calls, session } = v1(call("a", make), call("b", make), madeUp(0), madeUp(1), picks(1, "no"));
    expect(session.permissions.map(({ toolCallId }) => toolCallId)).toEqual(["a", "b"]);
    expect(calls.map(({ status }) => status)).toEqual(["pending", "failed"]);
  });

  it("still finds its call when an earlier request with that id found none", () => {
    const { session } = v1(prompt(1), madeUp(0), endTurn(1), prompt(2), call("a", make), madeUp(1));
    expect(session.permissions.map(({ toolCallId }) => toolCallId)).toEqual(["shell", "a"]);
  });

  it.each([
    ["another input", call("a", { ...make, rawInput: { command: "ls" } })],
    ["another kind", call("a", { ...make, kind: "read" })],
    ["an outcome", call("a", { ...make, status: "completed" })],
    ["only a request to announce it", asks(9, { toolCallId: "a", ...make })],
  ])("is a call of its own beside one with %s", (_, other) => {
    expect(v1(other, madeUp(0)).calls.map(({ id }) => id)).toEqual(["a", "shell"]);
  });
});

describe("an unanswered request at its turn's end", () => {
  const statusAfter = (...events) => v1(prompt(1), ...events, endTurn(1)).session.permissions[0]!.status;
  const launch = call("a", {
    status: "completed",
    rawInput: { subagent_type: "x", run_in_background: true },
  });

  it("is cancelled, also in a log of the agent's side", () => {
    expect(statusAfter(call("t"), asks(0))).toBe("cancelled");
    expect(v1(call("t"), asks(0), endTurn(1)).session.permissions[0]!.status).toBe("cancelled");
  });

  it("stays for a background subagent, and only for that", () => {
    const inside = { _meta: { claudeCode: { parentToolUseId: "a" } } };
    expect(statusAfter(launch, call("t", inside), asks(0))).toBe("pending");
    expect(statusAfter(launch, call("t"), asks(0))).toBe("cancelled");
  });

  it("stays for a call that is listed as background work", () => {
    const subject = { type: "tool_call", toolCall: { toolCallId: "t", title: "Serve" } };
    const idle = (background) =>
      v2(
        state("running"),
        ask(0, "session/request_permission", { subject, options }),
        state("idle", { background }),
      ).session.permissions[0]!.status;
    expect(idle([{ type: "tool_call", toolCallId: "t" }])).toBe("pending");
    expect(idle([{ type: "tool_call", toolCallId: "other" }])).toBe("cancelled");
  });

  it("is cancelled if it is a call's question, and stays if it is the session's", () => {
    const { elicitations } = v1(
      prompt(1),
      call("t"),
      ask(0, "elicitation/create", { mode: "form", toolCallId: "t" }),
      ask(1, "elicitation/create", { mode: "url" }),
      endTurn(1),
    );
    expect(elicitations.map(({ status }) => status)).toEqual(["cancelled", "pending"]);
  });
});
