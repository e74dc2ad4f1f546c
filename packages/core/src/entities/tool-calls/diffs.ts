import * as z from "zod/mini";
import { dig, orNone } from "../../model/json.js";
import { memoise } from "../../model/memoise.js";
import { maybeText, text, v1Diff, v2Diff } from "../../model/schemas.js";
import type { Open, ToolCallContent } from "../../model/values.js";
import type { ToolCall } from "./tool-call.js";

/** One changed file. v1 gives `oldText` and `newText`, and v2 may give a `patch`. */
export interface FileDiff {
  readonly path: string;
  /** Where a moved or copied file came from. */
  readonly oldPath: string | null;
  readonly operation: Open<"add" | "delete" | "modify" | "move" | "copy">;
  readonly oldText: string | null;
  readonly newText: string | null;
  /** This file's part of the git patch, or all of the patch if it cannot be told apart. */
  readonly patch: string | null;
}

const fileChange = z.object({ operation: text, path: text, oldPath: maybeText });
const diffsIn = memoise((content: readonly ToolCallContent[]) => orNone(content.flatMap(readDiff)));

/** The files that a call changes, in one shape for both versions. */
export function diffsOf(call: Pick<ToolCall, "content">): readonly FileDiff[] {
  return diffsIn(call.content);
}

function readDiff(item: ToolCallContent): FileDiff[] {
  if (item.type !== "diff") return [];
  if (z.validate(v2Diff, item)) {
    const patchOf = patchSplitter(dig(item, "patch", "text"));
    return item.changes
      .filter((change) => z.validate(fileChange, change))
      .map(({ path, oldPath = null, operation }) => {
        return { path, oldPath, operation, oldText: null, newText: null, patch: patchOf(path) };
      });
  }
  if (!z.validate(v1Diff, item)) return [];
  const { path, oldText = null, newText } = item;
  // v1 has no operation. Codex marks a deletion in `_meta`, since an empty text could be an emptied file.
  const isDeleted = newText === null || dig(item, "_meta", "kind") === "delete";
  const operation = isDeleted ? "delete" : oldText === null ? "add" : "modify";
  return [{ path, oldPath: null, operation, oldText, newText, patch: null }];
}

function patchSplitter(patch: unknown): (path: string) => string | null {
  if (typeof patch !== "string") return () => null;
  const parts = patch.split(/^(?=diff --git )/m);
  if (parts.length === 1) return () => patch;
  const headers = parts.map((part) => part.split(/\r?\n/, 1)[0] ?? "");
  return (path) => {
    const endings = [` ${path}`, ` b${path}`, ` b/${path}`];
    return parts[headers.findIndex((header) => endings.some((ending) => header.endsWith(ending)))] ?? patch;
  };
}
