import { NONE, orNone } from "../../model/json.js";
import { memoise } from "../../model/memoise.js";
import type { AcpState } from "../../state/state.js";
import { diffsOf, type FileDiff } from "../tool-calls/diffs.js";
import { listToolCalls, type ToolCall } from "../tool-calls/tool-call.js";

/** What a session's calls have done to one file, all told. */
export interface ChangedFile extends Pick<FileDiff, "path" | "oldPath" | "operation"> {
  readonly toolCallIds: readonly string[];
}

type Change = Omit<ChangedFile, "toolCallIds">;

/** Some agents, and most replays, give an edit's files and no diff. */
function changesOf(call: ToolCall): readonly Change[] {
  const diffs = diffsOf(call);
  if (diffs.length > 0 || (call.kind !== "edit" && call.kind !== "delete")) return diffs;
  const operation = call.kind === "edit" ? "modify" : "delete";
  return call.locations.map(({ path }) => ({ path, oldPath: null, operation }));
}

function netOperation(
  before: Change["operation"] | undefined,
  next: Change["operation"],
): Change["operation"] {
  if (before === undefined || next === "delete") return next;
  if (before === "delete") return "modify";
  return next === "move" && before !== "add" ? next : before;
}

const filesOf = memoise((calls: readonly ToolCall[]) => {
  const files = new Map<string, Change & { toolCallIds: string[] }>();
  for (const call of calls) {
    for (const { path, oldPath, operation } of call.status === "completed" ? changesOf(call) : NONE) {
      const source = (operation === "move" ? oldPath : null) ?? path;
      const before = files.get(source);
      const toolCallIds = before?.toolCallIds ?? [];
      if (toolCallIds.at(-1) !== call.id) toolCallIds.push(call.id);
      if (source !== path) files.delete(source);
      const net = netOperation(before?.operation, operation);
      files.set(path, {
        path,
        oldPath: net === "add" ? null : (before?.oldPath ?? oldPath),
        operation: net,
        toolCallIds,
      });
    }
  }
  return orNone([...files.values()]);
});

/** The files that a session's completed calls have changed, each once. */
export function listChangedFiles(state: AcpState, sessionId: string): readonly ChangedFile[] {
  return filesOf(listToolCalls(state, sessionId));
}
