import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { RequestError, type Stream } from "@agentclientprotocol/sdk";
import { createNodeWebSocketUpgradeHandler } from "@agentclientprotocol/sdk/experimental/node";
import { AcpServer } from "@agentclientprotocol/sdk/experimental/server";
import { WebSocketServer } from "ws";
import { spawnAgent, type Command } from "../client/spawn.js";
import { buildPage } from "./build.js";

export interface Bridge {
  readonly url: string;
  readonly close: () => Promise<void>;
}

const HEADERS = {
  // An image in the agent's Markdown must not carry anything to another server.
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** Each connection has a process of its own, and each ends with the other. */
async function relay(command: Command, page: Stream): Promise<void> {
  const agent = await spawnAgent(command).catch((error: unknown) =>
    refuse(page, `Cannot start the agent: ${String(error)}`),
  );
  if (!agent) return;
  const { child, stream } = agent;
  const pipes = [page.readable.pipeTo(stream.writable), stream.readable.pipeTo(page.writable)];
  await Promise.race(pipes.map((pipe) => pipe.catch(() => {})));
  child.kill();
}

/** Answers the handshake with the reason, so that the page can show it. */
async function refuse(page: Stream, reason: string): Promise<void> {
  const { value } = await page.readable.getReader().read();
  if (!value || !("id" in value)) return;
  const { id } = value;
  await page.writable
    .getWriter()
    .write({ jsonrpc: "2.0", id, error: new RequestError(-32603, reason).toErrorResponse() });
}

/** Serves the page, and joins its WebSocket to the agent. Whoever reaches that can run commands as this user. */
export async function startBridge(command: Command, cwd: string): Promise<Bridge> {
  const files = await buildPage(cwd);
  const base = `/${crypto.randomUUID()}/`;
  const acp = new AcpServer({ agent: { connect: (page) => void relay(command, page).catch(console.error) } });
  const upgrade = createNodeWebSocketUpgradeHandler(acp, new WebSocketServer({ noServer: true }));

  /** The path below the secret one. Another `Host` is a rebound name, and another `Origin` is another site's page. */
  function pathOf({ url, headers, socket }: IncomingMessage): string | undefined {
    const host = `127.0.0.1:${socket.localPort}`;
    const isOwn =
      headers.host === host && (headers.origin === undefined || headers.origin === `http://${host}`);
    return isOwn && url?.startsWith(base) ? url.slice(base.length) : undefined;
  }

  const server = createServer((request, response) => {
    const path = pathOf(request);
    const file = path === undefined ? undefined : files.get(path);
    if (file)
      response.writeHead(200, { ...HEADERS, "content-type": `${file.type}; charset=utf-8` }).end(file.text);
    else
      response.writeHead(path === undefined ? 403 : 404).end("Open the address that the command printed.\n");
  });
  server.on("upgrade", (request, socket, head) => {
    if (pathOf(request) === "acp" && request.headers.origin !== undefined) upgrade(request, socket, head);
    else socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : address}${base}`,
    async close() {
      server.close().closeAllConnections();
      await acp.close();
    },
  };
}
