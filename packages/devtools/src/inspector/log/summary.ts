import type { EntityRef, Transition } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { preview } from "../text/format.js";
import { groupByEntity, isCallOrTask } from "./entities.js";
import { chunkText, dig, digText, isObject, updateOf } from "./frame.js";
import { seqsOf, type Row } from "./rows.js";

const CHUNKS_SHOWN = 60;
const FIELDS_SHOWN = 6;
const ENVELOPE = new Set(["sessionId", "sessionUpdate", "childId", "type"]);

/** What a row's events are about. The title of `entity` depends on the step, and goes before the text. */
export interface Summary {
  readonly entity?: EntityRef;
  readonly text: string;
}

export function summarize(recorded: History, history: History, { first, last }: Row): Summary {
  const chunks = seqsOf({ first, last: Math.min(last, first + CHUNKS_SHOWN) });
  const text = chunks.map((seq) => chunkText(recorded.eventAt(seq))).join("");
  if (text !== "") return { text };

  const event = recorded.eventAt(first);
  const message = dig(event, "message");
  if (dig(event, "from") === "host") return { text: listValues(message) };

  const transitions = history.transitionsAt(first);
  const [main] = groupByEntity(transitions);
  if (main && isCallOrTask(main.ref)) return { entity: main.ref, text: outcomeOf(main.transitions) };

  if (Array.isArray(message)) return { text: `${message.length} messages` };
  const body = updateOf(event) ?? dig(message, "params") ?? dig(message, "result") ?? dig(message, "error");
  const fields = body ?? (dig(message, "jsonrpc") === undefined ? message : {});
  return { text: spokenText(body) || listFields(fields) };
}

function outcomeOf(transitions: readonly Transition[]): string {
  if (transitions[0]?.field === undefined) return transitions[0]?.op === "create" ? "created" : "removed";
  const status = transitions.findLast(({ field, op }) => field === "status" && op === "set");
  if (status) return digText(status, "after") ?? "status";

  return [...new Set(transitions.map(({ field }) => field))].join(", ");
}

function spokenText(body: unknown): string {
  const blocks = dig(body, "prompt") ?? dig(body, "content");
  return Array.isArray(blocks) ? blocks.map((block) => digText(block, "text") ?? "").join("") : "";
}

function listValues(message: unknown): string {
  if (!isObject(message)) return preview(message);
  return Object.entries(message)
    .filter(([key]) => !ENVELOPE.has(key))
    .map(([key, value]) => (typeof value === "string" ? value : `${key}: ${preview(value)}`))
    .join(" · ");
}

function listFields(body: unknown): string {
  if (!isObject(body)) return preview(body);
  const fields = Object.entries(body).filter(([key]) => !ENVELOPE.has(key));
  const telling = fields.filter(([key]) => key !== "_meta" && !key.endsWith("Id"));
  return (telling.length > 0 ? telling : fields)
    .slice(0, FIELDS_SHOWN)
    .map(([key, value]) => `${key}: ${preview(value)}`)
    .join(", ");
}
