import {
  dig,
  getToolCall,
  isObject,
  listPendingRequests,
  type ExtensionContext,
  type JsonObject,
  type MessageHandler,
} from "../../toolkit.js";

type Context = ExtensionContext<object>;

export type Reader<Data> = (update: JsonObject, context: ExtensionContext<Data>) => unknown;

/** Handles a method that has the params of `session/update`. A kind that is not listed leaves it unhandled. */
export function privateUpdates<Data>(
  kinds: Record<string, Reader<Data> | null>,
): MessageHandler<unknown, Data> {
  const readers = new Map<unknown, Reader<Data> | null>(Object.entries(kinds));
  return {
    when: (params) => readers.has(dig(params, "update", "sessionUpdate")),
    handle: ({ params: { update } }, context) =>
      isObject(update) && readers.get(update["sessionUpdate"])?.(update, context),
  };
}

export function notify({ update }: Context, severity: string, title: unknown, rest?: JsonObject): void {
  if (typeof title === "string") update({ sessionUpdate: "notice", severity, title, ...rest });
}

/** How many have been given an id here. */
export interface Interjections {
  interjections?: number;
}

/** Text that the user put into a session other than with a prompt. */
export function interject(
  { update, draft }: ExtensionContext<Interjections>,
  text: unknown,
  id?: unknown,
): void {
  const messageId = id ?? `steer-${(draft.interjections = (draft.interjections ?? 0) + 1)}`;
  if (typeof text === "string")
    update({ sessionUpdate: "user_message", messageId, content: [{ type: "text", text }] });
}

export function hasCall({ state, sessionId }: Context, id: unknown): boolean {
  return sessionId !== null && typeof id === "string" && getToolCall(state, sessionId, id) !== undefined;
}

/** Ends the request about a call. It is still open after a timeout, or where this client did not answer it. */
export function answerFor(
  { state, sessionId, answer }: Context,
  toolCallId: unknown,
  result: JsonObject,
): void {
  const open = listPendingRequests(state).find(
    (one) => one.toolCallId === toolCallId && one.sessionId === sessionId,
  );
  if (open) answer(open.requestId, result);
}

/** Shows a call while the model is still writing its input. */
export function announceEarly(context: Context, toolCallId: unknown, name: unknown, kind?: unknown): void {
  if (toolCallId && name && !hasCall(context, toolCallId))
    context.update({ sessionUpdate: "tool_call", toolCallId, title: name, name, kind });
}

/** Shows a plan that waits for approval, and asks for that with a form that has no fields. */
export function proposePlan(
  { update, request, sessionId }: Context,
  params: JsonObject,
  title: unknown,
  content: unknown,
): void {
  const { toolCallId, sessionId: named = sessionId } = params;
  const requestedSchema = { type: "object", description: content, properties: {} };
  request("elicitation/create", {
    sessionId: named,
    toolCallId,
    mode: "form",
    message: title ?? "Approve the plan?",
    requestedSchema,
  });
  if (typeof named === "string" && content)
    update({ sessionUpdate: "plan_update", plan: { type: "markdown", planId: "proposal", content } }, named);
}
