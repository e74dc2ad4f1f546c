import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { mount } from "svelte";
import { createApp } from "vue";
import { mountControls } from "./controls.js";
import { mountTimeline } from "./dom/timeline.js";
import { Timeline as ReactTimeline } from "./react/Timeline.js";
import { chat, store } from "./session.js";
import SvelteTimeline from "./svelte/Timeline.svelte";
import VueTimeline from "./vue/Timeline.vue";

function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}.`);
  return element;
}

const props = { store, sessionId: chat.sessionId };
createRoot(byId("react")).render(createElement(ReactTimeline, props));
createApp(VueTimeline, props).mount(byId("vue"));
mount(SvelteTimeline, { target: byId("svelte"), props });
mountTimeline(byId("dom"), store, chat.sessionId);

mountControls(byId("controls"), store, chat);
void chat.prompt("Is greet safe to change?");
