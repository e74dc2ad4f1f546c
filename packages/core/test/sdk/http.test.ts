import { once } from "node:events";
import { createServer } from "node:http";
import { createStore, getConnection, getSession, listDiagnostics, listToolCalls } from "@acp-fold/core";
import { createHttpStream } from "@agentclientprotocol/sdk/experimental/http-client";
import { createNodeHttpHandler } from "@agentclientprotocol/sdk/experimental/node";
import { AcpServer } from "@agentclientprotocol/sdk/experimental/server";
import { filter, firstValueFrom } from "rxjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { openChatV1, openChatV2 } from "../../../../examples/client/chat.js";
import { demoAgentV1 } from "../../../../examples/demo-agent/v1.js";
import { demoAgentV2 } from "../../../../examples/demo-agent/v2.js";

describe.each([
  [1, openChatV1, demoAgentV1],
  [2, openChatV2, demoAgentV2],
])("the SDK's v%i client, tapped, with an agent behind HTTP", (version, openChat, demoAgent) => {
  /** Runs a turn up to the agent's request to run the tests. */
  async function untilAsked() {
    const agent = new AcpServer({ createAgent: () => demoAgent(0) });
    const server = createServer(createNodeHttpHandler(agent)).listen(0, "127.0.0.1");
    const stop = () => server.close().closeAllConnections();
    onTestFinished(() => agent.close().then(stop));
    await once(server, "listening");

    const store = createStore();
    const chat = await openChat(createHttpStream(`http://127.0.0.1:${server.address().port}/`), store, "/");
    const turn = chat.prompt("Check greet.");
    const [request] = await firstValueFrom(store.pendingRequests$.pipe(filter(({ length }) => length > 0)));
    const read = (selector) => selector(store.getState(), chat.sessionId);
    const statuses = () => read(listToolCalls).map(({ status }) => status);
    return { chat, turn, request, read, statuses, stop };
  }

  test("a whole turn with a permission is in the store", async () => {
    const { chat, turn, request, read, statuses } = await untilAsked();
    chat.select(request, "allow");
    await turn;
    expect(read(getConnection).protocolVersion).toBe(version);
    expect(statuses()).toEqual(["completed", "completed"]);
    expect(read(getSession)).toMatchObject({ activity: "idle", stopReason: "end_turn" });
    expect(read(listDiagnostics)).toEqual([]);
  });

  test("a server that goes away leaves the open call unresolved", async () => {
    const { chat, turn, statuses, stop } = await untilAsked();
    stop();
    await Promise.allSettled([turn, chat.closed]);
    expect(statuses()).toEqual(["completed", "unresolved"]);
  });
});
