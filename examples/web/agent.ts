import { fold, getConnection, type ProtocolVersion } from "@acp-fold/core";
import type { AnyMessage, Stream } from "@agentclientprotocol/sdk";
import { demoAgentV2 } from "../demo-agent/v2.js";

interface Agent {
  readonly stream: Stream;
  readonly version: ProtocolVersion | null;
}

/** The agent runs in the page. For a remote one, return the SDK's WebSocket or HTTP stream instead. */
export async function connectAgent(): Promise<Agent> {
  const recording = new URLSearchParams(location.search).get("play");
  return recording === null ? { stream: demoAgent(), version: 2 } : recordedAgent(recording);
}

function demoAgent(): Stream {
  const toAgent = new TransformStream<AnyMessage, AnyMessage>();
  const toClient = new TransformStream<AnyMessage, AnyMessage>();
  demoAgentV2(60).connect({ readable: toAgent.readable, writable: toClient.writable });
  return { readable: toClient.readable, writable: toAgent.writable };
}

/** With `?play=PATH`, a recording that this server has is the agent. */
async function recordedAgent(path: string): Promise<Agent> {
  const [{ readRecording }, { mockAgent }, response] = await Promise.all([
    import("@acp-fold/core/recording"),
    import("@acp-fold/core/testing"),
    fetch(path, { mode: "same-origin" }),
  ]);
  // For a path that it does not have, the development server sends the page itself.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error(`?play= names no file: this server has no "${path}". Put the recording in examples/web.`);
  const { events } = readRecording(await response.text());
  return { stream: mockAgent(events), version: getConnection(fold(events)).protocolVersion };
}
