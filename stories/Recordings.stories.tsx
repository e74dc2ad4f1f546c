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

export const ClaudeV1: StoryObj = { name: "Claude, v1", parameters: { acp: { events: claudeV1 } } };
export const ClaudeV2: StoryObj = { name: "Claude, v2", parameters: { acp: { events: claudeV2 } } };
export const CodexV1: StoryObj = { name: "Codex, v1", parameters: { acp: { events: codexV1 } } };
export const CodexV2: StoryObj = { name: "Codex, v2", parameters: { acp: { events: codexV2 } } };
export const Opencode: StoryObj = { name: "opencode, v1", parameters: { acp: { events: opencode } } };
export const Cancelled: StoryObj = {
  name: "A cancelled command",
  parameters: { acp: { events: claudeCancelled } },
};
export const Replayed: StoryObj = {
  name: "A session and its replay",
  parameters: { acp: { events: claudeV2 + claudeReplay } },
};
