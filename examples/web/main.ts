import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { mount } from "svelte";
import { createApp } from "vue";
import { openChatV1, openChatV2 } from "../client/chat.js";
import { connectAgent } from "./agent.js";
import { mountActions, mountPickers, mountQuestions, mountStatus } from "./controls.js";
import { mountConversation } from "./dom/conversation.js";
import { Conversation as ReactConversation } from "./react/Conversation.js";
import { store } from "./store.js";
import SvelteConversation from "./svelte/Conversation.svelte";
import VueConversation from "./vue/Conversation.vue";

function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}.`);
  return element;
}

// Before the handshake, so that one which fails is shown.
mountStatus(byId("status"), store);
const { stream, version } = await connectAgent().catch((error: unknown) => {
  byId("status").textContent = error instanceof Error ? error.message : String(error);
  throw error;
});
const chat = await (version === 1 ? openChatV1 : openChatV2)(stream, store, "/");

const props = { store, sessionId: chat.sessionId };
createRoot(byId("react")).render(createElement(ReactConversation, props));
createApp(VueConversation, props).mount(byId("vue"));
mount(SvelteConversation, { target: byId("svelte"), props });
mountConversation(byId("dom"), store, chat.sessionId);

mountActions(byId("actions"), store, chat);
mountPickers(byId("pickers"), store, chat);
mountQuestions(byId("questions"), store, chat);
await chat.prompt("Is greet safe to change?");
