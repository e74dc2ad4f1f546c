import * as acp from "@agentclientprotocol/sdk";
import { createAccount, SIGN_IN_FORM } from "./account.js";
import { check } from "./scripts.js";
import { modeOption, OPTIONS, playTurn, type Wire } from "./turn.js";

/** The demo agent in ACP v1, where a turn lasts until the response to its prompt. */
export function demoAgentV1(pace: number, account = createAccount(false), script = check): acp.AgentApp {
  const turns = new Map<string, AbortController>();
  const trusted = new Set<string>();
  const settingsOf = (sessionId: string): acp.SetSessionConfigOptionResponse => ({
    configOptions: [{ id: "mode", ...modeOption(trusted.has(sessionId)) }],
  });
  let hasSubagents = false;
  return acp
    .agent()
    .onRequest("initialize", ({ params }) => {
      hasSubagents = Boolean(params.clientCapabilities?.subagents);
      return {
        protocolVersion: 1,
        agentInfo: { name: "demo", version: "1.0.0" },
        agentCapabilities: { sessionCapabilities: { resume: {} } },
        authMethods: [{ id: "form", name: "With a name" }],
      };
    })
    .onRequest("authenticate", async ({ client, requestId }) =>
      account.signIn(await client.request("elicitation/create", { ...SIGN_IN_FORM, requestId })),
    )
    .onRequest("session/new", () => {
      account.check();
      const sessionId = crypto.randomUUID();
      return { sessionId, ...settingsOf(sessionId) };
    })
    .onRequest("session/resume", ({ params: { sessionId } }) => {
      account.check();
      return settingsOf(sessionId);
    })
    .onRequest("session/set_config_option", ({ params: { sessionId, value } }) => {
      if (value === "auto") trusted.add(sessionId);
      else trusted.delete(sessionId);
      return settingsOf(sessionId);
    })
    .onNotification("session/cancel", ({ params }) => turns.get(params.sessionId)?.abort())
    .onRequest("session/prompt", async ({ params: { sessionId }, client }) => {
      const turn = new AbortController();
      turns.set(sessionId, turn);
      const wire = wireOf(client, sessionId, turn.signal, hasSubagents);
      const ask: Wire["ask"] = async (call) => trusted.has(sessionId) || wire.ask(call);
      return { stopReason: await playTurn({ ...wire, ask }, sessionId, script, pace, turn.signal) };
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
    say: (sessionId, sessionUpdate, messageId, text) =>
      send(sessionId, { sessionUpdate, messageId, content: { type: "text", text } }),
    plan: (entries) => send(rootId, { sessionUpdate: "plan", entries }),
    completeEdit: (toolCallId, edit) =>
      send(rootId, {
        sessionUpdate: "tool_call_update",
        toolCallId,
        status: "completed",
        content: [{ type: "diff", ...edit }],
      }),
    elicit: (question) =>
      client.request(
        "elicitation/create",
        { ...question, sessionId: rootId },
        { cancellationSignal: cancelled },
      ),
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
