import * as z from "zod/mini";
import { defineExtension } from "../../../src/index.js";

/** A user's extension that uses all that one can, on the traffic of `ACME_METHODS` and on standard traffic. */
export const acme = defineExtension({
  name: "acme",
  initial: { credits: 0, notes: {} as Record<string, unknown>, calls: 0, heard: [] as string[] },
  on: {
    "acme/credits": {
      params: z.object({ left: z.number() }),
      handle: ({ params }, { draft }) => void (draft.credits = params.left),
    },
    "acme/note": ({ params }, { draft }) => void (draft.notes[String(params["text"])] = params["value"]),
    "acme/say": ({ params }, { update }) =>
      update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text: params["text"] } }),
    "acme/todos": ({ params }, { update }) =>
      update({ sessionUpdate: "plan", entries: [{ content: params["text"], status: "pending" }] }),
    "acme/ask": {
      handle: ({ params }, { request, sessionId }) =>
        request("elicitation/create", { sessionId, mode: "form", message: params["text"] }),
      response: ({ result }, { respond }) => respond({ action: result ? "accept" : "cancel" }),
    },
    "acme/forget": (_, { host, sessionId }) => host({ type: "session.evicted", sessionId: sessionId ?? "" }),
    "acme/crash": (_, { draft, update }) => {
      draft.credits = -1;
      update({ sessionUpdate: "session_info_update", title: "Crashed" });
      throw new Error("crashed");
    },
    usage_update: {
      when: (params) => params["used"] === 2,
      handle: (_, { preventDefault }) => preventDefault(),
    },
  },
  describeToolCall: ({ call }) =>
    call.name === "bash" ? { mcp: { server: "acme", tool: "bash" } } : undefined,
  onToolCall: ({ call }, { draft, task }) => {
    draft.calls++;
    if (call.name === "read") task({ toolCallId: call.id, source: "subagent" });
  },
  onUserMessage: ({ key }, { draft }) => void (draft.heard = [...draft.heard.slice(-1), key]),
});

export const ACME_METHODS = ["credits", "note", "say", "todos", "ask", "crash", "forget", "unheard"].map(
  (name) => `acme/${name}`,
);
