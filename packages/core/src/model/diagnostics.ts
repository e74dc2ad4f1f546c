import * as z from "zod/mini";
import { dig, isList } from "./json.js";
import { count, text } from "./schemas.js";
import { defineShape, field, oneOf } from "./shape.js";

/** Every code, with its severity. Healthy traffic gives no error. */
export const SEVERITIES = {
  /** The event or frame is no object, or lacks what identifies it. That frame is skipped. */
  "invalid-event": "error",
  /** acp-fold has a bug, and the agent is not at fault. The event may be applied in part. */
  "internal-error": "error",
  /** A call's first report has no title, or a replay ends without giving it one. The call is created. */
  "untitled-tool-call": "error",
  /** A field or a list item has the wrong type. The old value stays, or the item is left out. */
  "invalid-field": "warning",
  /** A v1 update names an unknown call. It waits until the call is announced. */
  "orphan-update": "warning",
  /** A finished call's id is announced again, which starts a new call. Or a task's id or a child is claimed twice, and stays with the first owner. */
  "reused-id": "warning",
  /** A `null` or an orphan came before the version was known, so v1's rules applied. Pass `protocolVersion`. Given once. */
  "version-assumed": "warning",
  /** The handshake said v2, and the agent answers as only v1 does. The traffic is folded as v1. */
  "version-corrected": "warning",
  /** One of the limits was passed. Each says what is left out. */
  "limit-exceeded": "warning",
  /** A server reports a task as finished while it has work left. The task stays open. */
  "premature-completion": "warning",
  /** The result of a task server's tool is broken JSON, or of another shape. No task changes. */
  "invalid-task-report": "warning",
  /** A host message names a task or a child that was never delegated. It is skipped. */
  "unknown-task": "warning",
  /** A session would be its own ancestor, and its announcement is skipped. Or a task would wait for itself, and nothing waits for it. */
  "child-cycle": "warning",
  /** The snapshot of `session.restored` is damaged or too new, or the state holds its session already. Nothing changes. */
  "restore-refused": "warning",
  /** An extension's handler threw or sent something unusable, or its schema refused the message. Nothing of that handler applies. */
  "extension-failed": "warning",
  /** A snapshot has data of an extension that the restored state lacks. The data stays as it is. Given once for each. */
  "extension-missing": "warning",
  /** The update's kind is unstable or private, and does not start with `_`. It is skipped. Given once for each kind. */
  "unknown-update": "info",
  /** No request with that id is open. The response applies if it can be recognised by itself. */
  "unmatched-response": "info",
} as const;

/** The kinds of trouble that the fold reports. */
export type DiagnosticCode = keyof typeof SEVERITIES;

/** Something wrong or doubtful in event `seq`. The fold went on. */
export interface Diagnostic {
  readonly code: DiagnosticCode;
  readonly severity: "error" | "warning" | "info";
  readonly seq: number;
  readonly message: string;
}

export const DIAGNOSTIC = defineShape({
  code: field(
    z.custom<DiagnosticCode>((code) => typeof code === "string" && Object.hasOwn(SEVERITIES, code)),
    "invalid-event",
  ),
  severity: oneOf(["error", "warning", "info"]),
  seq: field(count, 0),
  message: field(text, ""),
});

const QUOTED_CHARS = 80;

/** Names a value from the stream in a diagnostic, briefly and with line breaks escaped. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > QUOTED_CHARS ? `${value.slice(0, QUOTED_CHARS)}…` : value);
  }
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** What was thrown, for a diagnostic. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? JSON.stringify(error.message.slice(0, 3 * QUOTED_CHARS)) : quote(error);
}

/** What is wrong at the path where a schema's check failed. */
export function problemAt(value: unknown, path: readonly PropertyKey[]): string {
  const found = path.reduce<unknown>(
    (parent, key) => (isList(parent) ? parent[Number(key)] : dig(parent, String(key))),
    value,
  );
  return found === undefined ? "is missing" : `cannot be ${quote(found)}`;
}
