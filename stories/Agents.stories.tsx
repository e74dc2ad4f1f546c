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
import qwen from "../fixtures/agents/qwen/mixed.jsonl?raw";
import qwenSubagent from "../fixtures/agents/qwen/subagent.jsonl?raw";
import { Conversation } from "./components/Conversation.js";

export default { title: "More agents", component: Conversation } satisfies Meta;

const recorded = (events: string): StoryObj => ({ parameters: { acp: { events } } });

export const Cline: StoryObj = { ...recorded(cline), name: "Cline" };
export const ClineRejected: StoryObj = { ...recorded(clineRejected), name: "Cline, a rejected command" };
export const Gemini: StoryObj = { ...recorded(gemini), name: "Gemini CLI" };
export const GeminiCancelled: StoryObj = {
  ...recorded(geminiCancelled),
  name: "Gemini CLI, a killed command",
};
export const Goose: StoryObj = { ...recorded(goose), name: "goose" };
export const GooseQueued: StoryObj = { ...recorded(gooseQueued), name: "goose, a queued prompt" };
export const Kilo: StoryObj = { ...recorded(kilo), name: "Kilo" };
export const KiloPlan: StoryObj = { ...recorded(kiloPlan), name: "Kilo, a todo list" };
export const Kimi: StoryObj = { ...recorded(kimi), name: "Kimi Code" };
export const KimiRefused: StoryObj = { ...recorded(kimiRefused), name: "Kimi Code, a refused prompt" };
export const Qwen: StoryObj = { ...recorded(qwen), name: "Qwen Code" };
export const QwenSubagent: StoryObj = { ...recorded(qwenSubagent), name: "Qwen Code, a subagent" };
