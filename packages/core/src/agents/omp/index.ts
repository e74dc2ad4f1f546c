import {
  defineExtension,
  dig,
  digList,
  digText,
  getSession,
  textOf,
  type CallFacts,
  type ExtensionContext,
  type OutputFacts,
  type TaskReport,
  type ToolCall,
} from "../../toolkit.js";
import { finalStatus } from "../shared/calls.js";
import { splitByServer } from "../shared/mcp-name.js";

const DEVICE = "xd://mcp__";
const INJECTED = /^<(system-(?:reminder|notice|notification|injection|interrupt))[ >][^]*<\/\1>\s*$/;

/** The model calls an MCP tool by writing to its device. Until the result, only a configured name can split that. */
function mcpOf({ rawInput, rawOutput, kind }: ToolCall, servers: readonly string[]): CallFacts["mcp"] {
  const said = dig(rawOutput, "details", "xdev", "inner") ?? dig(rawOutput, "details");
  const [server, tool] = [digText(said, "serverName"), digText(said, "mcpToolName")];
  if (server && tool) return { server, tool };
  const path = kind === "read" ? undefined : digText(rawInput, "path");
  return path?.startsWith(DEVICE) ? splitByServer(path.slice(DEVICE.length), "_", servers) : undefined;
}

/** A subagent hands in a value, and `output` is that as JSON. */
function resultOf(job: unknown): string | undefined {
  const handed = digList(job, "extractedToolData", "yield").at(-1);
  return digText(handed, "data") ?? (digText(job, "output") || digText(job, "error"));
}

function outcomeOf(job: unknown, isAsync: boolean): Pick<TaskReport, "status" | "result"> {
  const exitCode = dig(job, "exitCode");
  // Where the call waits, its results follow and have the last word.
  const progress = isAsync ? digText(job, "status") : undefined;
  const ended =
    exitCode === undefined ? progress : exitCode === 0 && !dig(job, "error") ? "completed" : "failed";
  const status = dig(job, "aborted") === true || ended === "aborted" ? "cancelled" : finalStatus(ended);
  return status ? { status, result: resultOf(job) ?? null } : {};
}

/** One `task` call starts any number of subagents, and each of its reports lists them. */
function readSubagents({ id: toolCallId, rawInput, rawOutput }: ToolCall, { task }: ExtensionContext): void {
  const details = dig(rawOutput, "details");
  const isAsync = dig(details, "async") !== undefined;
  const isAlone = digList(rawInput, "tasks").length <= 1;
  for (const job of [...digList(details, "results"), ...digList(details, "progress")]) {
    const id = digText(job, "id");
    if (id === undefined || digText(job, "agentSource") === undefined) continue;
    const named = isAlone ? { detached: isAsync } : { id, detached: true };
    task({ ...named, toolCallId, childId: id, source: "subagent", title: id, ...outcomeOf(job, isAsync) });
  }
}

/** The model can wait for background jobs with `hub`, which gives a subagent's result inside tags. */
function readJobs({ rawOutput }: ToolCall, { task }: ExtensionContext): void {
  for (const job of digList(rawOutput, "details", "jobs")) {
    const status = finalStatus(dig(job, "status"));
    const told = digText(job, "resultText") ?? digText(job, "errorText");
    const [start, end] = [told?.indexOf("<output>\n") ?? -1, told?.lastIndexOf("\n</output>") ?? -1];
    const result = start >= 0 && end > start ? told?.slice(start + "<output>\n".length, end) : told;
    if (status && dig(job, "type") === "task") task({ id: digText(job, "id"), status, result });
  }
}

/** Its `content` has the command line too, and the output in several forms. */
function describeOutput({ title, rawInput, rawOutput, reportedStatus }: ToolCall): OutputFacts | undefined {
  const details = dig(rawOutput, "details");
  if (details === undefined) return title === `$ ${digText(rawInput, "command")}` ? { text: "" } : undefined;
  const text = digList(rawOutput, "content")
    .flatMap((block) => digText(block, "text") ?? [])
    .join("\n");
  const end = dig(details, "wallTimeMs") === undefined ? -1 : text.lastIndexOf("\n\nWall time: ");
  if (end < 0) return text === "" ? undefined : { text };
  const code = dig(details, "exitCode") ?? (reportedStatus === "completed" ? 0 : null);
  return { text: text.slice(0, end), exitCode: typeof code === "number" ? code : null };
}

/** oh-my-pi. */
export const omp = defineExtension({
  name: "built-in:omp",
  agent: { names: ["oh-my-pi", "omp"] },

  words: {
    describeOutput,

    describeToolCall: {
      keys: ["details", "path"],
      handle({ call, before, mcpServers }) {
        const mcp = mcpOf(call, mcpServers);
        // A background job goes on reporting through the call that launched it.
        const isLaunched = before.status === "completed" && dig(call.rawOutput, "details", "async", "jobId");
        return isLaunched ? { status: "completed" } : mcp && { mcp };
      },
    },

    onToolCall: {
      keys: ["details"],
      when: ({ call, before }) => call.rawOutput !== before.rawOutput,
      handle({ call }, context) {
        readSubagents(call, context);
        readJobs(call, context);
      },
    },

    describeChunk: ({ role, content, update, state, sessionId }) =>
      role === "user" &&
      update["messageId"] &&
      getSession(state, sessionId)?.replaying &&
      INJECTED.test(textOf([content]))
        ? { hidden: true }
        : undefined,
  },
});
