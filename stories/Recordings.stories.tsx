import type { Meta, StoryObj } from "@storybook/react-vite";
import claudeV1 from "../fixtures/recordings/claude-agent-acp/v1/mixed.jsonl?raw";
import claudeCancelled from "../fixtures/recordings/claude-agent-acp/v2/cancel-bash.jsonl?raw";
import claudeV2 from "../fixtures/recordings/claude-agent-acp/v2/mixed.jsonl?raw";
import claudeReplay from "../fixtures/recordings/claude-agent-acp/v2/mixed.replay.jsonl?raw";
import codexV1 from "../fixtures/recordings/codex-acp/v1/mixed.jsonl?raw";
import codexV2 from "../fixtures/recordings/codex-acp/v2/mixed.jsonl?raw";
import opencode from "../fixtures/recordings/opencode/v1/mixed.jsonl?raw";
import { Conversation } from "./components/Conversation.js";

export default { title: "Recordings", component: Conversation } satisfies Meta;

export const ClaudeV1: StoryObj = {
  name: "Claude, v1",
  args: { about: "A call is announced with a placeholder for its title. Go to event 17 to see it replaced." },
  parameters: { acp: { events: claudeV1 } },
};
export const ClaudeV2: StoryObj = {
  name: "Claude, v2",
  args: {
    about: "Go to event 19, where a call gets its real title. Then open Fields for the call's whole life.",
  },
  parameters: { acp: { events: claudeV2 } },
};
export const CodexV1: StoryObj = {
  name: "Codex, v1",
  args: { about: "At event 31 a permission request changes the title of the call that it asks about." },
  parameters: { acp: { events: codexV1 } },
};
export const CodexV2: StoryObj = {
  name: "Codex, v2",
  args: { about: "A command's output is in a terminal, which its call names at event 23." },
  parameters: { acp: { events: codexV2 } },
};
export const Opencode: StoryObj = {
  name: "opencode, v1",
  args: { about: "At event 21 a permission request says less than is known, so its rawInput is ignored." },
  parameters: { acp: { events: opencode } },
};
export const Cancelled: StoryObj = {
  name: "A cancelled command",
  args: {
    about:
      "The client cancels at event 22. The call is marked cancelled at once, without waiting for the agent.",
  },
  parameters: { acp: { events: claudeCancelled } },
};
export const Replayed: StoryObj = {
  name: "A session and its replay",
  args: {
    about:
      "The connection drops during an edit, and from event 63 the agent replays. What it repeats is kept as it was seen, with its permissions. Event 83 tells how the edit ended, and 85 to 89 add what was missed.",
  },
  parameters: { acp: { events: [...claudeV2.split("\n").slice(0, 59), claudeReplay].join("\n") } },
};
