import { expect, test } from "vitest";
import { fold, getOutput, listSessions, listToolCalls } from "../../src/index.js";
import { filesIn, readEvents } from "../wire.js";

/** Their wire has no code for a command that succeeded, and Gemini's none at all. */
const SILENT_ON_SUCCESS = /claude-agent-acp\/v1\/mixed\.|cline|gemini|kimi\/mixed\.|mastracode/;

/** Every agent was recorded running one command that prints text in two steps, and one that exits with 3. */
export function testOutputs(folder: URL) {
  // These replays have no output.
  const names = filesIn(folder, ".jsonl").filter(
    (name) => /\/mixed[.-]/.test(name) && !/(gemini|nanocoder)\/.*replay/.test(name),
  );
  test.each(names)("getOutput has the commands of %s", (name) => {
    const state = fold(readEvents(new URL(name, folder)));
    const { id } = listSessions(state)[0]!;
    const outputs = listToolCalls(state, id).map((call) => getOutput(state, id, call.id)!);
    const passed = outputs.find(({ command }) => /utf8\.sh|héllo/.test(command ?? ""));
    const failed = outputs.find(({ command }) => /fail\.sh|exit 3/.test(command ?? ""));

    expect(passed?.text.replace(/\s/g, "")).toMatch(/^héllo(wörld日本語|日本語done)🎉$/);
    expect(passed?.exitCode).toBe(SILENT_ON_SUCCESS.test(name.replace(".replay", "")) ? null : 0);
    expect(failed?.text).toMatch(/(oops|partial\s+boom|boom\s+partial)\s*$/);
    expect(failed?.exitCode).toBe(name.includes("gemini") ? null : 3);
    expect(outputs.some(({ text }) => /alpha[^]*beta[^]*gamma/.test(text)) || name.includes("gemini")).toBe(
      true,
    );
    expect(outputs.filter(({ text }) => text.startsWith("```"))).toEqual([]);
  });
}
