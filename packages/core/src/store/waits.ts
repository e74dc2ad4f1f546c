import { merge, type Subscription } from "rxjs";
import { isSameRequest } from "../answers/identity.js";
import { resultOf } from "../answers/results.js";
import { listPendingRequests, type PendingRequest } from "../views/index.js";
import type { RequestId } from "../model/events.js";
import type { JsonObject } from "../model/values.js";
import type { AcpState } from "../state/state.js";
import type { Store } from "./store.js";

interface Wait {
  readonly request: PendingRequest;
  /** One in which the request is open, to write its cancellation from. */
  readonly state: AcpState;
  result?: JsonObject;
  /** Those of the SDK's handlers. */
  readonly wakers: (() => void)[];
}

/**
 * Where a user's answer and the SDK's handler meet. The store sees a request before the SDK does, so either may
 * come first. A wait ends with its request, so that nothing of it is left for a later one with the same id.
 */
export class Waits {
  private readonly store: Store;
  private readonly waits = new Map<RequestId, Wait>();
  private watching: Subscription | undefined;
  private seen: readonly PendingRequest[] | undefined;

  constructor(store: Store) {
    this.store = store;
  }

  isHandled(request: PendingRequest): boolean {
    return (this.find(request)?.wakers.length ?? 0) > 0;
  }

  isAnswered(request: PendingRequest): boolean {
    return this.find(request)?.result !== undefined;
  }

  answer(request: PendingRequest, result: JsonObject): void {
    const wait = this.open(request);
    wait.result = result;
    for (const wake of wait.wakers) wake();
  }

  async resultOf(request: PendingRequest): Promise<JsonObject> {
    const wait = this.open(request);
    await new Promise<void>((wake) => {
      wait.wakers.push(wake);
      if (wait.result || this.watching?.closed) wake();
    });
    return wait.result ?? resultOf(wait.state, request, { action: "cancel" });
  }

  private find(request: PendingRequest): Wait | undefined {
    const wait = this.waits.get(request.requestId);
    return wait && isSameRequest(request, wait.request) ? wait : undefined;
  }

  private open(request: PendingRequest): Wait {
    const { steps$, resets$, getState } = this.store;
    // A subscriber that comes before this one may answer a request that has just replaced another.
    this.endAllBut(listPendingRequests(getState()));
    // Not `pendingRequests$`, which a `schedule` holds back for as long as a tab is hidden.
    this.watching ??= merge(steps$, resets$).subscribe({
      next: () => this.endAllBut(listPendingRequests(getState())),
      complete: () => this.endAllBut([]),
    });
    const wait = this.find(request) ?? { request, state: getState(), wakers: [] };
    this.waits.set(request.requestId, wait);
    return wait;
  }

  private endAllBut(pending: readonly PendingRequest[]): void {
    if (pending === this.seen) return;
    this.seen = pending;
    const kept = new Set(pending.map((request) => this.find(request)));
    for (const [id, wait] of this.waits) {
      if (kept.has(wait)) continue;
      this.waits.delete(id);
      for (const wake of wait.wakers) wake();
    }
    if (this.waits.size > 0) return;
    this.watching?.unsubscribe();
    this.watching = undefined;
  }
}
