import type { ProtocolVersion, Rule } from "../../../index.js";
import type { Script } from "../../builders/script.js";
import { Leeway, type Wanted } from "../../judging/wanted.js";
import { casesAbout, type Case, type Sketch } from "../case.js";

const waiting = (requestId: number, toolCallId: string): Wanted => ({
  requestId,
  toolCallId,
  status: "pending",
});

/** A client need not keep a request that is over. */
function over(requestId: number, toolCallId: string, optionId?: string): Wanted {
  const status = optionId ? "selected" : new Leeway("cancelled", (actual) => actual !== "pending");
  return { requestId, toolCallId, status, optionId, presence: "optional" };
}

function ask(s: Script, id: string): Script {
  return s.toolCall(id, { title: "Build" }).askPermission(id);
}

function endedBy(cause: string, rule: Rule, write: (s: Script) => unknown): Sketch {
  return {
    name: `a permission request does not outlast ${cause}`,
    rule,
    steps(s, expect) {
      ask(s.prompt("Go"), "t");
      expect(waiting(1, "t"));
      write(s);
      expect(over(1, "t"));
    },
  };
}

const SKETCHES: readonly Sketch[] = [
  {
    name: "a permission request waits until it is answered",
    rule: "request-answered",
    demand: "The request is open until the client's response, which has the user's choice.",
    see: "RequestPermissionResponse",
    steps(s, expect) {
      ask(s.prompt("Go"), "t").say("Waiting").updateToolCall("t", { title: "Build all" });
      expect(waiting(1, "t"));
      s.answerPermission("reject");
      expect(over(1, "t", "reject"));
    },
  },
  {
    name: "two permission requests can wait at once, and each has its own answer",
    rule: "request-answered",
    demand: "A response belongs to the request with its id, in whatever order they come.",
    see: "RequestId",
    steps(s, expect, wire) {
      ask(ask(s, "a"), "b");
      expect(waiting(1, "a"), waiting(2, "b"));
      wire.respond("client", 2, { outcome: { outcome: "selected", optionId: "allow" } });
      expect(waiting(1, "a"), over(2, "b", "allow"));
    },
  },
  {
    name: "a call can need a second permission",
    rule: "first-seen",
    demand: "Each request needs its own response, also if it is about the same call.",
    see: "RequestId",
    steps(s, expect) {
      ask(s, "t").answerPermission("allow").askPermission("t");
      expect(over(1, "t", "allow"), waiting(2, "t"));
    },
  },
  {
    name: "the agent's response with the same id answers no permission request",
    rule: "request-answered",
    demand: "A response belongs to the request that the other side sent with its id.",
    see: "RequestId",
    steps(s, expect) {
      ask(s, "t").listSessions({});
      expect(waiting(1, "t"));
    },
  },
  {
    name: "a cancelled turn leaves no permission request waiting",
    rule: "request-withdrawn",
    demand: "A request that the client has answered with the outcome cancelled is over.",
    see: "RequestPermissionOutcome",
    steps(s, expect) {
      ask(ask(s.prompt("Go"), "a"), "b");
      expect(waiting(1, "a"), waiting(2, "b"));
      s.cancel().endTurn("cancelled");
      expect(over(1, "a"), over(2, "b"));
    },
  },
  // In v2 only a `background` list says that no work goes on.
  endedBy("the end of its turn", "request-outlived", (s) => s.endTurn("end_turn", [])),
  endedBy("the agent's withdrawal", "request-withdrawn", (s) =>
    s.notify("agent", "$/cancel_request", { requestId: 1 }),
  ),
  endedBy("a lost connection", "connection-ended", (s) => s.host({ type: "connection.closed" })),
];

export function permissionCases(version: ProtocolVersion): Case[] {
  return casesAbout("permissions", "asks", version, SKETCHES);
}
