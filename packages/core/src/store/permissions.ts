import { concat, count, filter, firstValueFrom, merge, Subject, takeUntil, takeWhile } from "rxjs";
import { listPendingRequests, type PendingRequest } from "../entities/pending-requests/pending-request.js";
import type { RequestId } from "../model/events.js";
import { digText } from "../model/json.js";
import type { Store } from "./store.js";

/** The result of `session/request_permission`. */
export interface PermissionAnswer {
  outcome: { outcome: "selected"; optionId: string } | { outcome: "cancelled" };
}

/** Joins the SDK's `session/request_permission` handler to the buttons that are drawn from the state. */
export interface PermissionHandler {
  /**
   * The handler to give the SDK, in either version. It waits for `select`, and answers `cancelled` if the
   * request ends first: when the agent withdraws it, the connection closes or a v1 turn is cancelled.
   */
  readonly handle: (context: { readonly requestId: RequestId }) => Promise<PermissionAnswer>;
  /** The same for the older `ClientSideConnection`, which gives the request's params and not its id. */
  readonly requestPermission: (params: {
    readonly sessionId: string;
    readonly toolCall?: { readonly toolCallId: string };
  }) => Promise<PermissionAnswer>;
  /** Answers a pending permission. A second answer, or one to a request that has ended, does nothing. */
  readonly select: (requestId: RequestId, optionId: string) => void;
  /** Answers a pending permission with `cancelled`, as when the user closes its dialog. */
  readonly dismiss: (requestId: RequestId) => void;
}

interface Choice extends PermissionAnswer {
  readonly request: PendingRequest;
}

/** A permission handler for the connection that is tapped into this store. */
export function createPermissionHandler(store: Store): PermissionHandler {
  // The store sees a request before the SDK's handler does, so a choice may have to wait for its handler.
  let choices: readonly Choice[] = [];
  let handled: readonly PendingRequest[] = [];
  const chosen$ = new Subject<Choice>();
  const pending = (): PendingRequest[] =>
    listPendingRequests(store.getState()).filter(
      (request) => request.type === "permission" || request.method === "session/request_permission",
    );
  const isPending = (request: PendingRequest): boolean => pending().some((other) => isSame(other, request));
  const find = (id: RequestId): PendingRequest | undefined =>
    pending().find(({ requestId }) => requestId === id);

  async function waitFor(request: PendingRequest | undefined): Promise<PermissionAnswer> {
    if (!request) return { outcome: { outcome: "cancelled" } };
    handled = [...handled.filter(isPending), request];
    // Not `pendingRequests$`, which a `schedule` holds back for as long as a tab is hidden.
    const ended$ = merge(store.steps$, store.resets$).pipe(
      takeWhile(() => isPending(request)),
      count(),
    );
    const choice$ = concat(choices, chosen$).pipe(
      filter((choice) => isSame(choice.request, request)),
      takeUntil(ended$),
    );
    const choice = await firstValueFrom(choice$, { defaultValue: null });
    return { outcome: choice?.outcome ?? { outcome: "cancelled" } };
  }

  function choose(requestId: RequestId, outcome: Choice["outcome"]): void {
    const request = find(requestId);
    choices = choices.filter((choice) => isPending(choice.request));
    if (!request || choices.some((choice) => isSame(choice.request, request))) return;
    choices = [...choices, { request, outcome }];
    chosen$.next({ request, outcome });
  }

  return {
    handle: ({ requestId }) => waitFor(find(requestId)),
    // The SDK calls its handlers in the order of the requests, so of two for one call the older is meant.
    requestPermission: ({ sessionId, toolCall }) =>
      waitFor(
        pending().find(
          (request) =>
            request.sessionId === sessionId &&
            (!toolCall || sentCallId(request) === toolCall.toolCallId) &&
            !handled.some((other) => isSame(other, request)),
        ),
      ),
    select: (requestId, optionId) => choose(requestId, { outcome: "selected", optionId }),
    dismiss: (requestId) => choose(requestId, { outcome: "cancelled" }),
  };
}

/** A request whose id was made up is linked to another call than the one that it named. */
function sentCallId(request: PendingRequest): string | null {
  return digText(request, "toolCall", "toolCallId") ?? request.toolCallId;
}

/** By value, since a `reset` to a restored state makes new objects of the same requests. */
function isSame(a: PendingRequest, b: PendingRequest): boolean {
  return a.key === b.key && a.requestId === b.requestId && a.sessionId === b.sessionId;
}
