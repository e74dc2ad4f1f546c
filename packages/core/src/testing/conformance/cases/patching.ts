import type { ProtocolVersion } from "../../../model/events.js";
import type { Dialect } from "../../../model/options.js";
import type { JsonObject } from "../../../model/values.js";
import { textContent, type CallUpdate } from "../../builders/calls.js";
import { casesOf, DIALECT, V1_NULLS, type Case, type Draft, type Steps } from "../case.js";

/** A call with every field set, none of them to its default. */
export const FULL_CALL = {
  name: "read_file",
  title: "Read old.txt",
  kind: "read",
  status: "in_progress",
  content: [textContent("old text")],
  locations: [{ path: "/workspace/old.txt", line: 1 }],
  rawInput: { path: "/workspace/old.txt", obsolete: true },
  rawOutput: { lines: 1, partial: true },
} as const;

const REPLACEMENTS = {
  name: "edit_file",
  title: "Edit new.txt",
  kind: "edit",
  status: "completed",
  content: [textContent("new text")],
  locations: [{ path: "/workspace/new.txt" }],
  rawInput: { path: "/workspace/new.txt" },
  rawOutput: { lines: 2 },
} as const;

export const DEFAULTS = {
  name: null,
  title: null,
  kind: "other",
  status: "pending",
  content: [],
  locations: [],
  rawInput: null,
  rawOutput: null,
} as const;

export const FIELDS = [
  "name",
  "title",
  "kind",
  "status",
  "content",
  "locations",
  "rawInput",
  "rawOutput",
] as const;
type Field = (typeof FIELDS)[number];

const ALL_NULL: CallUpdate = Object.fromEntries(FIELDS.map((field) => [field, null]));

/** One update of the full call, after which only `changed` differs. */
function patch(update: CallUpdate, changed: JsonObject = { ...update }): Steps {
  return (s, expect) => {
    s.toolCall("t", FULL_CALL).updateToolCall("t", update);
    expect({ id: "t", ...FULL_CALL, ...changed });
  };
}

function replacing(): Draft[] {
  const drafts: Omit<Draft, "rule">[] = [
    { name: "omitted fields stay", fields: FIELDS, steps: patch({}) },
    ...FIELDS.map((field) => ({
      name: `a new ${field} replaces the old one whole`,
      fields: [field],
      see: { 1: `ToolCallUpdate.${field}`, 2: "ToolCallUpdate" },
      steps: patch({ [field]: REPLACEMENTS[field] }),
    })),
    {
      name: "an empty list empties content and locations",
      fields: ["content", "locations"],
      steps: patch({ content: [], locations: [] }),
    },
    {
      name: "an empty object replaces rawInput and rawOutput",
      fields: ["rawInput", "rawOutput"],
      steps: patch({ rawInput: {}, rawOutput: {} }),
    },
    {
      name: "an empty title, zero and false are values",
      fields: ["title", "rawInput", "rawOutput"],
      steps: patch({ title: "", rawInput: 0, rawOutput: false }),
    },
    {
      name: "rawInput and rawOutput may be text or a list",
      fields: ["rawInput", "rawOutput"],
      steps: patch({ rawInput: ["ls", "-l"], rawOutput: "total 0" }),
    },
    {
      name: "an object inside rawInput is not merged either",
      fields: ["rawInput"],
      steps(s, expect) {
        s.toolCall("t", { title: "Search", rawInput: { flags: { hidden: true, depth: 1 } } });
        s.updateToolCall("t", { rawInput: { flags: { depth: 2 } } });
        expect({ id: "t", rawInput: { flags: { depth: 2 } } });
      },
    },
  ];
  return drafts.map((draft) => ({ ...draft, rule: "replace" }));
}

function nulling(version: ProtocolVersion, dialect: Dialect): Draft[] {
  const nullClears = version === 2 || dialect.v1Nulls === "clear";
  const clears = (field: Field): boolean => nullClears && (version === 2 || field !== "name");
  const cleared = (fields: readonly Field[]): JsonObject =>
    Object.fromEntries(fields.filter(clears).map((field) => [field, DEFAULTS[field]]));
  const rule = nullClears ? "null-clears" : "null-keeps";
  const see = { 1: nullClears ? DIALECT : V1_NULLS, 2: "ToolCallUpdate" };
  return [
    ...FIELDS.map((field): Draft => ({
      name: `a null ${field} ${clears(field) ? "clears that field alone" : "changes nothing"}`,
      rule: clears(field) ? "null-clears" : "null-keeps",
      fields: [field],
      see: field === "name" ? "ToolCallUpdate.name" : see,
      steps: patch({ [field]: null }, cleared([field])),
    })),
    {
      name: "every field is null at once",
      rule,
      see,
      fields: FIELDS,
      steps: patch(ALL_NULL, cleared(FIELDS)),
    },
    {
      name: "a value applies beside a null",
      rule,
      see,
      fields: ["title", "status"],
      steps: patch({ title: null, status: "completed" }, { ...cleared(["title"]), status: "completed" }),
    },
  ];
}

/** v1 does not say whether a client stores `_meta`. */
function patchingMeta(version: ProtocolVersion, dialect: Dialect): Draft[] {
  const stored = { kept: 1, nested: { a: 1 }, dropped: 1 };
  const draft = (name: string, rule: Draft["rule"], update: CallUpdate, meta: JsonObject | null): Draft => ({
    name,
    rule,
    fields: ["meta"],
    see: "ToolCallUpdate._meta",
    strict: version === 1,
    steps(s, expect) {
      s.toolCall("t", { title: "Look", _meta: stored }).updateToolCall("t", update);
      expect({ id: "t", title: "Look", meta });
    },
  });
  const sent = { nested: { b: 2 }, added: 2 };
  return [
    draft("an omitted _meta stays", "replace", {}, stored),
    version === 2 || dialect.v1Nulls === "clear"
      ? draft("a null _meta clears it", "null-clears", { _meta: null }, null)
      : draft("a null _meta changes nothing", "null-keeps", { _meta: null }, stored),
    ...(dialect.meta === "replace"
      ? [{ ...draft("the last _meta wins whole", "replace", { _meta: sent }, sent), see: DIALECT }]
      : [
          draft("_meta is patched by top-level key", "meta-patch", { _meta: sent }, { ...stored, ...sent }),
          draft(
            "a null key of _meta is removed",
            "meta-patch",
            { _meta: { dropped: null } },
            { kept: 1, nested: { a: 1 } },
          ),
        ]),
  ];
}

/** Most clients leave validation to their SDK, so their reducers never see such reports. */
function offSchema(): Draft[] {
  const draft = (name: string, rule: Draft["rule"], sent: JsonObject, changed = sent): Draft => ({
    name,
    rule,
    fields: FIELDS.filter((field) => field in sent),
    strict: true,
    steps(s, expect) {
      s.toolCall("t", FULL_CALL).update({ sessionUpdate: "tool_call_update", toolCallId: "t", ...sent });
      expect({ id: "t", ...FULL_CALL, ...changed });
    },
  });
  return [
    draft(
      "a malformed field is ignored, and the others apply",
      "invalid-ignored",
      { title: 7, status: "completed" },
      { status: "completed" },
    ),
    draft("an unknown kind, status or content is kept as sent", "replace", {
      kind: "launch",
      status: "_warming",
      content: [{ type: "chart" }],
    }),
  ];
}

export function patchingCases(version: ProtocolVersion, dialect: Dialect): Case[] {
  const drafts = [replacing(), nulling(version, dialect), patchingMeta(version, dialect), offSchema()];
  return casesOf("patching", version, drafts.flat());
}
