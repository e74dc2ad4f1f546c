import { isEqual, NONE } from "../model/json.js";
import * as table from "../state/collections/table.js";
import { show, tableOf } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";
import { sessionList, type Follower } from "./conversation/session-list.js";
import type { DiffReader, FileDiff } from "./diffs.js";
import { TOOL_CALL, type StoredToolCall } from "../entities/tool-call.js";

/** What a session's calls have done to one file, all told. */
export interface ChangedFile extends Pick<FileDiff, "path" | "oldPath" | "operation"> {
  readonly toolCallIds: readonly string[];
}

type Change = Omit<ChangedFile, "toolCallIds">;

interface Trail {
  readonly file: ChangedFile;
  /** Its net operation if it exists, which a deletion must not make us forget. */
  readonly origin: Change["operation"];
}

function changesIn(stored: StoredToolCall | undefined, diffsOf: DiffReader): readonly Change[] {
  if (stored?.status !== "completed") return NONE;
  const call = show(TOOL_CALL, stored);
  const diffs = diffsOf(call).map(({ path, oldPath, operation }) => ({ path, oldPath, operation }));
  if (diffs.length > 0 || (call.kind !== "edit" && call.kind !== "delete")) return diffs;
  // Some agents, and most replays, give an edit's files and no diff.
  const operation = call.kind === "edit" ? "modify" : "delete";
  return call.locations.map(({ path }) => ({ path, oldPath: null, operation }));
}

function originOf(before: Trail | undefined, { operation, path }: Change): Change["operation"] {
  if (!before) return operation === "delete" ? "modify" : operation;
  if (before.origin === "add") return "add";
  if (before.origin === "copy") return before.file.operation === "delete" ? "add" : "copy";
  if (operation !== "move") return before.origin;
  return before.file.oldPath === path ? "modify" : "move";
}

function apply(trails: Map<string, Trail>, call: StoredToolCall, changes: readonly Change[]): void {
  for (const change of changes) {
    const { path, operation } = change;
    const source = (operation === "move" ? change.oldPath : null) ?? path;
    const before = trails.get(source);
    const origin = originOf(before, change);
    const ids = before?.file.toolCallIds ?? NONE;
    if (source !== path) trails.delete(source);
    const file = {
      path,
      oldPath: origin === "add" || origin === "modify" ? null : (before?.file.oldPath ?? change.oldPath),
      operation: operation === "delete" ? operation : origin,
      toolCallIds: ids.at(-1) === call.id ? ids : ids.concat(call.id),
    };
    trails.set(path, { file, origin });
  }
}

function follow(sessionId: string, diffsOf: DiffReader): Follower<ChangedFile> {
  const changesOf = (call: StoredToolCall | undefined): readonly Change[] => changesIn(call, diffsOf);
  let calls: table.Table<StoredToolCall> = table.EMPTY;
  let trails = new Map<string, Trail>();
  /** The keys of the calls that have changed a file, and of the last of those. */
  const edits = new Set<string>();
  let last: string | undefined;

  function beginAgain(): void {
    const before = trails;
    const all = table.pick(calls, [...edits]);
    trails = new Map();
    last = all.at(-1)?.key;
    for (const call of all) apply(trails, call, changesOf(call));
    for (const [path, trail] of before) if (isEqual(trail, trails.get(path))) trails.set(path, trail);
  }

  return {
    catchUp(state) {
      const before = calls;
      calls = tableOf(dataOf(state, sessionId), TOOL_CALL);
      const pairs = table.differences(before, calls).filter(([old, now]) => {
        const [was, is] = [changesOf(old), changesOf(now)];
        return was.length + is.length > 0 && (old?.key !== now?.key || !isEqual(was, is));
      });
      const gone = pairs.filter(([old]) => old && edits.delete(old.key));
      const added = pairs.flatMap(([, now]) => (now && changesOf(now).length > 0 ? now : NONE));
      const [next] = added;
      for (const { key } of added) edits.add(key);
      const isEarlier = next && last !== undefined && table.pick(calls, [last, next.key])[0] === next;
      if (gone.length > 0 || isEarlier) beginAgain();
      else {
        for (const call of added) apply(trails, call, changesOf(call));
        last = added.at(-1)?.key ?? last;
      }
      return pairs.length > 0;
    },
    slice: () => Array.from(trails.values(), ({ file }) => file),
  };
}

export function changedFilesReader(
  diffsOf: DiffReader,
): (state: AcpState, sessionId: string) => readonly ChangedFile[] {
  return sessionList((sessionId) => follow(sessionId, diffsOf));
}
