import type { Vocabulary } from "../vocabulary.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { host } from "./host.js";
import { jetbrains } from "./jetbrains.js";
import { protocol } from "./protocol.js";
import { t3code } from "./t3code.js";
import { zed } from "./zed.js";

/** Where two frames fit one text, the first wins. */
export const VOCABULARIES: readonly Vocabulary[] = [claude, codex, jetbrains, t3code, zed, host, protocol];
