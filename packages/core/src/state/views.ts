import type { Compaction, Message, ToolCall } from "../model/entities.js";
import { NONE } from "../model/json.js";
import type { ContentBlock, ToolCallContent } from "../model/values.js";
import { isArray, type Growing } from "./collections/growing.js";
import * as vector from "./collections/vector.js";
import type { StoredCompaction, StoredMessage, StoredToolCall } from "./session-data.js";

/** Builds once for each immutable source, and holds the result only as long as the source lives. */
export function memoise<Source extends object, Result>(
  build: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();
  return (source) => {
    const result = results.get(source) ?? build(source);
    results.set(source, result);
    return result;
  };
}

export function orNone<T>(list: readonly T[]): readonly T[] {
  return list.length === 0 ? NONE : list;
}

function listReader<T>(): (list: Growing<T>) => readonly T[] {
  const unpage = memoise(vector.toArray<T>);
  return (list) => (isArray(list) ? list : unpage(list));
}

/** A stored entity is its own public shape until its list has grown into pages. */
function viewer<Stored extends object, Shown extends Stored>(
  isShown: (stored: Stored) => stored is Shown,
  unpage: (stored: Stored) => Shown,
): (stored: Stored) => Shown {
  const unpaged = memoise(unpage);
  return (stored) => (isShown(stored) ? stored : unpaged(stored));
}

const blocksOf = listReader<ContentBlock>();
const contentOf = listReader<ToolCallContent>();

export const showMessage = viewer<StoredMessage, Message>(
  (message): message is Message => isArray(message.content),
  (message) => ({ ...message, content: blocksOf(message.content) }),
);

export const showToolCall = viewer<StoredToolCall, ToolCall>(
  (call): call is ToolCall => isArray(call.content),
  (call) => ({ ...call, content: contentOf(call.content) }),
);

export const showCompaction = viewer<StoredCompaction, Compaction>(
  (compaction): compaction is Compaction => isArray(compaction.summary),
  (compaction) => ({ ...compaction, summary: blocksOf(compaction.summary) }),
);
