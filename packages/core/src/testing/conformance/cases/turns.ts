import type { ProtocolVersion } from "../../../index.js";
import { textBlock } from "../../builders/calls.js";
import { CANCELLED } from "../../builders/wire.js";
import { busyOrNot } from "../../judging/wanted.js";
import { casesAbout, type Case, type Sketch } from "../case.js";

const BUSY = { activity: busyOrNot("running") };
const NOT_BUSY = { activity: busyOrNot("idle") };
const ACTIVITY = ["activity"] as const;
const ENDS = { 1: "PromptResponse", 2: "StateUpdate" };

const BOTH: readonly Sketch[] = [
  {
    name: "a session is busy from a turn's start to its end",
    rule: "turn-ended",
    demand:
      "A turn lasts until the agent ends it: in v1 with the prompt's response, and in v2 with the state idle.",
    see: ENDS,
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("Go").say("Looking").toolCall("t", { title: "Read", status: "completed" });
      expect(BUSY);
      s.endTurn();
      expect(NOT_BUSY);
    },
  },
  {
    name: "every stop reason ends a turn, and is kept",
    rule: "turn-ended",
    demand: "A turn can end for any of the stop reasons.",
    see: { 1: "StopReason", 2: "IdleStateUpdate" },
    fields: ["activity", "stopReason"],
    steps(s, expect) {
      for (const stopReason of ["max_tokens", "refusal", "max_turn_requests", "end_turn"] as const) {
        s.prompt("Go").endTurn(stopReason);
        expect({ ...NOT_BUSY, stopReason });
      }
      s.prompt("Go").cancel().endTurn("cancelled");
      expect({ ...NOT_BUSY, stopReason: "cancelled" });
    },
  },
  {
    name: "a turn that fails does not spin for ever",
    rule: "turn-ended",
    demand:
      "A failure ends a turn too: in v1 an error is the prompt's response, and in v2 the state is idle.",
    see: { 1: "AgentResponse", 2: "IdleStateUpdate" },
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("Go").say("Looking").endTurn("error");
      expect(NOT_BUSY);
    },
  },
  {
    name: "the response to another request ends no turn",
    rule: "turn-ended",
    demand: "A response belongs to the request that the other side sent with its id.",
    see: "RequestId",
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("Go").listSessions({});
      expect(BUSY);
      // The agent's first request has the same id as the prompt.
      s.askPermission("t", { title: "Build" }).answerPermission("allow");
      expect(BUSY);
    },
  },
  {
    name: "a refused second prompt leaves the running turn alone",
    rule: "prompt-failed",
    demand: "An error answers its own prompt, and ends no other work.",
    see: { 1: "RequestId", 2: "StateUpdate" },
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("One").refusePrompt("Two");
      expect(BUSY);
      s.endTurn();
      expect(NOT_BUSY);
    },
  },
  {
    name: "a queued prompt keeps the session busy after the first turn's end",
    rule: "turn-started",
    demand: "Each prompt has a turn of its own, and the end of one is not the end of the next.",
    see: ENDS,
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("One").queuePrompt("Two").endTurn().say("Second.");
      expect(BUSY);
      s.endTurn();
      expect(NOT_BUSY);
    },
  },
  {
    name: "a call's progress after its turn starts no new one",
    rule: "turn-ended",
    demand: "A turn that the agent has ended is over, whatever updates follow.",
    see: { 1: "PromptResponse", 2: "StateUpdate" },
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("Go").toolCall("t", { title: "Watch", status: "in_progress" }).endTurn();
      s.updateToolCall("t", { status: "completed" });
      expect(NOT_BUSY);
    },
  },
  {
    name: "a lost connection leaves no session busy",
    rule: "connection-ended",
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("Go").host({ type: "connection.closed" });
      expect({ activity: busyOrNot("unknown") });
    },
  },
  {
    name: "a cancelled turn runs until the agent ends it, with the agent's own stop reason",
    rule: "turn-ended",
    fields: ["activity", "stopReason"],
    steps(s, expect) {
      s.prompt("Go").cancel();
      expect(BUSY);
      s.endTurn("end_turn");
      expect({ activity: "idle", stopReason: "end_turn" });
    },
  },
];

const ONLY_V1: readonly Sketch[] = [
  {
    name: "a session requires action while a permission waits",
    rule: "awaiting-user",
    fields: ACTIVITY,
    steps(s, expect) {
      s.prompt("Go").askPermission("t", { title: "Build" });
      expect({ activity: "requires_action" });
      s.answerPermission("allow");
      expect({ activity: "running" });
    },
  },
  {
    name: "a prompt that is answered with the error -32800 was cancelled",
    rule: "turn-ended",
    fields: ["stopReason"],
    steps(s, expect, wire) {
      const params = { sessionId: s.sessionId, prompt: [textBlock("Go")] };
      wire.request("client", "session/prompt", params).reject("Cancelled", CANCELLED);
      expect({ activity: "idle", stopReason: "cancelled" });
    },
  },
];

const ONLY_V2: readonly Sketch[] = [
  {
    name: "a prompt's response ends no turn",
    rule: "state-reported",
    demand:
      "The response says only that the prompt is in the conversation, and the work may have begun before it.",
    see: "PromptResponse",
    fields: ACTIVITY,
    steps(s, expect, wire) {
      const reply = wire.request("client", "session/prompt", {
        sessionId: s.sessionId,
        prompt: [textBlock("Go")],
      });
      s.update({ sessionUpdate: "state_update", state: "running" });
      reply.resolve({ messageId: "u" });
      expect(BUSY);
    },
  },
  {
    name: "the activity follows each reported state, also without a prompt",
    rule: "state-reported",
    demand: "The agent reports its state, and may start work by itself.",
    see: "StateUpdate",
    fields: ACTIVITY,
    steps(s, expect) {
      for (const state of ["running", "requires_action", "running", "idle"]) {
        s.update({ sessionUpdate: "state_update", state });
        expect({ activity: busyOrNot(state) });
      }
    },
  },
];

export function turnCases(version: ProtocolVersion): Case[] {
  return casesAbout("session", "turns", version, [...BOTH, ...(version === 1 ? ONLY_V1 : ONLY_V2)]);
}
