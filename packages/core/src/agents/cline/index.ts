import {
  defineExtension,
  dig,
  digList,
  digText,
  isList,
  type OutputFacts,
  type ToolCall,
} from "../../toolkit.js";

/** A title is the tool's name and the start of its input. */
const OWN_TOOL =
  /^(read_files|run_commands|apply_patch|editor|search_codebase|fetch_web_content|ask_question|spawn_agent): /;
const MCP_TOOL = /^(?!mcp__)([\w-]{1,64}?)__([\w-]{1,64}): \{/;

/** One result for each file or command. A replay has them as lines of JSON. */
function resultsOf({ rawOutput }: ToolCall): readonly unknown[] {
  if (typeof rawOutput !== "string") return isList(rawOutput) ? rawOutput : [rawOutput];
  try {
    return rawOutput.split("\n").flatMap((line): unknown => JSON.parse(line));
  } catch {
    return [];
  }
}

/** Cline reports `completed` for whatever has returned. */
function outcomeOf(call: ToolCall): "failed" | "cancelled" | undefined {
  const results = call.reportedStatus === "completed" ? resultsOf(call) : [];
  const finishReason = dig(results[0], "finishReason");
  if (
    finishReason === "aborted" ||
    results.some((one) => digText(one, "error")?.endsWith("Command was aborted"))
  )
    return "cancelled";
  const hasFailed = results.length > 0 && results.every((one) => dig(one, "success") === false);
  return hasFailed || finishReason === "error" ? "failed" : undefined;
}

function describeOutput(call: ToolCall): OutputFacts | undefined {
  if (!OWN_TOOL.test(call.title ?? "")) return undefined;
  const results = resultsOf(call).filter((one) => digText(one, "query") !== undefined);
  const texts = results.map((one) => digText(one, "result") || digText(one, "error"));
  const codes = results.flatMap(
    (one) => /^Command exited with code (\d+)$/.exec(digText(one, "error") ?? "")?.[1] ?? [],
  );
  const commands = digList(call.rawInput, "commands").filter((command) => typeof command === "string");
  return {
    text: results.length > 0 ? texts.join("\n") : digText(resultsOf(call)[0], "text"),
    command: commands.join("\n"),
    exitCode: codes.map(Number).at(-1),
  };
}

/** Cline. */
export const cline = defineExtension({
  name: "built-in:cline",
  agent: { names: ["cline"] },

  words: {
    describeOutput,

    describeToolCall({ call, update }) {
      if (call.meta !== null || !call.title?.includes(": ")) return undefined;
      const [, server, tool] = MCP_TOOL.exec(call.title) ?? [];
      const name = server && tool ? `${server}__${tool}` : OWN_TOOL.exec(call.title)?.[1];
      if (name === undefined || name !== (call.name ?? name)) return undefined;
      if (server && tool) return { name, mcp: { server, tool } };
      // A call is announced when it starts to run, and nothing marks what its subagent then does.
      const starts = name === "spawn_agent" && update["sessionUpdate"] === "tool_call";
      return { name, status: outcomeOf(call), encloses: starts ? "all" : undefined };
    },

    onToolCall: {
      when: ({ call }) =>
        call.name === "spawn_agent" && call.meta === null && OWN_TOOL.test(call.title ?? ""),
      handle: ({ call }, { task }) =>
        task({ toolCallId: call.id, source: "subagent", result: digText(resultsOf(call)[0], "text") }),
    },
  },
});
