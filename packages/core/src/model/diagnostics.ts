import * as z from "zod/mini";
import { dig, isList } from "./json.js";
import { count, text } from "./schemas.js";
import { defineShape, field, oneOf } from "./shape.js";

/** Every code, with its severity. Healthy traffic gives no error. */
export const SEVERITIES = {
  "invalid-event": "error",
  "internal-error": "error",
  "untitled-tool-call": "error",
  "invalid-field": "warning",
  "orphan-update": "warning",
  "reused-id": "warning",
  "version-assumed": "warning",
  "version-corrected": "warning",
  "limit-exceeded": "warning",
  "premature-completion": "warning",
  "invalid-task-report": "warning",
  "unknown-task": "warning",
  "child-cycle": "warning",
  "restore-refused": "warning",
  "extension-failed": "warning",
  "unknown-update": "info",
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
