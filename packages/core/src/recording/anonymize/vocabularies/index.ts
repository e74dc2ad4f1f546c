import type { Vocabulary } from "../vocabulary.js";
import { claude } from "./claude.js";
import { common } from "./common.js";
import { cline } from "./cline.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";
import { goose } from "./goose.js";
import { grok } from "./grok.js";
import { host } from "./host.js";
import { jetbrains } from "./jetbrains.js";
import { opencode } from "./opencode.js";
import { kimi } from "./kimi.js";
import { kiro } from "./kiro.js";
import { protocol } from "./protocol.js";
import { qwen } from "./qwen.js";
import { steering } from "./steering.js";
import { t3code } from "./t3code.js";
import { zed } from "./zed.js";

/** Where two frames fit one text, the first wins. */
export const VOCABULARIES: readonly Vocabulary[] = [
  claude,
  codex,
  jetbrains,
  t3code,
  zed,
  steering,
  cline,
  copilot,
  cursor,
  gemini,
  goose,
  opencode,
  grok,
  kimi,
  kiro,
  qwen,
  host,
  common,
  protocol,
];
