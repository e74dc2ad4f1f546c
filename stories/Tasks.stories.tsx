import type { AcpEvent } from "@acp-fold/core";
import type { AcpParameters } from "@acp-fold/devtools";
import type { Meta, StoryObj } from "@storybook/react-vite";
import React from "react";
import claudeBackground from "../fixtures/recordings/claude-agent-acp/v2/bash-background.jsonl?raw";
import claudeBackgroundSubagent from "../fixtures/recordings/claude-agent-acp/v2/subagent-background-native.jsonl?raw";
import claudeSubagent from "../fixtures/recordings/claude-agent-acp/v2/subagent-native.jsonl?raw";
import codexSubagent from "../fixtures/recordings/codex-acp/v1/subagent-flat.jsonl?raw";
import codexMcp from "../fixtures/recordings/codex-acp/v2/mcp.jsonl?raw";
import { Conversation } from "./components/Conversation.js";
import { TaskBoard } from "./components/TaskBoard.js";
import { followUp, held, removed, reordered } from "./scenarios/host.js";
import { hastyServer, truthfulServer } from "./scenarios/wire.js";

export default { title: "Tasks", component: TaskBoard } satisfies Meta;

type Story = StoryObj<{ about: string }>;

const PARENT_LOOKS_AT = 13_000;

function openedAtTheLook(events: AcpEvent[]): AcpParameters {
  return { events, at: events.findLastIndex(({ at }) => at === PARENT_LOOKS_AT) };
}

export const FollowUpFromTheHost: Story = {
  name: "Delegated follow-up, from the host",
  args: {
    about:
      "Each task hands off once before its result. The parent looks at 13s, during run D, and gets no result. Step on to its wake.",
  },
  parameters: { acp: openedAtTheLook(followUp) },
};

export const FollowUpFromTheWire: Story = {
  name: "Delegated follow-up, from the wire",
  args: {
    about:
      "The same work, known only from the parent's MCP calls and its wake prompts, which do not say how long a run took. Step on to FINAL-D.",
  },
  parameters: { acp: openedAtTheLook(truthfulServer) },
};

export const CompletedTooEarly: Story = {
  name: "A server that completes too early",
  args: {
    about:
      "At 13s the server says completed, result_available and HANDOFF-C, while a run is pending. It is not believed.",
  },
  parameters: { acp: openedAtTheLook(hastyServer) },
};

export const Held: Story = {
  name: "A held continuation",
  args: { about: "Run B is held, so the task settles without it. Released later, B moves to a follow-up." },
  parameters: { acp: { events: held } },
};

export const Removed: Story = {
  name: "A removed continuation",
  args: { about: "Run B keeps the task open until it is taken off the queue. Then A's result stands." },
  parameters: { acp: { events: removed } },
};

export const Reordered: Story = {
  name: "A reordered queue",
  args: { about: "Run C overtakes B. The result is that of the run which ends last." },
  parameters: { acp: { events: reordered } },
};

const recorded = (events: string, about: string): Story => ({
  args: { about },
  render: () => <Conversation />,
  parameters: { acp: { events } },
});

export const ClaudeSubagent: Story = {
  ...recorded(
    claudeSubagent,
    "The child has a session of its own. Its task opens at event 16 and settles at 41.",
  ),
  name: "Claude's subagent session",
};
export const ClaudeBackgroundSubagent: Story = {
  ...recorded(
    claudeBackgroundSubagent,
    "The parent does not wait for its child. The task has no result until event 44.",
  ),
  name: "Claude's background subagent",
};
export const ClaudeBackgroundCommand: Story = {
  ...recorded(claudeBackground, "At event 25 a command becomes a task, which ends at 35 without a result."),
  name: "Claude's background command",
};
export const CodexSubagent: Story = {
  ...recorded(
    codexSubagent,
    "Only tool calls tell of the child. Its task opens at event 12 and settles at 17.",
  ),
  name: "Codex's subagent, without sessions",
};
export const CodexDelegation: Story = {
  ...recorded(
    codexMcp,
    "An MCP call hands work off at event 19. Its task stays open until the result is read, at 37.",
  ),
  name: "Codex's delegation over MCP",
};
