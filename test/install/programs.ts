import { expect } from "vitest";

const FOLD = `
const { events } = readRecording(readFileSync("run.jsonl", "utf8"));
assertToolCall(events, "toolu_read_1", { status: "completed" });
const store = createStore();
store.dispatchAll(events);
console.log(JSON.stringify(snapshot(store.getState())));
`;

const IMPORTS = `
import { readFileSync } from "node:fs";
import { createStore, snapshot } from "@acp-fold/core";
import { readRecording } from "@acp-fold/core/recording";
import { assertToolCall } from "@acp-fold/core/testing";`;

/** The same code with `require` for each `import { … } from "…"`. */
export const asCommonJs = (code: string) =>
  code.replace(/import (\{.*?\}) from (".*?")/g, "const $1 = require($2)");

/** One program in both module formats. It uses every entry of core, and prints the snapshot of run.jsonl. */
export const FOLD_PROGRAMS = { "fold.mjs": IMPORTS + FOLD, "fold.cjs": asCommonJs(IMPORTS) + FOLD };

/** Checks the snapshot of run.jsonl that a program printed, and gives it. */
export function expectFolded(output: string) {
  const state = JSON.parse(output);
  expect(state.sessions[0].toolCalls).toMatchObject([{ title: "Read notes.txt", status: "completed" }]);
  return state;
}
