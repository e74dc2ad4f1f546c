import type { ProtocolVersion } from "../../../model/events.js";
import type { Dialect } from "../../../model/options.js";
import { textContent } from "../../builders/calls.js";
import { casesOf, V1_DEFAULTS, type Case, type Draft } from "../case.js";
import { REPLAYED } from "./messages.js";
import { DEFAULTS, FIELDS, FULL_CALL } from "./patching.js";

const BOTH: readonly Draft[] = [
  {
    name: "a first report creates the call with all that it says",
    rule: "first-seen",
    see: { 1: "ToolCall", 2: "ToolCallUpdate" },
    fields: [],
    steps(s, expect) {
      s.toolCall("t", FULL_CALL);
      expect({ id: "t", ...FULL_CALL });
    },
  },
  {
    name: "what a first report leaves out has its default",
    rule: "first-seen",
    see: { 1: V1_DEFAULTS, 2: "ToolCallUpdate" },
    fields: FIELDS,
    steps(s, expect) {
      s.toolCall("t", { title: "Look" });
      expect({ id: "t", ...DEFAULTS, title: "Look" });
    },
  },
  {
    name: "an update reaches its own call and no other",
    rule: "replace",
    fields: [],
    steps(s, expect) {
      s.toolCall("a", { title: "First", status: "in_progress" }).toolCall("b", {
        title: "Second",
        status: "in_progress",
      });
      s.updateToolCall("a", { title: "Done", status: "completed", content: ["a"] });
      expect(
        { id: "a", title: "Done", status: "completed", content: [textContent("a")] },
        { id: "b", title: "Second", status: "in_progress", content: [] },
      );
    },
  },
  {
    name: "the status follows each report",
    rule: "status-reported",
    see: "ToolCallUpdate.status",
    fields: ["status"],
    steps(s, expect) {
      s.toolCall("t", { title: "Build", status: "pending" });
      for (const status of ["in_progress", "failed"] as const) {
        s.updateToolCall("t", { status });
        expect({ id: "t", status });
      }
    },
  },
  {
    name: "an update still applies after a final status",
    rule: "replace",
    fields: ["title", "content", "rawOutput"],
    steps(s, expect) {
      s.toolCall("t", { title: "Build", status: "completed" });
      s.updateToolCall("t", { title: "Built", content: ["late"], rawOutput: { code: 0 } });
      expect({
        id: "t",
        title: "Built",
        status: "completed",
        content: [textContent("late")],
        rawOutput: { code: 0 },
      });
    },
  },
  {
    name: "the rest of a turn leaves a call as it was reported",
    rule: "replace",
    fields: [],
    steps(s, expect) {
      s.prompt("Read it").think("Hm").toolCall("t", FULL_CALL).askPermission("t").answerPermission("allow");
      s.say("Reading").updateToolCall("t", { status: "completed" }).say("Done").endTurn();
      expect({ id: "t", ...FULL_CALL, status: "completed" });
    },
  },
  {
    name: "a cancel marks unfinished calls at once, and only a success lifts the mark",
    rule: "cancel-marks",
    fields: ["status"],
    strict: true,
    steps(s, expect) {
      s.prompt("Go");
      for (const id of ["a", "b"]) s.toolCall(id, { title: "Build", status: "in_progress" });
      s.cancel();
      expect(
        { id: "a", status: "cancelled", reportedStatus: "in_progress" },
        { id: "b", status: "cancelled" },
      );
      s.updateToolCall("a", { status: "failed" })
        .updateToolCall("b", { status: "completed" })
        .endTurn("cancelled");
      expect({ id: "a", status: "cancelled", reportedStatus: "failed" }, { id: "b", status: "completed" });
    },
  },
  {
    name: "a call that its turn leaves open is unresolved, until it is reported again",
    rule: "no-outcome",
    fields: ["status"],
    strict: true,
    steps(s, expect) {
      s.prompt("Go").toolCall("t", { title: "Watch", status: "in_progress" }).endTurn();
      expect({ id: "t", status: "unresolved", reportedStatus: "in_progress" });
      s.updateToolCall("t", { content: ["tick"] });
      expect({ id: "t", status: "in_progress" });
    },
  },
  {
    name: "a call that the user rejected has failed, whatever the agent reports",
    rule: "user-rejected",
    fields: ["status"],
    strict: true,
    steps(s, expect) {
      s.toolCall("t", { title: "Build" }).askPermission("t").answerPermission("reject");
      s.updateToolCall("t", { status: "completed" });
      expect({ id: "t", status: "failed", reportedStatus: "completed" });
    },
  },
  {
    name: "a lost connection leaves no call running",
    rule: "no-outcome",
    fields: ["status"],
    strict: true,
    steps(s, expect) {
      s.prompt("Go")
        .toolCall("t", { title: "Watch", status: "in_progress" })
        .host({ type: "connection.closed" });
      expect({ id: "t", status: "unresolved" });
    },
  },
  {
    ...REPLAYED,
    name: "a replay does not double a call",
    fields: [],
    steps(s, expect) {
      const history = (): unknown => s.toolCall("t", { title: "Look", status: "completed" });
      history();
      s.replay(history);
      expect({ id: "t", title: "Look" });
    },
  },
  {
    ...REPLAYED,
    name: "a replay does not double a call's content",
    fields: [],
    strict: true,
    steps(s, expect) {
      const history = (): unknown =>
        s
          .toolCall("t", { title: "Look" })
          .appendContent("t", "a")
          .updateToolCall("t", { status: "completed" });
      history();
      s.replay(history);
      expect({ id: "t", status: "completed", content: [textContent("a")] });
    },
  },
  {
    name: "a call's MCP server and tool outlive the title that named them",
    rule: "mcp-identity",
    fields: ["mcp"],
    strict: true,
    steps(s, expect) {
      s.toolCall("t", { title: "mcp__docs__find" }).updateToolCall("t", { title: "Searching" });
      expect({ id: "t", mcp: { server: "docs", tool: "find" } });
    },
  },
];

