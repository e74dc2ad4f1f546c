import type { RequestId, Store } from "@acp-fold/core";
import { filter, firstValueFrom, map, merge, ReplaySubject } from "rxjs";

export type FieldValue = string | number | boolean | string[];

export type Reply =
  { action: "accept"; content?: Record<string, FieldValue> } | { action: "decline" } | { action: "cancel" };

export interface ElicitationHandler {
  /** The SDK's handler for `elicitation/create`. It answers `cancel` if the request ends first. */
  readonly elicit: (context: { readonly requestId: RequestId }) => Promise<Reply>;
  readonly reply: (requestId: RequestId, reply: Reply) => void;
}

/** Joins the SDK's handler to a form that is drawn from the state. */
export function createElicitationHandler(store: Store): ElicitationHandler {
  // The store sees a request before the SDK's handler does, so either side may come first.
  const replies = new Map<RequestId, ReplaySubject<Reply>>();
  const repliesTo = (id: RequestId): ReplaySubject<Reply> => {
    const subject = replies.get(id) ?? new ReplaySubject<Reply>(1);
    replies.set(id, subject);
    return subject;
  };
  return {
    reply: (requestId, reply) => repliesTo(requestId).next(reply),
    elicit({ requestId }) {
      const ended$ = store.pendingRequests$.pipe(
        filter((requests) => requests.every((request) => request.requestId !== requestId)),
        map((): Reply => ({ action: "cancel" })),
      );
      return firstValueFrom(merge(repliesTo(requestId), ended$)).finally(() => replies.delete(requestId));
    },
  };
}
