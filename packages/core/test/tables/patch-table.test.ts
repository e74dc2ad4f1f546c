import { describe, expect, it } from "vitest";
import type { AcpEvent, Options } from "../../src/index.js";
import { call, output, patch, permission, run, update } from "../wire.js";

const V1: Options = { protocolVersion: 1 };
const V2: Options = { protocolVersion: 2 };
const T3: Options = { protocolVersion: 1, dialect: "t3code" };

/** Each field's name on the wire and in the state, two values, its default, and a value of the wrong type. */
const FIELDS = [
  ["name", "name", "old", "new", null, 7],
  ["title", "title", "old", "new", null, true],
  ["kind", "kind", "read", "edit", "other", {}],
  ["status", "reportedStatus", "in_progress", "paused", "pending", []],
  ["content", "content", [output("old")], [output("new")], [], "text"],
  ["locations", "locations", [{ path: "/old" }], [{ path: "/new" }], [], {}],
  ["rawInput", "rawInput", { old: 1 }, { new: 2 }, null, undefined],
  ["rawOutput", "rawOutput", { old: 1 }, "new", null, undefined],
  ["capabilities", "capabilities", { cancel: {} }, {}, null, "all"],
  ["_meta", "meta", { key: 1 }, { key: 2 }, null, [1]],
] as const;

const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);
const messagesOf = ({ diagnostics }: ReturnType<typeof run>) =>
  diagnostics.map(({ code, message }) => `${code}: ${message}`);

describe.each(FIELDS)("a call's %s", (wire, field, before, value, blank, wrong) => {
  /** What one report does to the field, which has a value already. */
  function report(options: Options, sent: unknown) {
    const result = run(options, call("t", { [wire]: before }), patch("t", { [wire]: sent }));
    const transitions = result.transitions.filter((transition) => transition.field === field);
    return { value: result.calls[0]![field], transitions, codes: result.codes };
  }
  const where = { seq: 1, entity: "toolCall", sessionId: "s", key: "t", field, before };
  const kept = (rule: string, sent: unknown, codes: string[] = []) => ({
    value: before,
    transitions: [{ ...where, op: "keep", rule, after: before, sent }],
    codes,
  });
  const cleared = {
    value: blank,
    transitions: [{ ...where, op: "clear", rule: "null-clears", after: blank }],
    codes: [],
  };

  it("stays, without a transition, when it is omitted or sent again", () => {
    for (const options of [V1, V2, T3]) {
      for (const sent of [undefined, structuredClone(before)]) {
        expect(report(options, sent)).toEqual({ value: before, transitions: [], codes: [] });
      }
    }
  });

  it("takes a new value", () => {
    for (const options of [V1, V2, T3]) {
      const rule = field === "meta" && options !== T3 ? "meta-patch" : "replace";
      expect(report(options, value)).toEqual({
        value,
        transitions: [{ ...where, op: "set", rule, after: value }],
        codes: [],
      });
    }
  });

  it("answers a null as the version and the dialect say", () => {
    expect(report(V1, null)).toEqual(kept("null-keeps", null));
    expect(report({}, null).value).toEqual(before);
    expect(report(V2, null)).toEqual(cleared);
    expect(report({ ...V2, dialect: "t3code" }, null)).toEqual(cleared);
    expect(report(T3, null)).toEqual(field === "name" ? kept("null-keeps", null) : cleared);
  });

  if (wrong !== undefined) {
    it("ignores a value of the wrong type", () => {
      expect(report(V2, wrong)).toEqual(kept("invalid-ignored", wrong, ["invalid-field"]));
    });
  }

  it("ignores a value that nests too deeply, and keeps that value out of the transition", () => {
    expect(report(V2, nested(257))).toEqual(kept("limit-exceeded", null, ["limit-exceeded"]));
  });
});

