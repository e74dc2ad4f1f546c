import { listCompactions, type ExtensionContext } from "../../toolkit.js";

/** Neither engine gives a compaction an id, and an end may come without a start. */
export function reportCompaction(
  { state, sessionId, update }: ExtensionContext<object>,
  stage: unknown,
  summary: unknown,
  error: unknown,
): void {
  if (stage !== "started" && stage !== "completed" && stage !== "failed") return;
  const known = listCompactions(state, sessionId ?? "");
  const last = known.at(-1);
  const goesOn = last?.status === "in_progress" || (last?.status === "unresolved" && stage !== "started");
  update({
    sessionUpdate: "compaction_update",
    compactionId: goesOn ? last.id : `compaction-${known.length + 1}`,
    status: stage === "started" ? "in_progress" : stage,
    summary: typeof summary === "string" ? [{ type: "text", text: summary }] : undefined,
    error: typeof error === "string" ? error : undefined,
  });
}
