import type { Extension } from "../extensions/define.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { jetbrains } from "./jetbrains.js";
import { opencode } from "./opencode.js";
import { t3code } from "./t3code.js";
import { zed } from "./zed.js";

/** Where two say the same thing of one call, the first counts. */
export const BUILT_IN: readonly Extension[] = [claude, codex, t3code, opencode, jetbrains, zed];
