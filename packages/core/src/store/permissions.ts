import { findPending } from "../answers/identity.js";
import { FORM_METHOD, isStandard, PERMISSION_METHOD, type Reply } from "../answers/reply.js";
import { lateResult, methodOf, resultOf, vendorMethods } from "../answers/results.js";
import {
  listPendingRequests,
  type Elicitation,
  type PendingRequest,
  type Permission,
} from "../views/index.js";
import { quote } from "../model/diagnostics.js";
import type { RequestId } from "../model/events.js";
import type { FormValues } from "../model/form.js";
import { digText } from "../model/json.js";
import type { JsonObject } from "../model/values.js";
import type { Store } from "./store.js";
import { Waits } from "./waits.js";

/** The result of `session/request_permission`. */
export interface PermissionAnswer {
  outcome: { outcome: "selected"; optionId: string } | { outcome: "cancelled" };
}

type FormAnswer =
  | { action: "accept"; content?: Record<string, string | number | boolean | string[]> }
  | { action: "decline" }
  | { action: "cancel" };

interface Asked {
  readonly requestId: RequestId;
  readonly method?: string;
}

/** The SDK's `client()`, in either version. */
interface ClientApp {
  onRequest(
    method: typeof PERMISSION_METHOD,
    handler: (context: Asked) => Promise<PermissionAnswer>,
  ): unknown;
  onRequest(method: typeof FORM_METHOD, handler: (context: Asked) => Promise<FormAnswer>): unknown;
  onRequest(
    method: string,
    parser: (params: unknown) => unknown,
    handler: (context: Asked) => unknown,
  ): unknown;
}

/**
 * Joins the SDK's handlers to the dialogs that are drawn from the state. `select`, `answer`, `decline` and `dismiss`
 * take the request itself or a copy of it. They give `false` and do nothing if it has been answered or has ended.
 * They throw a `TypeError` for an answer that does not fit, and the request goes on waiting.
 */
export interface PermissionHandler {
  /** Gives the SDK's `client()` a handler for permissions, elicitations and each vendor's question, and returns it. */
  readonly register: <App extends ClientApp>(app: App) => App;
  /**
   * That handler. It waits for the user, and cancels if the request ends first: when the agent withdraws it, the
   * connection closes or a v1 turn is cancelled. To a vendor's method it gives that vendor's own result.
   */
  readonly handle: {
    (context: Asked & { readonly params: { readonly mode: string } }): Promise<FormAnswer>;
    (context: Asked): Promise<PermissionAnswer>;
  };
  /** For the older `ClientSideConnection`, which gives a request's params and not its id. */
  readonly requestPermission: (params: {
    readonly sessionId: string;
    readonly toolCall?: { readonly toolCallId: string };
  }) => Promise<PermissionAnswer>;
  /** For `ClientSideConnection`. */
  readonly createElicitation: (params: { readonly message: string }) => Promise<FormAnswer>;
  /** For `ClientSideConnection`: each vendor's question. It rejects a method that is no question. */
  readonly extMethod: (method: string, params: JsonObject) => Promise<Record<string, unknown>>;
  /** Chooses one of the request's `options`. */
  readonly select: (request: Permission | Elicitation, optionId: string) => boolean;
  /** Sends the values that its `requestedSchema` describes. `{}` approves a plan, or allows a permission once. */
  readonly answer: (request: Permission | Elicitation, values: FormValues) => boolean;
  /** Says no, for this once. The feedback is sent where the agent has a place for it. */
  readonly decline: (request: Permission | Elicitation, feedback?: string) => boolean;
  /** Cancels, as when the user closes the dialog. */
  readonly dismiss: (request: Permission | Elicitation) => boolean;
}

/** Whether a request may be the one that came with these params. */
function cameWith(request: PendingRequest, params: unknown): boolean {
  const fits = (known: string | null, ...path: string[]): boolean =>
    known === null || (digText(params, ...path) ?? known) === known;
  // A request whose call's id was made up is linked to another call than the one that it named.
  const callId = digText(request, "toolCall", "toolCallId") ?? request.toolCallId;
  return (
    fits(request.sessionId, "sessionId") &&
    fits(callId, "toolCall", "toolCallId") &&
    fits(callId, "toolCallId") &&
    (request.type === "permission" || request.method !== FORM_METHOD || fits(request.message, "message"))
  );
}

/** Answers all that `pendingRequests$` lists, for the connection that is tapped into this store. */
export function createPermissionHandler(store: Store): PermissionHandler {
  const waits = new Waits(store);
  const pending = (): readonly PendingRequest[] => listPendingRequests(store.getState());

  // The method decides the result's type, which the signatures of `PermissionHandler` state.
  function handle<Result>(context: Asked): Promise<Result>;
  async function handle({ requestId, method }: Asked): Promise<unknown> {
    const request = pending().find((other) => other.requestId === requestId);
    return request ? waits.resultOf(request) : lateResult(store.getState(), requestId, method);
  }

  // The SDK calls its handlers in the order of the requests, so of two that look alike the older is meant.
  function handleByParams<Result>(method: string, params: unknown): Promise<Result>;
  async function handleByParams(method: string, params: unknown): Promise<unknown> {
    const state = store.getState();
    const request = pending().find(
      (other) => !waits.isHandled(other) && methodOf(state, other) === method && cameWith(other, params),
    );
    if (request) return waits.resultOf(request);
    if (isStandard(method) || vendorMethods(state).includes(method))
      return lateResult(state, undefined, method);
    throw new Error(`Method not found: ${quote(method)} is no question that acp-fold can answer.`);
  }

  function reply(given: Permission | Elicitation, said: Reply): boolean {
    const state = store.getState();
    const request = findPending(state, given);
    if (!request || waits.isAnswered(request)) return false;
    waits.answer(request, resultOf(state, request, said));
    return true;
  }

  return {
    register(app) {
      app.onRequest(PERMISSION_METHOD, handle);
      app.onRequest(FORM_METHOD, handle);
      for (const method of vendorMethods(store.getState())) app.onRequest(method, (params) => params, handle);
      return app;
    },
    handle,
    requestPermission: (params) => handleByParams(PERMISSION_METHOD, params),
    createElicitation: (params) => handleByParams(FORM_METHOD, params),
    extMethod: handleByParams,
    select: (request, optionId) => reply(request, { action: "select", optionId }),
    answer: (request, content) => reply(request, { action: "accept", content }),
    decline: (request, feedback) => reply(request, { action: "decline", feedback }),
    dismiss: (request) => reply(request, { action: "cancel" }),
  };
}
