import { readFileSync } from "node:fs";
import { getToolCall } from "@acp-fold/core";
import { mountInspector, useAcpStory } from "@acp-fold/devtools";
import * as addon from "@acp-fold/devtools/preview";
import { composeStory } from "@storybook/react";
import { definePreview } from "@storybook/react-vite";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { tour } from "./logs.js";

const Title = () => getToolCall(useAcpStory().state, "main", "read")?.title;
const story = (acp: unknown) =>
  createElement(composeStory({ parameters: { acp } }, { component: Title }, addon as object));

test("without the addon's preview, the error says how each kind of project loads it", () => {
  // Another file of this worker may have loaded the addon.
  Object.assign(globalThis, { globalProjectAnnotations: undefined });
  Object.assign(globalThis.acpFoldStories, { isInstalled: false, staged: undefined });
  const Story = composeStory({ parameters: { acp: { events: tour } } }, { component: Title });
  expect(() => renderToString(createElement(Story))).toThrow(/main.*definePreview.*setProjectAnnotations/s);
});

test("a story from CSF factories gets its step", () => {
  const Story = definePreview({ addons: [addon] })
    .meta({ component: Title })
    .story({ parameters: { acp: { events: tour, at: 7 } } });
  expect(renderToString(createElement(Story.Component))).toBe("Second title");
});

test("stories that are rendered together outside Storybook each have their own step", () => {
  const both = [6, 7].map((at) => createElement("p", { key: at }, story({ events: tour, at })));
  expect(renderToString(both)).toBe("<p>First title</p><p>Second title</p>");
});

test("the first argument of mountInspector must be an element", () => {
  expect(() => mountInspector(null)).toThrow("mountInspector needs an element, but got null.");
});

test("the script for pages without a bundler reads the same in any charset", () => {
  expect(readFileSync("packages/devtools/dist/standalone.js", "latin1")).not.toMatch(/[^\0-\x7f]/);
});

test.for([
  [undefined, /useAcpStory found no ACP log/],
  [{ events: { default: [] } }, /must be a list of events or a recording's text/],
  [{ events: tour, extensions: [{ on: {} }] }, /extensions.0 did not come from defineExtension/],
] as const)("wrong parameters throw in the story, with their cause (%#)", ([acp, message]) => {
  expect(() => renderToString(story(acp))).toThrow(message);
});
