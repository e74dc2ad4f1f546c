import * as z from "zod/mini";
import { digText, frozen, NONE, orNone } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import { maybeText, text } from "../model/schemas.js";
import { v1Diff, v2Diff } from "../model/value-schemas.js";
import type { JsonObject, Open, ToolCallContent } from "../model/values.js";
import { headerOf, hunksOf, sectionFinder, type Hunk } from "./git-patch.js";
import type { ToolCall } from "../entities/tool-call.js";

/** One changed file. Draw its `hunks`, which are there whether the agent sent texts or a patch. */
export interface FileDiff {
  readonly path: string;
  /** Where a moved or copied file came from. */
  readonly oldPath: string | null;
  readonly operation: Open<"add" | "delete" | "modify" | "move" | "copy">;
  /** Empty where the agent only names the file, as for a binary one. */
  readonly hunks: readonly Hunk[];
  /** As sent in v1. */
  readonly oldText: string | null;
  readonly newText: string | null;
  /** This file's part of the git patch, or all of the patch if it cannot be told apart. */
  readonly patch: string | null;
  readonly fileType: Open<"text" | "binary" | "directory" | "symlink"> | null;
  readonly mimeType: string | null;
}

const BLANK = {
  oldPath: null,
  hunks: NONE,
  oldText: null,
  newText: null,
  patch: null,
  fileType: null,
  mimeType: null,
};

const fileChange = z.object({ operation: text, path: text, oldPath: maybeText });

/** What vendors say beside a v1 diff's texts. */
interface DiffForms {
  /** A git patch, which outranks the texts. */
  readonly patchOf: (diff: JsonObject) => string | undefined;
  readonly operationOf: (diff: JsonObject) => FileDiff["operation"] | undefined;
}

export type DiffReader = (
  call: Pick<ToolCall, "content"> & Partial<Pick<ToolCall, "earlierDiffs">>,
) => readonly FileDiff[];

export function diffReader(forms: DiffForms): DiffReader {
  const diffsIn = memoise((content: readonly ToolCallContent[]) =>
    frozen(orNone(content.flatMap((item) => readDiff(item, forms)))),
  );
  return (call) => {
    const diffs = diffsIn(call.content);
    return diffs.length > 0 ? diffs : diffsIn(call.earlierDiffs ?? NONE);
  };
}

function readDiff(item: ToolCallContent, { patchOf, operationOf }: DiffForms): FileDiff[] {
  if (item.type !== "diff") return [];
  if (z.validate(v2Diff, item)) return readChanges(item.changes, digText(item, "patch", "text"));
  if (!z.validate(v1Diff, item)) return [];
  const { path, oldText = null, newText } = item;
  const patch = patchOf(item);
  if (patch !== undefined) return [readPatch(path, patch)];
  const operation =
    newText === null ? "delete" : (operationOf(item) ?? (oldText === null ? "add" : "modify"));
  const hunks = [{ oldText: oldText ?? "", newText: newText ?? "", oldStart: null, newStart: null }];
  return [{ ...BLANK, path, operation, hunks, oldText, newText }];
}

function readChanges(sent: readonly unknown[], whole: string | undefined): FileDiff[] {
  const changes = sent.filter((change) => z.validate(fileChange, change));
  const sectionOf = sectionFinder(whole ?? "");
  const isSplit = changes.some(({ path }) => sectionOf(path));
  return changes.map((change) => {
    const { path, oldPath = null, operation } = change;
    const own = isSplit || changes.length > 1 ? sectionOf(path) : whole;
    return {
      ...BLANK,
      path,
      oldPath,
      operation,
      hunks: hunksOf(own ?? ""),
      patch: (isSplit ? own : whole) || null,
      fileType: digText(change, "fileType") ?? null,
      mimeType: digText(change, "mimeType") ?? null,
    };
  });
}

function readPatch(path: string, patch: string): FileDiff {
  const source = headerOf(patch, "rename from");
  const has = (label: string, side: string): boolean =>
    headerOf(patch, `${label} file`) !== undefined || headerOf(patch, side) === "/dev/null";
  const operation = source
    ? "move"
    : has("new", "---")
      ? "add"
      : has("deleted", "\\+{3}")
        ? "delete"
        : "modify";
  // The patch's paths lack the leading slash.
  const oldPath = source ? (path.startsWith("/") ? source.replace(/^\/?/, "/") : source) : null;
  return { ...BLANK, path, oldPath, operation, hunks: hunksOf(patch), patch };
}
