import { once } from "node:events";
import { createServer } from "node:http";
import {
  createPermissionHandler,
  createStore,
  getConnection,
  getSession,
  listConversation,
  listDiagnostics,
  listMessages,
  listPendingRequests,
  listPermissions,
  listToolCalls,
  tap,
  textOf,
} from "@acp-fold/core";
import * as v1 from "@agentclientprotocol/sdk";
import { createNodeWebSocketUpgradeHandler } from "@agentclientprotocol/sdk/experimental/node";
import { AcpServer } from "@agentclientprotocol/sdk/experimental/server";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { createWebSocketStream } from "@agentclientprotocol/sdk/experimental/ws-client";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";

const sessionId = "remote";
const info = { name: "remote", version: "1" };
const options = [{ optionId: "allow", name: "Allow", kind: "allow_once" }];
const chunk = (role, messageId, text) => ({
  sessionUpdate: `${role}_message_chunk`,
  messageId,
  content: { type: "text", text },
});

/** An agent whose session outlives its connections. When its question is lost, it finishes the turn by itself. */
function remoteAgent(version) {
  const history = [];
  const notify = (client, update) => client.notify("session/update", { sessionId, update }).catch(() => {});
  const tell = (client, update) => (history.push(update), notify(client, update));
  const state = (client, fields) =>
    version === 2 && notify(client, { sessionUpdate: "state_update", ...fields });

  async function turn(client, id, text) {
    if (version === 1) history.push(chunk("user", id, text));
    else await tell(client, chunk("user", id, text));
    await state(client, { state: "running" });
    if (text === "Build") {
      const toolCall = { toolCallId: "make", title: "make", status: "in_progress" };
      await tell(client, { sessionUpdate: version === 1 ? "tool_call" : "tool_call_update", ...toolCall });
      await tell(client, chunk("agent", "reply", "It is buil"));
      const about =
        version === 1 ? { toolCall } : { title: "make", subject: { type: "tool_call", toolCall } };
      await client.request("session/request_permission", { sessionId, options, ...about }).catch(() => {});
      await tell(client, chunk("agent", "reply", "t."));
      await tell(client, { sessionUpdate: "tool_call_update", toolCallId: "make", status: "completed" });
    } else await tell(client, chunk("agent", "second reply", "Welcome."));
    await state(client, { state: "idle", stopReason: "end_turn" });
  }

  async function replay({ client }) {
    for (const update of history) await notify(client, update);
    if (version === 2) await notify(client, { sessionUpdate: "replay_complete" });
    await state(client, { state: "idle" });
    return {};
  }

  const createAgent = () =>
    (version === 1 ? v1 : v2)
      .agent()
      .onRequest("initialize", () => ({
        protocolVersion: version,
        info,
        capabilities: { session: {} },
        agentCapabilities: { loadSession: true },
      }))
      .onRequest("session/new", () => ({ sessionId }))
      .onRequest(version === 1 ? "session/load" : "session/resume", replay)
      .onRequest("session/prompt", ({ params, client }) => {
        const messageId = `prompt ${history.length}`;
        const working = turn(client, messageId, params.prompt[0].text);
        return version === 1 ? working.then(() => ({ stopReason: "end_turn" })) : { messageId };
      });
  return { history, createAgent };
}

async function serve(createAgent) {
  const agent = new AcpServer({ createAgent });
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer().on("upgrade", createNodeWebSocketUpgradeHandler(agent, sockets));
  await once(server.listen(0, "127.0.0.1"), "listening");
  /** Without a closing handshake, as when a laptop's lid is shut. */
  const drop = () => sockets.clients.forEach((socket) => socket.terminate());
  onTestFinished(() => agent.close().then(() => (drop(), void server.close())));
  return { url: `ws://127.0.0.1:${server.address().port}/`, drop };
}

test.each([1, 2])("a v%i session outlives a socket that drops in mid-turn", async (version) => {
  const { history, createAgent } = remoteAgent(version);
  const { url, drop } = await serve(createAgent);
  const store = createStore();
  const permissions = createPermissionHandler(store);
  const read = (selector) => selector(store.getState(), sessionId);
  const until = (check) => vi.waitFor(check, 20_000);
  const keys = () => read(listConversation).flatMap(({ key, rows }) => [key, ...rows.map((row) => row.key)]);
  const said = () => read(listMessages).map(({ content }) => textOf(content));
  const place = { cwd: "/", mcpServers: [] };

  async function connect() {
    const client = permissions.register((version === 1 ? v1 : v2).client());
    const { agent, closed } = client.connect(tap(createWebSocketStream(url, { WebSocket }), store));
    await agent.request("initialize", { protocolVersion: version, info });
    const prompt = (text) => agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
    return { agent, closed, prompt };
  }

  const first = await connect();
  await first.agent.request("session/new", place);
  const turn = Promise.allSettled([first.prompt("Build")]);
  await until(() => expect(read(listPendingRequests)).toHaveLength(1));
  const seen = keys();

  drop();
  await Promise.allSettled([turn, first.closed]);
  expect(read(getConnection).status).toBe("closed");
  expect(read(listPendingRequests)).toEqual([]);
  expect(read(listToolCalls)).toMatchObject([{ status: "unresolved" }]);
  expect(said()).toEqual(["Build", "It is buil"]);

  await until(() => expect(history.at(-1).status).toBe("completed"));
  const second = await connect();
  if (version === 1) await second.agent.request("session/load", { sessionId, ...place });
  else await second.agent.request("session/resume", { sessionId, ...place, replayFrom: { type: "start" } });
  expect(said()).toEqual(["Build", "It is built."]);
  expect(read(listToolCalls)).toMatchObject([{ status: "completed" }]);
  expect(read(listPermissions)).toMatchObject([{ status: "cancelled" }]);
  expect(keys()).toEqual(seen);

  await second.prompt("Thanks");
  await until(() => expect(read(getSession)).toMatchObject({ activity: "idle", stopReason: "end_turn" }));
  await until(() => expect(said()).toEqual(["Build", "It is built.", "Thanks", "Welcome."]));
  expect(read(listDiagnostics)).toEqual([]);
});
