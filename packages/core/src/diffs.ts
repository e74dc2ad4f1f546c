import { patchOf } from "./agents/jetbrains/diffs.js";
import { operationOf } from "./agents/shared/diffs.js";
import type { ToolCall } from "./entities/tool-call.js";
import type { AcpState } from "./state/state.js";
import { changedFilesReader, type ChangedFile } from "./views/changed-files.js";
import { diffReader, type FileDiff } from "./views/diffs.js";

// `diffsOf` gets no state, and so no extensions. The vendors' forms of a diff are joined to it here, for every fold.

const readDiffs = diffReader({ patchOf, operationOf });
const readChangedFiles = changedFilesReader(readDiffs);

/** The files that a call changes, in one shape for both versions. */
export function diffsOf(
  call: Pick<ToolCall, "content"> & Partial<Pick<ToolCall, "earlierDiffs">>,
): readonly FileDiff[] {
  return readDiffs(call);
}

/** The files that a session's completed calls have changed, each once. */
export function listChangedFiles(state: AcpState, sessionId: string): readonly ChangedFile[] {
  return readChangedFiles(state, sessionId);
}