/** v2 says that a client applies the call in a permission request, and v1 does not. */
function permissions(version: ProtocolVersion): Draft[] {
  const common = { needs: "permissions", see: "ToolCallPermissionSubject", strict: version === 1 } as const;
  return [
    {
      ...common,
      name: "a permission request patches its call",
      rule: "replace",
      fields: ["kind", "rawInput"],
      steps(s, expect) {
        const changes = { kind: "execute", rawInput: { command: "make" } } as const;
        s.toolCall("t", { title: "Build", rawInput: { draft: true } }).askPermission("t", changes);
        expect({ id: "t", title: "Build", ...changes });
      },
    },
    {
      ...common,
      name: "a permission request creates a call that is new",
      rule: "first-seen",
      fields: [],
      steps(s, expect) {
        s.askPermission("t", { title: "Build", kind: "execute" });
        expect({ id: "t", title: "Build", kind: "execute" });
      },
    },
  ];
}

function onlyV1({ v1Orphans }: Dialect): Draft[] {
  const adopts = v1Orphans === "adopt";
  const drafts: Draft[] = [
    {
      name: `an update for an unknown call ${adopts ? "creates it" : "waits for its announcement"}`,
      rule: adopts ? "first-seen" : "orphan-waits",
      fields: [],
      steps(s, expect) {
        s.updateToolCall("t", { title: "Early", status: "completed" });
        if (!adopts) {
          expect();
          s.toolCall("t", { title: "Late" });
        }
        expect({ id: "t", title: "Early", status: "completed" });
      },
    },
    {
      name: "a second announcement patches an unfinished call",
      rule: "replace",
      fields: [],
      steps(s, expect) {
        s.toolCall("t", { title: "Run", kind: "execute" }).toolCall("t", { title: "List" });
        expect({ id: "t", title: "List", kind: "execute" });
      },
    },
    {
      name: "announcing a finished call's id starts a new call",
      rule: "reused-id",
      fields: [],
      steps(s, expect) {
        s.toolCall("t", { title: "First", status: "completed" }).toolCall("t", { title: "Second" });
        expect({ title: "First", status: "completed" }, { title: "Second", status: "pending" });
      },
    },
    {
      name: "an empty rawInput in a permission request hides no input",
      rule: "empty-input-keeps",
      fields: ["rawInput"],
      steps(s, expect) {
        s.toolCall("t", { title: "Build", rawInput: { command: "make" } }).askPermission("t", {
          rawInput: {},
        });
        expect({ id: "t", rawInput: { command: "make" } });
      },
    },
  ];
  return drafts.map((draft) => ({ ...draft, strict: true }));
}

const ONLY_V2: readonly Draft[] = [
  {
    name: "a first report needs no title",
    rule: "first-seen",
    see: "ToolCallUpdate.title",
    fields: [],
    steps(s, expect) {
      s.updateToolCall("t", { status: "in_progress" });
      expect({ id: "t", title: null, status: "in_progress" });
    },
  },
  {
    name: "content chunks append, also after an update has replaced them",
    rule: "chunk-appends",
    see: "ToolCallContentChunk",
    fields: ["content"],
    steps(s, expect) {
      s.toolCall("t", { title: "Build" }).appendContent("t", "a").appendContent("t", "a");
      expect({ id: "t", content: ["a", "a"].map(textContent) });
      s.updateToolCall("t", { content: ["b"] }).appendContent("t", "c");
      expect({ id: "t", content: ["b", "c"].map(textContent) });
    },
  },
  {
    name: "a call can be paused, resumed and cancelled",
    rule: "status-reported",
    see: "ToolCallStatus",
    fields: ["status"],
    steps(s, expect) {
      s.toolCall("t", { title: "Build", status: "in_progress" });
      for (const status of ["paused", "in_progress", "cancelled"]) {
        s.update({ sessionUpdate: "tool_call_update", toolCallId: "t", status });
        expect({ id: "t", status });
      }
    },
  },
  {
    name: "background work outlives its turn and a cancel",
    rule: "background-exempt",
    fields: ["status"],
    strict: true,
    steps(s, expect) {
      s.prompt("Go").toolCall("t", { title: "Watch", status: "in_progress" });
      s.endTurn("end_turn", [{ type: "tool_call", toolCallId: "t" }]).cancel();
      expect({ id: "t", status: "in_progress" });
    },
  },
];

export function toolCallCases(version: ProtocolVersion, dialect: Dialect): Case[] {
  return casesOf("tool-calls", version, [
    ...BOTH,
    ...permissions(version),
    ...(version === 1 ? onlyV1(dialect) : ONLY_V2),
  ]);
}
