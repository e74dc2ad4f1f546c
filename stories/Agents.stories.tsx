import type { Meta, StoryObj } from "@storybook/react-vite";
import cline from "../fixtures/agents/cline/mixed.jsonl?raw";
import clineRejected from "../fixtures/agents/cline/permission-rejected.jsonl?raw";
import geminiCancelled from "../fixtures/agents/gemini/cancel-bash.jsonl?raw";
import gemini from "../fixtures/agents/gemini/mixed.jsonl?raw";
import goose from "../fixtures/agents/goose/mixed.jsonl?raw";
import gooseQueued from "../fixtures/agents/goose/queued-prompt.jsonl?raw";
import kilo from "../fixtures/agents/kilo/mixed.jsonl?raw";
import kiloPlan from "../fixtures/agents/kilo/plan.jsonl?raw";
import kimi from "../fixtures/agents/kimi/mixed.jsonl?raw";
import kimiRefused from "../fixtures/agents/kimi/queued-prompt.jsonl?raw";
import mastra from "../fixtures/agents/mastracode/mixed.jsonl?raw";
import nanocoderRefused from "../fixtures/agents/nanocoder/tool-error.jsonl?raw";
import nanocoderQuestion from "../fixtures/agents/nanocoder/question.jsonl?raw";
import ompSubagent from "../fixtures/agents/omp/subagent.jsonl?raw";
import openclaw from "../fixtures/agents/openclaw/mixed.jsonl?raw";
import openclawPlan from "../fixtures/agents/openclaw/plan.jsonl?raw";
import qwen from "../fixtures/agents/qwen/mixed.jsonl?raw";
import qwenSubagent from "../fixtures/agents/qwen/subagent.jsonl?raw";
import { Conversation } from "./components/Conversation.js";

export default { title: "More agents", component: Conversation } satisfies Meta;

const recorded = (events: string, about: string): StoryObj => ({
  args: { about },
  parameters: { acp: { events } },
});

export const Cline: StoryObj = {
  ...recorded(cline, "At event 9 an update comes before its call, and waits for it."),
  name: "Cline",
};
export const ClineRejected: StoryObj = {
  ...recorded(
    clineRejected,
    "The user rejects the command at event 9. From then on it has failed, whatever the agent reports.",
  ),
  name: "Cline, a rejected command",
};
export const Gemini: StoryObj = {
  ...recorded(gemini, "The permission request at event 18 has no title of its own, so it takes its call's."),
  name: "Gemini CLI",
};
export const GeminiCancelled: StoryObj = {
  ...recorded(
    geminiCancelled,
    "The client cancels at event 12. At 13, compare the call's status with the one that was reported.",
  ),
  name: "Gemini CLI, a killed command",
};
export const Goose: StoryObj = {
  ...recorded(
    goose,
    "At event 14 a permission request has a poorer title than its call, so the call keeps its own.",
  ),
  name: "goose",
};
export const GooseQueued: StoryObj = {
  ...recorded(
    gooseQueued,
    "A second prompt waits from event 14, and is answered at 18 while the first turn still runs.",
  ),
  name: "goose, a queued prompt",
};
export const Kilo: StoryObj = {
  ...recorded(kilo, "At event 24 a permission request says less than is known, so its rawInput is ignored."),
  name: "Kilo",
};
export const KiloPlan: StoryObj = {
  ...recorded(kiloPlan, "The todo list comes as a tool call. Step from event 12 to see what it sends."),
  name: "Kilo, a todo list",
};
export const Kimi: StoryObj = {
  ...recorded(
    kimi,
    "At event 45 other content replaces a call's diff, and the call still names the changed file.",
  ),
  name: "Kimi Code",
};
export const KimiRefused: StoryObj = {
  ...recorded(
    kimiRefused,
    "A prompt that is sent during a turn is refused at event 16, and the turn goes on.",
  ),
  name: "Kimi Code, a refused prompt",
};
export const Mastra: StoryObj = {
  ...recorded(
    mastra,
    "At event 5 the agent echoes the prompt, which goes into no message. The edit's diff is read from its input.",
  ),
  name: "Mastra Code",
};
export const NanocoderRefused: StoryObj = {
  ...recorded(
    nanocoderRefused,
    "The edit is reported as completed at event 17. Only its output says that it failed.",
  ),
  name: "Nanocoder, a failed edit",
};
export const NanocoderQuestion: StoryObj = {
  ...recorded(
    nanocoderQuestion,
    "The permission request at event 9 is really a question, and is folded as one.",
  ),
  name: "Nanocoder, a question",
};
export const OmpSubagent: StoryObj = {
  ...recorded(ompSubagent, "From event 10 the call's output lists a subagent, which becomes a task."),
  name: "oh-my-pi, a subagent",
};
export const OpenClaw: StoryObj = {
  ...recorded(
    openclaw,
    "The permission request at event 14 puts a running command back to pending. It runs again once it is allowed.",
  ),
  name: "OpenClaw",
};
export const OpenClawPlan: StoryObj = {
  ...recorded(openclawPlan, "No plan is ever sent. It is read from the progress cards, from event 10 on."),
  name: "OpenClaw, a progress card",
};
export const Qwen: StoryObj = {
  ...recorded(qwen, "The chunk at event 12 has no text, so it adds nothing."),
  name: "Qwen Code",
};
export const QwenSubagent: StoryObj = {
  ...recorded(
    qwenSubagent,
    "From event 14, what the subagent says and does belongs inside the call that started it.",
  ),
  name: "Qwen Code, a subagent",
};
