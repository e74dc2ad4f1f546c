import { expect, test } from "vitest";
import { permission, v1 } from "../wire.js";

const dialog = (rawInput: object) =>
  v1(permission(0, { toolCall: { toolCallId: "pi-ui-1", title: "bash", rawInput } }));

test("a confirmation is a permission without a call", () => {
  const { session, codes } = dialog({ method: "confirm", message: "Build now?" });
  expect(session).toMatchObject({
    toolCalls: [],
    permissions: [{ title: "bash", description: "Build now?", toolCallId: null }],
  });
  expect(codes).toEqual([]);
});

test("a choice is a question", () => {
  expect(dialog({ method: "select" })).toMatchObject({ elicitations: [{ message: "bash" }], calls: [] });
});
