import { createStore } from "@acp-fold/core";
import { openChatV2 } from "../client/chat.js";
import { connectAgent } from "./agent.js";

export const store = createStore();
export const chat = await openChatV2(await connectAgent(), store, "/");
