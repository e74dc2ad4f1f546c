import { defineExtension, sessionUpdate, type AcpEvent } from "@acp-fold/core";
import * as z from "zod";

export const acme = defineExtension({
  name: "acme",
  initial: { credits: 0 },
  on: {
    "acme/credits": {
      params: z.object({ left: z.number() }),
      handle: ({ params }, { draft }) => void (draft.credits = params.left),
    },
    "acme/todos": ({ params }, { update }) => update({ sessionUpdate: "plan", entries: params.todos }),
  },
});

export const SESSION = "acme-session";

function notify(method: string, params: object): AcpEvent {
  return { from: "agent", message: { jsonrpc: "2.0", method, params: { sessionId: SESSION, ...params } } };
}

function say(messageId: string, text: string): AcpEvent {
  const update = { sessionUpdate: "agent_message_chunk", messageId, content: { type: "text", text } };
  return sessionUpdate({ sessionId: SESSION, update });
}

function todos(read: string, fix: string): AcpEvent {
  return notify("acme/todos", {
    todos: [
      { content: "Read the failing test", priority: "high", status: read },
      { content: "Fix the parser", priority: "medium", status: fix },
    ],
  });
}

/** An invented agent, which has its own methods for credits and todos, and one that the extension does not know. */
export const acmeTraffic: AcpEvent[] = [
  say("first", "I will make a list."),
  notify("acme/credits", { left: 100 }),
  todos("in_progress", "pending"),
  notify("acme/credits", { left: 82 }),
  notify("acme/mood", { mood: "hopeful" }),
  todos("completed", "completed"),
  say("last", "The test passes now."),
  notify("acme/credits", { left: 57 }),
];
