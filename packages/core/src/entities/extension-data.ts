import type { Extension } from "../extensions/define.js";
import { frozen } from "../model/json.js";
import { object, text } from "../model/schemas.js";
import { field } from "../model/shape.js";
import { defineEntity } from "../state/kind.js";
import { find } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";

export const EXTENSION_DATA = defineEntity({
  type: "extension",
  list: "extensions",
  scope: "either",
  since: 2,
  fields: { name: field(text, ""), data: field(object, {}) },
  keyOf: ({ name }) => name,
  subject: ({ data }) => data,
});

/** An extension's own data in a session, or with `null` what it wrote for messages that have no session. */
export function getExtension<Data extends object>(
  state: AcpState,
  extension: Extension<Data>,
  sessionId: string | null,
): Data;
export function getExtension(
  state: AcpState,
  { name, initial }: Extension,
  sessionId: string | null,
): object {
  const stored = find(sessionId === null ? state : dataOf(state, sessionId), EXTENSION_DATA, name);
  return stored ? frozen(stored.data) : initial;
}
