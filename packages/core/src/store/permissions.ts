import { filter, lastValueFrom, Subject, takeUntil, takeWhile } from "rxjs";
import type { PendingRequest } from "../model/entities.js";
import type { RequestId } from "../model/events.js";
import { listPendingRequests } from "../state/selectors/requests.js";
import type { Store } from "./store.js";

/** Joins the SDK's `session/request_permission` handler to the buttons that are drawn from the state. */
export interface PermissionHandler {
  /**
   * The handler to give the SDK, in either version. It waits for `select`, and answers `cancelled` if the
   * request ends first: when the agent withdraws it, the connection closes or a v1 turn is cancelled.
   */
  readonly handle: (context: { readonly requestId: RequestId }) => Promise<{
    outcome: { outcome: "selected"; optionId: string } | { outcome: "cancelled" };
  }>;
  /** Answers a pending permission. A second answer, or one to a request that has ended, does nothing. */
  readonly select: (requestId: RequestId, optionId: string) => void;
}

/** A permission handler for the connection that is tapped into this store. */
export function createPermissionHandler(store: Store): PermissionHandler {
  // The store sees a request before the SDK's handler does, so a choice may have to wait for its handler.
  const choices = new WeakMap<PendingRequest, string>();
  const chosen$ = new Subject<PendingRequest>();
  const find = (requestId: RequestId): PendingRequest | undefined =>
    listPendingRequests(store.getState()).find(
      (request) => request.type === "permission" && request.requestId === requestId,
    );

  return {
    async handle({ requestId }) {
      const request = find(requestId);
      if (request && !choices.has(request)) {
        const waiting$ = store.pendingRequests$.pipe(
          takeWhile((pending) => pending.includes(request)),
          takeUntil(chosen$.pipe(filter((chosen) => chosen === request))),
        );
        await lastValueFrom(waiting$, { defaultValue: null });
      }
      const optionId = request && choices.get(request);
      return {
        outcome: optionId === undefined ? { outcome: "cancelled" } : { outcome: "selected", optionId },
      };
    },
    select(requestId, optionId) {
      const request = find(requestId);
      if (!request || choices.has(request)) return;
      choices.set(request, optionId);
      chosen$.next(request);
    },
  };
}
