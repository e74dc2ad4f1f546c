import { once } from "node:events";
import { get } from "node:http";
import * as acp from "@agentclientprotocol/sdk";
import { createWebSocketStream } from "@agentclientprotocol/sdk/experimental/ws-client";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { startBridge } from "./bridge.js";

let bridge, url;

beforeAll(async () => {
  bridge = await startBridge(["no-such-agent"], "/");
  url = new URL(bridge.url);
});
afterAll(() => bridge.close());

async function statusOf(address, headers) {
  const [response] = await once(get(address, { headers }), "response");
  response.resume();
  return response.statusCode;
}

async function canConnect(address, headers) {
  const socket = new WebSocket(address, { headers });
  const isOpen = await once(socket, "open").then(
    () => true,
    () => false,
  );
  socket.terminate();
  return isOpen;
}

test("it is on the loopback address, under a random path, and serves only its page", async () => {
  expect(bridge.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f-]{36}\/$/);
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(new URL("bridge.ts", url))).toBe(404);
  expect(await canConnect(new URL("acp", url), { origin: url.origin })).toBe(true);
});

test.each([
  ["another path", "/", {}],
  ["another origin", "./", { origin: "http://other.test" }],
  ["a sandboxed page", "./", { origin: "null" }],
  ["another host", "./", { host: "other.test" }],
])("it refuses the page and the socket to %s", async (_, path, more) => {
  const headers = { origin: url.origin, ...more };
  expect(await statusOf(new URL(path, url), headers)).toBe(403);
  expect(await canConnect(new URL(`${path}acp`, url), headers)).toBe(false);
});

test("an agent that cannot be started is the handshake's error", async () => {
  const stream = createWebSocketStream(new URL("acp", url).href, {
    WebSocket,
    headers: { origin: url.origin },
  });
  const { agent } = acp.client().connect(stream);
  await expect(agent.request("initialize", { protocolVersion: 1 })).rejects.toThrow(
    /Cannot start the agent.*no-such-agent ENOENT/,
  );
});
