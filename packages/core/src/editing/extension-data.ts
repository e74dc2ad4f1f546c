import { add } from "./editor.js";
import type { Transaction } from "./transaction.js";
import { isEqual } from "../model/json.js";
import type { JsonObject } from "../model/values.js";
import { has, put } from "../state/lists.js";
import { openSession } from "./sessions.js";
import { EXTENSION_DATA } from "../entities/extension-data.js";

/** Stores an extension's data, with a transition for each of the top-level properties that it wrote. */
export function writeExtensionData(
  tx: Transaction,
  sessionId: string | null,
  name: string,
  before: JsonObject,
  after: JsonObject,
  written: ReadonlySet<string>,
): void {
  const changed = [...written].filter((property) => !isEqual(before[property], after[property]));
  if (changed.length === 0) return;
  const holder = sessionId === null ? tx.state : openSession(tx, sessionId);
  if (!has(holder, EXTENSION_DATA, name)) add(tx, holder, EXTENSION_DATA, name, { name, data: before });
  put(holder, EXTENSION_DATA, name, { name, data: after });
  for (const property of changed) {
    tx.transitions?.push({
      seq: tx.seq,
      sessionId,
      entity: "extension",
      key: name,
      field: property,
      op: Object.hasOwn(after, property) ? "set" : "clear",
      rule: "extension-wrote",
      before: before[property],
      after: after[property],
    });
  }
}
