import * as acp from "@agentclientprotocol/sdk/experimental/v2";
import { createAccount, SIGN_IN_FORM } from "./account.js";
import { check } from "./scripts.js";
import { modeOption, OPTIONS, playTurn, type Wire } from "./turn.js";

const IDLE = {
  end_turn: { state: "idle", stopReason: "end_turn" },
  cancelled: { state: "idle", stopReason: "cancelled" },
} as const;

/** The demo agent in ACP v2, where a prompt is answered at once and `state_update` marks the turn. */
export function demoAgentV2(pace: number, account = createAccount(false), script = check): acp.AgentApp {
  const turns = new Map<string, AbortController>();
  const trusted = new Set<string>();
  const settingsOf = (sessionId: string): acp.SetSessionConfigOptionResponse => ({
    configOptions: [{ configId: "mode", ...modeOption(trusted.has(sessionId)) }],
  });
  return acp
    .agent()
    .onRequest("initialize", () => ({
      protocolVersion: 2,
      info: { name: "demo", version: "1.0.0" },
      capabilities: { session: {} },
      authMethods: [{ type: "agent", methodId: "form", name: "With a name" }],
    }))
    .onRequest("auth/login", async ({ client, requestId }) => {
      const form: acp.CreateElicitationRequest = { ...SIGN_IN_FORM, requestId: requestId ?? "" };
      account.signIn(await client.request("elicitation/create", form));
    })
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
    .onRequest("session/prompt", async ({ params: { sessionId, prompt }, client }) => {
      const turn = new AbortController();
      turns.set(sessionId, turn);
      const messageId = crypto.randomUUID();
      await send(client, sessionId, { sessionUpdate: "user_message", messageId, content: prompt });
      await send(client, sessionId, { sessionUpdate: "state_update", state: "running" });
      const wire = wireOf(client, sessionId, turn.signal);
      const ask: Wire["ask"] = async (call) => trusted.has(sessionId) || wire.ask(call);
      playTurn({ ...wire, ask }, sessionId, script, pace, turn.signal)
        .then((stopReason) => send(client, sessionId, { sessionUpdate: "state_update", ...IDLE[stopReason] }))
        .catch((error: unknown) => console.error(`The turn broke off: ${String(error)}`));
      return { messageId };
    });
}

function send(client: acp.AgentContext, sessionId: string, update: acp.SessionUpdate): Promise<void> {
  return client.notify("session/update", { sessionId, update });
}

function wireOf(client: acp.AgentContext, rootId: string, cancelled: AbortSignal): Wire {
  return {
    hasSubagents: true,
    say(sessionId, kind, messageId, text) {
      const chunk: acp.ContentChunk = { messageId, content: { type: "text", text } };
      return kind === "agent_message_chunk"
        ? send(client, sessionId, { sessionUpdate: "agent_message_chunk", ...chunk })
        : send(client, sessionId, { sessionUpdate: "agent_thought_chunk", ...chunk });
    },
    plan: (entries) =>
      send(client, rootId, {
        sessionUpdate: "plan_update",
        plan: { type: "items", planId: "plan", entries },
      }),
    completeEdit(toolCallId, { path, oldText, newText }) {
      const text = `diff --git ${path} ${path}\n--- ${path}\n+++ ${path}\n@@ -1 +1 @@\n-${oldText}\n+${newText}\n`;
      return send(client, rootId, {
        sessionUpdate: "tool_call_update",
        toolCallId,
        status: "completed",
        content: [
          { type: "diff", changes: [{ operation: "modify", path }], patch: { format: "git_patch", text } },
        ],
      });
    },
    elicit: (question) =>
      client.request(
        "elicitation/create",
        { ...question, sessionId: rootId },
        { cancellationSignal: cancelled },
      ),
    startCall: (sessionId, call) => send(client, sessionId, { sessionUpdate: "tool_call_update", ...call }),
    updateCall: (sessionId, fields) =>
      send(client, sessionId, { sessionUpdate: "tool_call_update", ...fields }),
    reportChild: (sessionId, title, state) =>
      send(client, rootId, {
        sessionUpdate: "subagent_update",
        sessionId,
        title,
        state: state === "idle" ? IDLE[cancelled.aborted ? "cancelled" : "end_turn"] : { state },
      }),
    async ask(toolCall) {
      await send(client, rootId, { sessionUpdate: "state_update", state: "requires_action" });
      const { outcome } = await client.request(
        "session/request_permission",
        {
          sessionId: rootId,
          title: toolCall.title,
          subject: { type: "tool_call", toolCall },
          options: [...OPTIONS],
        },
        // In v2 it is the agent that withdraws a request which a cancelled turn no longer needs.
        { cancellationSignal: cancelled },
      );
      await send(client, rootId, { sessionUpdate: "state_update", state: "running" });
      return outcome.outcome === "selected" && outcome.optionId === "allow";
    },
  };
}
