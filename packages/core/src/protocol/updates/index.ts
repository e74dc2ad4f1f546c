import { quote } from "../../model/diagnostics.js";
import { isObject } from "../../model/json.js";
import { text } from "../../model/schemas.js";
import type { JsonObject } from "../../model/values.js";
import { privateUpdates } from "../agents/index.js";
import { inferVersion, report, Unusable, type Decoding } from "../decoding.js";
import { Fields } from "../fields.js";
import { versionOfKind } from "../versions.js";
import { messageUpdates } from "./messages.js";
import { planUpdates } from "./plans.js";
import { sessionUpdates } from "./sessions.js";
import { terminalUpdates } from "./terminals.js";
import { toolCallUpdates } from "./tool-calls.js";

// A kind from the other version is decoded too, since its meaning is clear and nothing need be lost.
const DECODERS = new Map(
  [privateUpdates, messageUpdates, toolCallUpdates, terminalUpdates, planUpdates, sessionUpdates].flatMap(
    (group) => Object.entries(group),
  ),
);

export function decodeUpdate(decoding: Decoding, params: JsonObject): void {
  const { update } = params;
  const kind = isObject(update) ? update["sessionUpdate"] : undefined;
  if (!isObject(update) || typeof kind !== "string") {
    throw new Unusable("session/update was not applied, because it has no update with a sessionUpdate kind.");
  }
  const decoder = DECODERS.get(kind);
  if (decoder === undefined) {
    const message = `The update kind ${quote(kind)} is not in stable ACP v1 or v2, so it changes nothing.`;
    if (!kind.startsWith("_")) report(decoding, "unknown-update", message, kind);
    return;
  }
  const sessionId = new Fields(decoding, params, "session/update").required("sessionId", text);
  inferVersion(decoding, decoding.wire.version ?? versionOfKind(kind));
  const change = decoder(new Fields(decoding, update, kind), sessionId);
  if (change) decoding.changes.push(change);
}
