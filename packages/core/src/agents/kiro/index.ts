import { defineExtension, dig, digList, digText, isObject, type ExtensionContext } from "../../toolkit.js";
import { spend, sumOf, type Spending } from "../shared/spending.js";
import {
  announceEarly,
  interject,
  notify,
  privateUpdates,
  type Reader,
  type Interjections,
} from "../shared/updates.js";
import { reportCompaction } from "./compactions.js";
import { kiroCrews } from "./crews.js";
import { kiroKas } from "./kas.js";
import { kiroWorkflows } from "./workflows.js";
import { describeOutput } from "./output.js";

type Data = Spending & Interjections;

function reportModel({ update }: ExtensionContext<Data>, currentModelId: string | undefined): void {
  if (currentModelId) update({ sessionUpdate: "current_model_update", currentModelId });
}

const warn: Reader<Data> = ({ message }, context) => notify(context, "warning", message);

/** Kiro. This is its first engine, and it includes that one's subagents and the second engine. */
export const kiro = defineExtension<Data>({
  name: "built-in:kiro",
  agent: { names: ["kiro"], marks: ["kiro", "_kiro/", "_kiro.dev/"] },
  includes: [kiroCrews, kiroKas, kiroWorkflows],

  on: {
    "_kiro.dev/session/update": privateUpdates<Data>({
      tool_call_chunk: ({ toolCallId, title, kind }, context) =>
        announceEarly(context, toolCallId, title, kind),
      steering_consumed: ({ content }, context) => interject(context, content),
      // Text that was only queued may never reach the model.
      steering_queued: null,
      steering_cleared: null,
      retry_warning: warn,
      stream_stall_notice: warn,
    }),
    "_session/steer": {},
    "_session/steer/clear": {},
    "_kiro.dev/metadata"({ params }, { draft, update }) {
      const { contextUsagePercentage: percent } = params;
      const metered = digList(params, "meteringUsage");
      const currency = digText(metered[0], "unit");
      const cost = currency && { amount: spend(draft, sumOf(metered, "value")), currency };
      if (cost || percent !== undefined) update({ sessionUpdate: "usage_update", percent, cost });
    },
    "_kiro.dev/compaction/status": ({ params: { status, summary, error } }, context) =>
      reportCompaction(context, dig(status, "type") ?? status, summary, dig(status, "error") ?? error),
    // Its modes are its agents.
    "_kiro.dev/agent/switched"({ params }, context) {
      context.update({ sessionUpdate: "current_mode_update", currentModeId: params["agentName"] });
      reportModel(context, digText(params, "model"));
    },
    "_kiro.dev/commands/available": ({ params }, { update }) =>
      update({
        sessionUpdate: "available_commands_update",
        // ACP's names have no slash.
        availableCommands: digList(params, "commands").map((command) => {
          const hint = digText(command, "meta", "hint");
          const name = digText(command, "name")?.replace(/^\//, "");
          return {
            name,
            description: dig(command, "description"),
            input: hint ? { hint } : undefined,
            _meta: dig(command, "meta"),
          };
        }),
      }),
    // Only the response to `/model` says that the model has changed.
    "_kiro.dev/commands/execute": {
      response: ({ params, result }, context) =>
        dig(params, "command", "command") === "model" &&
        result?.["success"] &&
        reportModel(context, digText(result, "data", "model", "id")),
    },
    "_kiro.dev/error/rate_limit": ({ params }, context) => notify(context, "error", params["message"]),
    "_kiro.dev/mcp/server_init_failure": ({ params }, context) =>
      notify(context, "error", `The MCP server ${digText(params, "serverName") ?? ""} did not start`, {
        description: params["error"],
      }),
    "_kiro.dev/session/inbox_notification": ({ params: { messageCount: count } }, context) =>
      typeof count === "number" &&
      notify(context, "info", `Messages in the agent's inbox: ${count}`, { noticeId: "inbox" }),
    // What the user sends to a subagent.
    "_message/send": {
      response: ({ params, result }, context) => result?.["ok"] && interject(context, params["content"]),
    },
  },

  describeToolCall: {
    keys: ["kiro"],
    handle({ call: { meta } }) {
      const said = meta?.["kiro"];
      if (!isObject(said)) return undefined;
      const { toolName: name, mcpServerName: server } = said;
      if (typeof name !== "string") return undefined;
      return {
        name,
        mcp: typeof server === "string" ? { server, tool: name, sources: ["meta", "kiro"] } : undefined,
      };
    },
  },

  words: {
    describeOutput,
  },
});