describe("a report that cannot be applied whole", () => {
  it.each<[AcpEvent, string]>([
    [
      patch("t", { title: 7 }),
      "invalid-field: tool_call_update.title was ignored, because 7 is not what ACP's schema allows there.",
    ],
    [
      patch("t", { content: [output("a"), 1, 2] }),
      "invalid-field: tool_call_update.content has malformed items. Skipped: 2 of 3 items, the first at index 1.",
    ],
    [
      patch("t", { rawInput: nested(257) }),
      "limit-exceeded: tool_call_update.rawInput was ignored, because it nests deeper than limits.depth (256).",
    ],
    [
      patch("t", { _meta: { terminal_output: 1 } }),
      "invalid-field: A call's _meta.terminal_output was ignored, because 1 is no object.",
    ],
    [
      update("tool_call_update"),
      "invalid-event: tool_call_update was not applied, because its toolCallId is missing.",
    ],
    [
      update("tool_call_update", { toolCallId: 7 }),
      "invalid-event: tool_call_update was not applied, because its toolCallId is malformed: it is 7.",
    ],
  ])("names the field and the cause: %#", (event, message) => {
    expect(messagesOf(run(V2, patch("t", { title: "Look" }), event))).toEqual([message]);
  });

  it("keeps the good items of a list, and gives the shared empty list when there are none", () => {
    const contentOf = (content: unknown) =>
      run(V2, patch("t", { title: "Look", content: [output("old")] }), patch("t", { content })).calls[0]!
        .content;
    expect(contentOf([1, output("a")])).toEqual([output("a")]);
    expect(contentOf([1])).toBe(contentOf(null));
    expect(contentOf([])).toBe(contentOf(null));
  });

  it("drops a chunk that nests too deeply, and keeps its call", () => {
    const content = { type: "chart", points: nested(257) };
    const { calls, codes } = run(
      V2,
      patch("t", { title: "Look" }),
      update("tool_call_content_chunk", { toolCallId: "t", content }),
    );
    expect([calls[0]!.content, codes]).toEqual([[], ["limit-exceeded"]]);
  });

  it("keeps a deep value of the wrong type out of every transition", () => {
    const { codes, transitions } = run(V1, permission(1, { toolCall: nested(257) }));
    expect(codes).toEqual(["invalid-field"]);
    expect(JSON.stringify(transitions)).not.toContain("[[[");
  });
});

describe("a null", () => {
  it("says once that the version was assumed, and which option settles it", () => {
    const titled = permission(1);
    expect(messagesOf(run({}, titled, patch("t", { title: null }), patch("t", { kind: null })))).toEqual([
      expect.stringMatching(/^version-assumed: .*a null kept its field.*protocolVersion/),
    ]);
  });

  it("is no complaint where a field is merely optional", () => {
    const chunk = update("agent_message_chunk", { content: { type: "text", text: "a" }, messageId: null });
    const prompt = {
      from: "client",
      message: { id: 1, method: "session/new", params: { cwd: "/", additionalDirectories: null } },
    } as const;
    expect(
      run({}, prompt, chunk, permission(1), patch("t", { _meta: { terminal_output: null } })).codes,
    ).toEqual([]);
  });

  it("clears in v1 where the kind's own schema says so, and keeps in v2 where an agent's form does", () => {
    const info = (title: string | null) => update("session_info_update", { title });
    expect(run(V1, info("Old"), info(null)).session.title).toBeNull();
    const terminal = (cwd: string | null) =>
      patch("t", { title: "Run", _meta: { terminal_info: { terminal_id: "x", cwd } } });
    expect(run(V2, terminal("/old"), terminal(null)).session.terminals[0]!.cwd).toBe("/old");
  });
});

describe("a call's first report", () => {
  it("creates it with every default, and its own fields follow", () => {
    const { transitions } = run(V2, patch("t", { title: "Look" }));
    const [created, ...changes] = transitions.filter(({ entity }) => entity === "toolCall");
    expect(created).toMatchObject({ op: "create", rule: "first-seen", key: "t" });
    expect(created).toHaveProperty("after", {
      ...Object.fromEntries(FIELDS.map(([, field, , , blank]) => [field, blank])),
      key: "t",
      earlierDiffs: [],
      cancelRequested: false,
      id: "t",
      status: "pending",
      mcp: null,
      parentId: null,
      terminalIds: [],
      startedAt: null,
      endedAt: null,
    });
    expect(changes).toMatchObject([{ field: "title", op: "set", after: "Look" }]);
  });

  it("may be a chunk, whose _meta is its own and which does not restart a finished call", () => {
    const chunk = (text: string) =>
      update("tool_call_content_chunk", { toolCallId: "t", content: output(text), _meta: { a: 1 } });
    const { calls, transitions } = run(V2, chunk("a"), patch("t", { status: "failed" }), chunk("b"));
    expect(calls).toMatchObject([{ content: [output("a"), output("b")], status: "failed", meta: null }]);
    expect(transitions).toEqual([
      {
        seq: 2,
        entity: "toolCall",
        sessionId: "s",
        key: "t",
        field: "content",
        op: "append",
        rule: "chunk-appends",
        added: [output("b")],
      },
    ]);
  });
});

it("a transition shows all of a long content, however it is stored", () => {
  const items = Array.from({ length: 200 }, (_, index) => output(String(index)));
  const chunks = items.map((content) => update("tool_call_content_chunk", { toolCallId: "t", content }));
  expect(run(V2, ...chunks, patch("t", { content: null })).transitions).toMatchObject([{ before: items }]);
  expect(run(V2, ...chunks, patch("t", { content: structuredClone(items) })).transitions).toEqual([]);
});
