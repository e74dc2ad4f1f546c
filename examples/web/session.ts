import { createStore } from "@acp-fold/core";
import type { AnyMessage } from "@agentclientprotocol/sdk";
import { openChatV2 } from "../client/chat.js";
import { demoAgentV2 } from "../demo-agent/v2.js";

// The demo agent runs in the page. For a remote one, pass the SDK's WebSocket or HTTP stream instead.
const toAgent = new TransformStream<AnyMessage, AnyMessage>();
const toClient = new TransformStream<AnyMessage, AnyMessage>();
demoAgentV2(60).connect({ readable: toAgent.readable, writable: toClient.writable });

export const store = createStore();
export const chat = await openChatV2({ readable: toClient.readable, writable: toAgent.writable }, store, "/");
