import type { Extension } from "../extensions/define.js";
import { claude } from "./claude.js";
import { cline } from "./cline.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";
import { goose } from "./goose.js";
import { grok } from "./grok.js";
import { jetbrains } from "./jetbrains.js";
import { kimi } from "./kimi.js";
import { kiroCrews } from "./kiro-crews.js";
import { kiroKas } from "./kiro-kas.js";
import { kiroWorkflows } from "./kiro-workflows.js";
import { kiro } from "./kiro.js";
import { opencode } from "./opencode.js";
import { qwen } from "./qwen.js";
import { rewind } from "./rewind.js";
import { steering } from "./steering.js";
import { subagentCalls } from "./subagent-calls.js";
import { t3code } from "./t3code.js";
import { zed } from "./zed.js";

/** Where two say the same thing of one call, the first counts. So `subagentCalls` stays last. */
export const BUILT_IN: readonly Extension[] = [
  claude,
  codex,
  // It has T3 Code's keys for an MCP call, with another meaning.
  qwen,
  t3code,
  opencode,
  gemini,
  kimi,
  goose,
  cline,
  copilot,
  cursor,
  kiro,
  kiroCrews,
  kiroKas,
  kiroWorkflows,
  grok,
  jetbrains,
  zed,
  steering,
  rewind,
  subagentCalls,
];
