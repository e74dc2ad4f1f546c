import { getExtension } from "@acp-fold/core";
import { useAcpStory, type AcpParameters } from "@acp-fold/devtools";
import type { Meta, StoryObj } from "@storybook/react-vite";
import React, { type ReactElement } from "react";
import claude from "../fixtures/recordings/claude-agent-acp/v1/mixed.jsonl?raw";
import { Conversation } from "./components/Conversation.js";
import { acme, acmeTraffic, SESSION } from "./scenarios/acme.js";
import { firstTitleReducer } from "./scenarios/reducer.js";

export default { title: "Your code", component: Conversation } satisfies Meta;

function Credits(): ReactElement {
  const { credits } = getExtension(useAcpStory().state, acme, SESSION);
  return <span className="tag">{credits} credits</span>;
}

export const Extension: StoryObj = {
  name: "An extension",
  args: {
    about:
      "An extension folds an invented agent's credits and todos. Click credits in the panel for its blame.",
  },
  render: () => <Conversation badge={<Credits />} />,
  parameters: { acp: { events: acmeTraffic, extensions: [acme] } satisfies AcpParameters },
};

export const Reducer: StoryObj = {
  name: "A reducer beside ours",
  args: {
    about: "This reducer keeps a call's first title. The panel links to the event where it first goes wrong.",
  },
  parameters: { acp: { events: claude, reducer: firstTitleReducer } satisfies AcpParameters },
};
