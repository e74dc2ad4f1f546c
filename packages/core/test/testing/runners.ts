/** A user's test file, which takes `test` from the given line. Two tests hold, and the third must not. */
export const userTests = (importTest: string) => `${importTest}
import { assertToolCall, checkReducer, scenario } from "@acp-fold/core/testing";
import { initialState, listToolCalls, reduce } from "@acp-fold/core";

const read = scenario((s) => s.toolCall("t", { title: "Read", rawInput: { path: "/a" } }).updateToolCall("t", { title: null }));

test("v1 keeps the title", () => assertToolCall(read.events(1), "t", { title: "Read", rawInput: { path: "/a" } }));
test("the reducer conforms", () => {
  const { passed, failed } = checkReducer({ initial: initialState, reduce, toolCalls: (state) => listToolCalls(state, "s") });
  if (passed.length === 0 || failed.length > 0) throw new Error("It does not.");
});
test("v2 keeps the title", () => assertToolCall(read.events(2), "t", { title: "Read" }));
`;

export const HISTORY_LINE = 'title went from "Read" to null [null-clears]';
