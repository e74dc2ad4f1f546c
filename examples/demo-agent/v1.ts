import * as acp from "@agentclientprotocol/sdk";
import { createAccount, SIGN_IN_FORM } from "./account.js";
import { OPTIONS, playTurn, type Wire } from "./turn.js";

/** The demo agent in ACP v1, where a turn lasts until the response to its prompt. */
export function demoAgentV1(pace: number, account = createAccount(false)): acp.AgentApp {
  const turns = new Map<string, AbortController>();
  let hasSubagents = false;
  return acp
    .agent()
    .onRequest("initialize", ({ params }) => {
      hasSubagents = Boolean(params.clientCapabilities?.subagents);
      return {
        protocolVersion: 1,
        agentInfo: { name: "demo", version: "1.0.0" },
        authMethods: [{ id: "form", name: "With a name" }],
      };
    })
    .onRequest("authenticate", async ({ client, requestId }) =>
      account.signIn(await client.request("elicitation/create", { ...SIGN_IN_FORM, requestId })),
    )
    .onRequest("session/new", () => {
      account.check();
      return { sessionId: crypto.randomUUID() };
    })
    .onNotification("session/cancel", ({ params }) => turns.get(params.sessionId)?.abort())
    .onRequest("session/prompt", async ({ params: { sessionId }, client }) => {
      const turn = new AbortController();
      turns.set(sessionId, turn);
      const wire = wireOf(client, sessionId, turn.signal, hasSubagents);
      return { stopReason: await playTurn(wire, sessionId, pace, turn.signal) };
    });
}

function wireOf(
  client: acp.AgentContext,
  rootId: string,
  cancelled: AbortSignal,
  hasSubagents: boolean,
): Wire {
  const send = (sessionId: string, update: acp.SessionUpdate): Promise<void> =>
    client.notify("session/update", { sessionId, update });
  return {
    hasSubagents,
    say: (sessionId, messageId, text) =>
      send(sessionId, { sessionUpdate: "agent_message_chunk", messageId, content: { type: "text", text } }),
    startCall: (sessionId, call) => send(sessionId, { sessionUpdate: "tool_call", ...call }),
    updateCall: (sessionId, fields) => send(sessionId, { sessionUpdate: "tool_call_update", ...fields }),
    reportChild: (sessionId, title, state) =>
      send(rootId, {
        sessionUpdate: "subagent_update",
        sessionId,
        title,
        state:
          state === "idle" ? { state, stopReason: cancelled.aborted ? "cancelled" : "end_turn" } : { state },
      }),
    async ask(toolCall) {
      const request: acp.RequestPermissionRequest = {
        sessionId: rootId,
        toolCall,
        options: [...OPTIONS],
      };
      const { outcome } = await client.request("session/request_permission", request);
      return outcome.outcome === "selected" && outcome.optionId === "allow";
    },
  };
}
