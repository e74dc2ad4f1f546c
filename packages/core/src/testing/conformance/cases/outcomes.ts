import type { JsonObject } from "../../../model/values.js";

export const OUTCOME = ["status", "workState", "result"] as const;

export const WORKING = { status: "running", workState: "working", result: null };

export function settled(result: string, status = "completed"): JsonObject {
  return { status, workState: "result_available", result };
}
