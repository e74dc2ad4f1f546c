import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { listCases } from "../../src/testing/conformance/cases/index.js";
import { wordsOf } from "./schema.js";

const cases = listCases({ v1Nulls: "keep", meta: "patch", v1Orphans: "drop" });
const t3code = listCases({ v1Nulls: "clear", meta: "replace", v1Orphans: "adopt" });

/** For each place that is cited for a rule, the words in it that make the demand. */
const EVIDENCE: Record<string, Record<string, RegExp>> = {
  ToolCall: { "first-seen": /Represents a tool call/ },
  ToolCallUpdate: {
    "first-seen": /has not seen before, omitted fields start at/,
    replace: /only changed fields need|concrete values replace/,
    "null-clears": /`null` clears or unsets/,
  },
  "ToolCallUpdate.name": {
    replace: /^Update/,
    "null-keeps": /`null` both mean/,
    "null-clears": /`null` clears/,
  },
  "ToolCallUpdate.title": { replace: /^Update/, "first-seen": /starts without a title/ },
  "ToolCallUpdate.kind": { replace: /^Update/ },
  "ToolCallUpdate.status": { replace: /^Update/, "status-reported": /^Update|a value replaces it/ },
  "ToolCallUpdate.content": { replace: /^Replace/ },
  "ToolCallUpdate.locations": { replace: /^Replace/ },
  "ToolCallUpdate.rawInput": { replace: /^Update/ },
  "ToolCallUpdate.rawOutput": { replace: /^Update/ },
  "ToolCallUpdate._meta": {
    replace: /Omitted leaves/,
    "null-clears": /`null` clears/,
    "meta-patch": /top-level key/,
  },
  ToolCallStatus: { "status-reported": /may return to `in_progress`/ },
  ToolCallContentChunk: { "chunk-appends": /chunks append/ },
  ToolCallPermissionSubject: {
    replace: /exactly like a `tool_call_update`/,
    "first-seen": /creates the tool call/,
  },
  ClientRequest: { "replay-discards": /entire conversation history/ },
  ReplayComplete: { "replay-discards": /covers all the history/ },
  ContentChunk: { "chunk-appends": /streamed item/ },
  "ContentChunk.messageId": {
    "chunk-appends": /same message share/,
    "first-seen": /new message has started/,
  },
  MessageId: { "first-seen": /unique among messages of the same type/ },
  SessionUpdate: { "first-seen": /reasoning/ },
  AgentMessage: { replace: /replaces any content/, "null-clears": /`null` clears/ },
  PromptResponse: {
    "first-seen": /stopped processing the turn/,
    "turn-started": /stopped processing the turn/,
    "turn-ended": /stopped processing the turn/,
    "state-reported": /nor that the Agent has finished/,
  },
  "PromptResponse.messageId": { "prompt-bound": /before or after this response/ },
  StopReason: { "turn-ended": /stops processing a prompt turn/ },
  AgentResponse: { "turn-ended": /A failed JSON-RPC response/ },
  StateUpdate: {
    "turn-started": /`running` when foreground work starts/,
    "turn-ended": /`idle` when it ends/,
    "prompt-failed": /rejecting a prompt does not itself end/,
    "state-reported": /Agent-initiated/,
  },
  IdleStateUpdate: { "turn-ended": /Why foreground work stopped/ },
  RequestId: Object.fromEntries(
    ["turn-ended", "prompt-failed", "request-answered", "first-seen"].map((rule) => [
      rule,
      /reply with the same value/,
    ]),
  ),
  SessionInfoUpdate: { replace: /partial updates/ },
  "SessionInfoUpdate.title": { "null-clears": /null`? to clear/ },
  UsageUpdate: { replace: /currently in context/ },
  AvailableCommandsUpdate: { replace: /Commands the agent can execute/i },
  ConfigOptionUpdate: { replace: /full set/ },
  CurrentModeUpdate: { replace: /has changed/ },
  RequestPermissionResponse: { "request-answered": /user's decision/ },
  RequestPermissionOutcome: { "request-withdrawn": /was cancelled/ },
  Plan: { replace: /MUST replace/ },
  PlanItems: { replace: /MUST replace/ },
  PlanUpdate: { replace: /Replaces the whole plan/ },
  PlanRemoved: { "plan-removed": /MUST ignore a removal/ },
};

it("a case that cites the schema cites a place that makes its demand", () => {
  const unfounded = [...cases, ...t3code].filter(({ source, rule, version }) => {
    const place = /^ACP v\d schema, (.*)/.exec(source)?.[1];
    return place && !EVIDENCE[place]?.[rule]?.test(wordsOf(version!, place));
  });
  expect(unfounded.map(({ name, source, rule }) => `${name}: ${source}, ${rule}`)).toEqual([]);
});

it("v1's schema speaks of a null only for a name, so the other fields cite the protocol's docs", () => {
  const sourceOf = (field: string, among = cases) =>
    among.find(({ name }) => name.startsWith(`v1: a null ${field}`))?.source;
  expect(wordsOf(1, "ToolCallUpdate")).not.toContain("null");
  expect(sourceOf("name")).toBe("ACP v1 schema, ToolCallUpdate.name");
  expect(sourceOf("title")).toContain("protocol/v2/migration");
  expect(sourceOf("title", t3code)).toMatch(/^acp-fold/);
});

it("only what is acp-fold's own cites its manual, and then a page that is there", () => {
  expect(
    cases.filter(
      ({ source, strict, group }) => source.startsWith("acp-fold") !== (strict || group === "tasks"),
    ),
  ).toEqual([]);
  const pages = new Set([...cases, ...t3code].flatMap(({ source }) => /docs\/\S+\.md/.exec(source) ?? []));
  expect([...pages].filter((page) => !existsSync(new URL(`../../../../${page}`, import.meta.url)))).toEqual(
    [],
  );
});
