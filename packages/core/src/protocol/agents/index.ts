import type { ToolCall } from "../../model/entities.js";
import type { ToolCallChange } from "../changes.js";
import type { Fields } from "../fields.js";
import type { UpdateDecoders } from "../updates/decoder.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import type { CallFields, McpIdentity, PrivateForms, TaskReading } from "./forms.js";
import { jetbrains } from "./jetbrains.js";
import { opencode } from "./opencode.js";
import { t3code } from "./t3code.js";
import { zed } from "./zed.js";

/** Where two forms match one call, the first wins. */
const FORMS: readonly PrivateForms[] = [claude, codex, t3code, opencode, jetbrains, zed];

const metaReaders = FORMS.flatMap((forms) => forms.readMeta ?? []);
const identifiers = FORMS.flatMap((forms) => forms.identifyMcp ?? []);
const taskReaders = FORMS.flatMap((forms) => forms.tasks ?? []);

export const privateUpdates: UpdateDecoders = Object.fromEntries(
  FORMS.flatMap((forms) => Object.entries(forms.updates ?? {})),
);

export function readPrivateMeta(meta: Fields, change: ToolCallChange): void {
  for (const read of metaReaders) read(meta, change);
}

export function identifyMcp(call: CallFields, servers: readonly string[]): McpIdentity | undefined {
  for (const identify of identifiers) {
    const identity = identify(call, servers);
    if (identity) return identity;
  }
  return undefined;
}

/** What a merged call says about a task. `show` is called only for a call that may say something. */
export function readTaskChange<Stored extends CallFields>(
  call: Stored,
  before: CallFields,
  sessionId: string,
  show: (call: Stored) => ToolCall,
): TaskReading {
  for (const { concerns, read } of taskReaders)
    if (concerns(call, before)) return read(show(call), before, sessionId);
  return undefined;
}
