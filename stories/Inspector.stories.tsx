import { createStore, type Store } from "@acp-fold/core";
import { readRecording } from "@acp-fold/core/recording";
import { Inspector } from "@acp-fold/devtools";
import type { Meta, StoryObj } from "@storybook/react-vite";
import React, { useEffect, useState, type ReactElement } from "react";
import recording from "../fixtures/recordings/codex-acp/v2/mixed.jsonl?raw";

const EVENT_MS = 150;

export default {
  title: "Inspector",
  decorators: (Story) => (
    <div style={{ flex: 1, minHeight: 0 }}>
      <Story />
    </div>
  ),
} satisfies Meta;

/** A store that receives a recording's events one by one, as it would from an agent. */
function useBusyStore(): Store {
  const [store] = useState(() => createStore());
  useEffect(() => {
    const { events } = readRecording(recording);
    const timer = setInterval(() => store.dispatchAll(events.splice(0, 1)), EVENT_MS);
    return () => clearInterval(timer);
  }, [store]);
  return store;
}

function LiveInspector(): ReactElement {
  return <Inspector store={useBusyStore()} />;
}

export const LiveStore: StoryObj = {
  name: "A live store",
  args: { about: "Events arrive as from an agent. Pause, or select one, and the view holds still." },
  render: () => <LiveInspector />,
};
export const Recording: StoryObj = {
  name: "A recording",
  args: { about: "The same inspector without the addon, as any page can show it." },
  render: () => <Inspector events={recording} />,
};
export const Empty: StoryObj = {
  name: "Your own log",
  args: { about: "Drop or paste a log of any ACP agent or client." },
  render: () => <Inspector />,
};
