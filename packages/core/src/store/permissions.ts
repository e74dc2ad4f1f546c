import { concat, count, filter, firstValueFrom, Subject, takeUntil, takeWhile } from "rxjs";
import { listPendingRequests, type PendingRequest } from "../entities/pending-requests/pending-request.js";
import type { RequestId } from "../model/events.js";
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
  /** Answers a pending permission. A second answer, or one to a request that has ended, does nothing. */
  readonly select: (requestId: RequestId, optionId: string) => void;
}

/** A permission handler for the connection that is tapped into this store. */
export function createPermissionHandler(store: Store): PermissionHandler {
  // The store sees a request before the SDK's handler does, so a choice may have to wait for its handler.
  let choices: readonly { readonly request: PendingRequest; readonly optionId: string }[] = [];
  const chosen$ = new Subject<(typeof choices)[number]>();
  const pending = (): readonly PendingRequest[] => listPendingRequests(store.getState());
  const find = (id: RequestId): PendingRequest | undefined =>
    pending().find(
      (request) =>
        request.requestId === id &&
        (request.type === "permission" || request.method === "session/request_permission"),
    );

  return {
    async handle({ requestId }) {
      const request = find(requestId);
      if (!request) return { outcome: { outcome: "cancelled" } };
      const ended$ = store.pendingRequests$.pipe(
        takeWhile((requests) => requests.some((other) => isSame(other, request))),
        count(),
      );
      const choice$ = concat(choices, chosen$).pipe(
        filter((choice) => isSame(choice.request, request)),
        takeUntil(ended$),
      );
      const choice = await firstValueFrom(choice$, { defaultValue: null });
      return {
        outcome: choice ? { outcome: "selected", optionId: choice.optionId } : { outcome: "cancelled" },
      };
    },
    select(requestId, optionId) {
      const request = find(requestId);
      choices = choices.filter((choice) => pending().some((other) => isSame(other, choice.request)));
      if (!request || choices.some((choice) => isSame(choice.request, request))) return;
      choices = [...choices, { request, optionId }];
      chosen$.next({ request, optionId });
    },
  };
}

/** By value, since a `reset` to a restored state makes new objects of the same requests. */
function isSame(a: PendingRequest, b: PendingRequest): boolean {
  return a.key === b.key && a.requestId === b.requestId && a.sessionId === b.sessionId;
}
