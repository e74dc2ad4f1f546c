import { dig, digText, isObject, type AcpEvent, type EntityRef, type Transition } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { preview } from "../text/format.js";
import { groupByEntity, isCallOrTask } from "./entities.js";
import { chunkText, updateOf } from "./frame.js";
import { seqsOf, type Row } from "./rows.js";
import { titleOf } from "./titles.js";

const CHUNKS_SHOWN = 60;
const FIELDS_SHOWN = 6;
const ENVELOPE = new Set(["sessionId", "sessionUpdate", "childId", "type"]);

/** What a row's events are about, and what came of them. A row cuts the subject short before the outcomes. */
export interface Summary {
  /** An entity stands for its title, which depends on the step. */
  readonly subject: EntityRef | string;
  /** The fields that were set, if nothing more telling happened. */
  readonly detail?: string;
  readonly outcomes: readonly Outcome[];
}

export interface Outcome {
  readonly text: string;
  readonly effect?: "clear" | "keep";
}

const VERBS = [
  ["clear", "cleared"],
  ["keep", "ignored"],
] as const;

export function subjectAt(history: History, { subject, detail }: Summary, seq: number): string {
  const name = typeof subject === "string" ? subject : titleOf(history, subject, seq);
  return detail ? `${name} · ${detail}` : name;
}

export function summarize(recorded: History, history: History, { first, last }: Row): Summary {
  const chunks = seqsOf({ first, last: Math.min(last, first + CHUNKS_SHOWN) });
  const text = chunks.map((seq) => chunkText(recorded.eventAt(seq))).join("");
  if (text !== "") return { subject: text, outcomes: [] };

  const event = recorded.eventAt(first);
  const message = dig(event, "message");
  const [main] = groupByEntity(history.transitionsAt(first));
  const isHost = dig(event, "from") === "host";
  if (main && isCallOrTask(main.ref) && !isHost)
    return { subject: main.ref, ...outcomesOf(main.transitions) };
  return {
    subject: isHost ? listValues(message) : describe(event),
    outcomes: lossesOf(main?.transitions ?? []),
  };
}

function describe(event: AcpEvent): string {
  const message = dig(event, "message");
  if (Array.isArray(message)) return `${message.length} messages`;
  const body = updateOf(event) ?? dig(message, "params") ?? dig(message, "result") ?? dig(message, "error");
  return spokenText(body) || listFields(body ?? (dig(message, "jsonrpc") === undefined ? message : {}));
}

/** The new status, or that it came or went, or else the fields that were set. Then what was cleared or ignored. */
function outcomesOf(transitions: readonly Transition[]): Omit<Summary, "subject"> {
  const losses = lossesOf(transitions);
  const status = digText(
    transitions.findLast(({ field, op }) => field === "status" && op === "set"),
    "after",
  );
  const life = transitions.find(({ field }) => field === undefined)?.op;
  const text = status ?? (life && (life === "create" ? "created" : "removed"));
  if (text !== undefined) return { outcomes: [{ text }, ...losses] };
  return {
    detail: fieldsIn(transitions.filter(({ op }) => op === "set" || op === "append")),
    outcomes: losses,
  };
}

function lossesOf(transitions: readonly Transition[]): Outcome[] {
  return VERBS.flatMap(([effect, verb]) => {
    const fields = fieldsIn(transitions.filter(({ op }) => op === effect));
    return fields === "" ? [] : [{ effect, text: `${verb} ${fields}` }];
  });
}

function fieldsIn(transitions: readonly Transition[]): string {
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
