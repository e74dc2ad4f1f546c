import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { versioningOf } from "../src/flows/connection/versions.js";
import { call, run, update } from "./wire.js";

const require = createRequire(import.meta.url);
const definitions = (version: 1 | 2) =>
  require(`@agentclientprotocol/sdk/schema/v${version}/schema.json`).$defs;

function kindsOf(version: 1 | 2): string[] {
  const { oneOf, anyOf } = definitions(version).SessionUpdate;
  const variants: { properties: { sessionUpdate: { const?: string } } }[] = oneOf ?? anyOf;
  return variants.flatMap(({ properties }) => properties.sessionUpdate.const ?? []);
}

describe.each([1, 2] as const)("the SDK's stable v%i schema", (protocolVersion) => {
  const isUnknown = (kind: string) => run({ protocolVersion }, update(kind)).codes.includes("unknown-update");
  // Every field that the reducer reads answers a null with a transition, whether it keeps or clears.
  const filled = call("t", {
    name: "n",
    kind: "read",
    status: "failed",
    content: [{ type: "x" }],
    locations: [{ path: "/" }],
    rawInput: 1,
    rawOutput: 1,
    capabilities: {},
    _meta: { a: 1 },
  });
  const isUnread = (field: string) =>
    run({ protocolVersion }, filled, update("tool_call_update", { toolCallId: "t", [field]: null }))
      .transitions.length === 0;

  test("has no update kind that the reducer does not know", () => {
    expect(kindsOf(protocolVersion).length).toBeGreaterThan(15);
    expect([...kindsOf(protocolVersion), "invented"].filter(isUnknown)).toEqual(["invented"]);
  });

  test("has no tool-call field that the reducer does not read", () => {
    const { ToolCall, ToolCallUpdate } = definitions(protocolVersion);
    const fields = Object.keys({ ...ToolCall?.properties, ...ToolCallUpdate.properties });
    expect([...fields, "invented"].filter((field) => field !== "toolCallId" && isUnread(field))).toEqual([
      "invented",
    ]);
  });

  test("agrees on which kinds reveal the version", () => {
    const other = kindsOf(protocolVersion === 1 ? 2 : 1);
    const kinds = kindsOf(protocolVersion);
    expect(kinds.map((kind) => versioningOf(kind).onlyIn)).toEqual(
      kinds.map((kind) => (other.includes(kind) ? undefined : protocolVersion)),
    );
  });
});
