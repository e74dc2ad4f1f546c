import {
  defineExtension,
  digText,
  getSession,
  listMessages,
  textOf,
  type ExtensionContext,
  type JsonObject,
} from "../../toolkit.js";
import { finalStatus } from "../shared/calls.js";
import { reportChild } from "../shared/child.js";

interface Data {
  /** The steps that are running. The message that ends one does not name its session. */
  steps?: { workflowId: unknown; path: string; sessionId: string }[];
}

const STEPS_KEPT = 256;

function pathOf({ nodePath, nodeId }: JsonObject): string {
  return JSON.stringify(nodePath ?? nodeId ?? null);
}

/** Ends one step or, without a path, all that are left of the workflow. */
function endSteps(params: JsonObject, context: ExtensionContext<Data>, path?: string): void {
  const { workflowId, status } = params;
  if (status === "paused") return;
  const draft = context.draftOf(null);
  const left = [];
  for (const step of draft.steps ?? []) {
    if (step.workflowId !== workflowId || step.path !== (path ?? step.path)) {
      left.push(step);
      continue;
    }
    const parentId = getSession(context.state, step.sessionId)?.parentId;
    if (!parentId) continue;
    const outcome = status === "aborted" ? "cancelled" : finalStatus(status);
    // A workflow's success or failure is not that of a step which never reported.
    const ended = (path || outcome === "cancelled") && outcome ? outcome : "unknown";
    const reply =
      ended === "completed" &&
      listMessages(context.state, step.sessionId).findLast(({ role }) => role === "agent");
    const result = digText(params, "capturedOutput") || (reply ? textOf(reply.content) : null);
    reportChild(context, parentId, step.sessionId, { status: ended, result });
  }
  draft.steps = left;
}

/** The workflows of Kiro's second engine, whose steps are sessions. */
export const kiroWorkflows = defineExtension<Data>({
  name: "built-in:kiro-workflows",
  on: {
    // It comes twice for a step, and only the second has the session.
    "_kiro/workflow/node_start"({ params }, context) {
      const { workflowId = null, sessionId, parentSessionId } = params;
      if (typeof sessionId !== "string" || typeof parentSessionId !== "string") return;
      const draft = context.draftOf(null);
      const others = (draft.steps ?? []).filter((step) => step.sessionId !== sessionId);
      draft.steps = [...others, { workflowId, path: pathOf(params), sessionId }].slice(-STEPS_KEPT);
      const title = getSession(context.state, sessionId)?.title ?? digText(params, "nodeId");
      reportChild(context, parentSessionId, sessionId, { title, status: "running" });
    },
    "_kiro/workflow/node_complete": ({ params }, context) => endSteps(params, context, pathOf(params)),
    "_kiro/workflow/run_complete": ({ params }, context) => endSteps(params, context),
  },
});
