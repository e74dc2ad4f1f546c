import type { ProtocolVersion, Rule, Transition } from "../../index.js";
import { dig } from "../../model/json.js";
import type { Traffic } from "../conformance/case.js";
import type { Frame } from "../frames.js";

/** The rules that the protocol itself lays down. What any other rule does is acp-fold's choice. */
const DEMANDED: ReadonlySet<Rule> = new Set<Rule>([
  "first-seen",
  "replace",
  "null-keeps",
  "null-clears",
  "meta-patch",
  "chunk-appends",
  "status-reported",
  "request-answered",
  "prompt-bound",
  "echo-replaces",
  "turn-started",
  "turn-ended",
  "state-reported",
  "plan-removed",
  "task-working",
  "task-settled",
  "premature-completion",
]);

const CORE_METHOD = /^(initialize$|_?session\/|\$\/)/;

/** One version of the protocol, and the traffic in it that the reducer under test reacts to. */
export interface Terms {
  readonly version: ProtocolVersion;
  /** The user's own extensions say what a vendor's methods demand. */
  readonly hasExtensions: boolean;
  follows(traffic: Traffic): boolean;
}

function methodOf(frame: Frame): string | undefined {
  return frame.method ?? frame.request?.method;
}

/** Whether any right reducer makes this change on this message, and not only acp-fold. */
export function isDemanded(
  { entity, field, rule }: Transition,
  frame: Frame | undefined,
  terms: Terms,
): boolean {
  if (!DEMANDED.has(rule)) return false;
  if (entity === "task") return field !== undefined;
  switch (frame && methodOf(frame)) {
    case "session/update":
      return entity !== "session" || !isTurnField(field) || terms.follows("turns");
    case "session/prompt":
      // What to call the end of a turn that failed is the client's choice.
      if (field === "stopReason" && dig(frame?.body, "error") !== undefined) return false;
      return entity === "message" || (isTurnField(field) && terms.follows("turns"));
    case "session/request_permission":
      return entity === "permission" || (terms.version === 2 && terms.follows("permissions"));
    default:
      return terms.hasExtensions && frame !== undefined && !CORE_METHOD.test(methodOf(frame) ?? "initialize");
  }
}

function isTurnField(field: string | undefined): boolean {
  return field === "activity" || field === "stopReason";
}
