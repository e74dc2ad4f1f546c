import type { ExtensionContext, RunStatus, TaskReport } from "../../toolkit.js";

const STOP_REASONS: Partial<Record<RunStatus, string>> = {
  completed: "end_turn",
  failed: "error",
  cancelled: "cancelled",
};

/** Reports on a subagent that has a session of its own: on its task, and on its turn. */
export function reportChild(
  { task, update }: ExtensionContext<object>,
  parentId: string,
  childId: string,
  report: TaskReport & { readonly status: RunStatus },
): void {
  const { status, title } = report;
  task({ id: childId, childId, adopts: true, source: "subagent", resumes: true, ...report }, parentId);
  if (title) update({ sessionUpdate: "session_info_update", title }, childId);
  const state = status === "running" ? status : "idle";
  update({ sessionUpdate: "state_update", state, stopReason: STOP_REASONS[status] }, childId);
}
