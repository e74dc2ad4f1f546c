import { getToolCall } from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import * as addon from "@acp-fold/devtools/preview";
import { composeStory } from "@storybook/react";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { tour } from "./logs.js";

const Title = () => getToolCall(useAcpStory().state, "main", "read")?.title;
const story = (acp: unknown) =>
  createElement(composeStory({ parameters: { acp } }, { component: Title }, addon as object));

test("stories that are rendered together outside Storybook each have their own step", () => {
  const both = [6, 7].map((at) => createElement("p", { key: at }, story({ events: tour, at })));
  expect(renderToString(both)).toBe("<p>First title</p><p>Second title</p>");
});

test.for([
  [undefined, /useAcpStory found no ACP log/],
  [{ events: { default: [] } }, /must be a list of events or a recording's text/],
  [{ events: tour, extensions: [{ on: {} }] }, /extensions.0 did not come from defineExtension/],
] as const)("wrong parameters throw in the story, with their cause (%#)", ([acp, message]) => {
  expect(() => renderToString(story(acp))).toThrow(message);
});
