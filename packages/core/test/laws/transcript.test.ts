import fc from "fast-check";
import { describe, it } from "vitest";
import { randomTraffic } from "../../src/testing/index.js";
import { checkTranscriptLaws } from "../client/transcript-laws.js";
import {
  call,
  child,
  endTurn,
  filesIn,
  fixtures,
  host,
  patch,
  permission,
  prompt,
  readEvents,
  say,
  update,
} from "../wire.js";
import { check, timeout } from "./check.js";
import { conversations } from "./generators/conversations.js";
import { jumbled } from "./generators/jumbled.js";

const id = fc.constantFrom("a", "b", "c");
const session = fc.constantFrom("s", "t", "u");
const inside = (parentToolUseId) => ({ _meta: { claudeCode: { parentToolUseId } } });
const request = fc.nat(3);

/** Few ids, so that parents come late, come again and form cycles, and several tasks share a child. */
const tangle = fc.array(
  fc.oneof(
    fc.tuple(id, session).map(([one, where]) => call(one, {}, where)),
    fc.tuple(id, id, session).map(([one, parent, where]) => call(one, inside(parent), where)),
    fc.tuple(id, id, session).map(([one, parent, where]) => patch(one, inside(parent), where)),
    fc
      .tuple(id, fc.constantFrom("add", "delete", "modify", "move"), id, id)
      .map(([one, operation, path, oldPath]) =>
        patch(one, {
          status: "completed",
          content: [{ type: "diff", changes: [{ operation, path, oldPath }] }],
        }),
      ),
    fc
      .tuple(id, session)
      .map(([parent, where]) =>
        update("agent_message_chunk", { content: { type: "text", text: "x" }, ...inside(parent) }, where),
      ),
    session.map((where) => say("y", undefined, where)),
    session.map((where) => update("notice", { title: "Retrying" }, where)),
    fc.tuple(request, id).map(([one, toolCallId]) => permission(one, { toolCall: { toolCallId } })),
    request.map((one) => prompt(one)),
    request.map((one) => endTurn(one)),
    fc.constant(update("plan_update", { plan: { type: "items", planId: "p", entries: [] } })),
    fc.constant(update("plan_removed", { planId: "p" })),
    fc
      .tuple(session, fc.constantFrom("running", "idle"), session)
      .map(([one, state, parent]) => child(one, state, undefined, parent)),
    fc
      .tuple(id, session, session)
      .map(([taskId, sessionId, childId]) => host({ type: "task.delegated", taskId, sessionId, childId })),
    fc
      .tuple(id, id, session, fc.constantFrom("running", "completed"))
      .map(([taskId, runId, childId, status]) =>
        host({ type: "run.updated", taskId, runId, childId, status }),
      ),
  ),
  { minLength: 15, maxLength: 40 },
);

describe(
  "each row is there once, keys are unique, identities last, and following equals reading afresh",
  { timeout },
  () => {
    it.each([1, 2] as const)("on conversations and jumbled frames in v%i", (version) => {
      check(30, fc.oneof(conversations(version), jumbled(version)), ({ events, options }) =>
        checkTranscriptLaws(events, options, 3),
      );
    });

    it.each([1, 2] as const)("on random traffic in v%i", (version) => {
      check(4, fc.nat(), (seed) =>
        checkTranscriptLaws(randomTraffic({ seed, version, length: 200 }), {}, 20),
      );
    });

    it.each([1, 2] as const)("on tangled parents and children in v%i", (protocolVersion) => {
      check(60, tangle, (events) =>
        checkTranscriptLaws(events, { protocolVersion, limits: { notices: 2 } }, 4),
      );
    });

    it("on the recordings with subagents", () => {
      for (const name of filesIn(fixtures, ".jsonl").filter((file) => file.includes("subagent")))
        checkTranscriptLaws(readEvents(new URL(name, fixtures)), {}, 25);
    });
  },
);
