import * as z from "zod/mini";
import type { DelegationReport } from "../../toolkit.js";

const text = z.string();
const textOrNull = z.nullable(text);
const flag = z.boolean();
const status = z.literal(["queued", "running", "completed", "failed", "cancelled", "interrupted", "unknown"]);

export const delegationReport: z.ZodMiniType<DelegationReport> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("status"),
    taskId: text,
    childId: text,
    toolCallId: text,
    title: textOrNull,
    status,
    waitsForChildren: flag,
    hasPendingRuns: flag,
    requiresAction: flag,
    summary: textOrNull,
    latestStatus: z.nullable(status),
    latestSummary: textOrNull,
  }),
  z.object({
    type: z.literal("sent"),
    taskId: textOrNull,
    childId: text,
    runId: text,
    toolCallId: text,
    status: z.literal(["queued", "running"]),
  }),
  z.object({ type: z.literal("stopped"), taskId: text, status }),
  z.object({
    type: z.literal("wake"),
    taskId: text,
    title: textOrNull,
    status,
    result: textOrNull,
    messageKey: textOrNull,
  }),
]);
