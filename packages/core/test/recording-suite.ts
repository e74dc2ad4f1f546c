import { describe, expect, test } from "vitest";
import {
  fold,
  initialState,
  isUnfinished,
  snapshot,
  textOf,
  type AcpEvent,
  type ContentBlock,
  type SessionSnapshot,
} from "../src/index.js";
import { closed, filesIn, readEvents } from "./wire.js";

const promptsIn = (events: AcpEvent[]) =>
  events
    .map(({ message }) => message as { method?: string; params: { prompt: ContentBlock[] } })
    .filter(({ method }) => method === "session/prompt")
    .map(({ params }) => textOf(params.prompt));

function expectedTask(name: string) {
  if (name.startsWith("opencode") && name.includes("mcp-prose-text")) return undefined;
  if (name.includes("mcp"))
    return { source: "delegated", status: "completed", result: "FINAL-B", delivery: "acknowledged" };
  // Neither form ever carries the child's answer.
  if (name.includes("background-flat")) return { source: "subagent", status: "unknown", result: null };
  if (name.startsWith("codex") && name.includes("flat"))
    return { source: "subagent", status: "completed", result: null };
  return {
    source: "subagent",
    status: "completed",
    result: expect.stringContaining("CHILD-RESULT: 3 lines."),
  };
}

/** What must hold for every recording of a real agent in a folder. */
export function testRecordings(folder: URL) {
  describe.each(filesIn(folder, ".jsonl"))("%s", (name) => {
    const own = readEvents(new URL(name, folder));
    const live = name.includes(".replay") ? readEvents(new URL(name.replace(".replay", ""), folder)) : [];
    const { sessions, tasks, diagnostics } = snapshot(fold([...live, ...own]));

    test("folds without an error or a warning", () => {
      expect(diagnostics.filter(({ severity }) => severity !== "info")).toEqual([]);
    });

    test("shows each prompt once", () => {
      const prompts = promptsIn([...live, ...own]);
      const shown = sessions[0]!.messages
        .filter(({ role }) => role === "user")
        .map(({ content }) => textOf(content));
      expect(prompts).not.toEqual([]);
      expect(shown.filter((text) => prompts.includes(text))).toEqual(prompts);
    });

    test("leaves no call spinning that the agent does not list as background work", () => {
      const spinning = sessions.flatMap(({ toolCalls, background }) =>
        toolCalls
          .filter(isUnfinished)
          .filter(
            (call) =>
              !background?.some(
                (work) => work.toolCallId === call.id || call.terminalIds.includes(work.terminalId!),
              ),
          ),
      );
      expect(spinning).toEqual([]);
    });

    if (live.length > 0) {
      test("changes nothing that was seen, though it may tell an outcome", () => {
        const before = snapshot(fold([...live, closed]));
        const after = snapshot(fold([...live, closed, ...own]));
        const seen = ({ timeline, messages, toolCalls, permissions, plans, turns }: SessionSnapshot) => ({
          rows: [timeline, messages, permissions, plans, turns],
          calls: toolCalls.filter(({ key }) => !open.has(key)),
        });
        const calls = before.sessions.flatMap(({ toolCalls }) => toolCalls);
        const open = new Set(calls.filter(({ status }) => status === "unresolved").map(({ key }) => key));
        expect(after.sessions.map(seen)).toEqual(before.sessions.map(seen));
      });

      test("with replay: replace, gives the same history after the live session as alone", () => {
        const history = (list: typeof sessions) =>
          list.map(({ messages, toolCalls, terminals }) => ({ messages, toolCalls, terminals }));
        const replaced = snapshot(fold([...live, ...own], initialState({ replay: "replace" })));
        expect(history(replaced.sessions)).toEqual(history(snapshot(fold(own)).sessions));
      });
    }

    if (/[\\/](subagent-|mcp)/.test(name)) {
      test("gives exactly its task", () => {
        const task = expectedTask(name);
        expect(tasks).toMatchObject(task ? [task] : []);
      });
    }
  });
}
