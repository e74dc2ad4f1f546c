import { restore, snapshot, type AcpEvent, type Snapshot, type Store } from "@acp-fold/core";
import { map, merge, startWith, type Subscription } from "rxjs";
import { withoutSecrets } from "./secrets.js";

/** Plain JSON, so any channel that keeps the order will do. */
export type MirrorMessage = { readonly snapshot: Snapshot } | { readonly event: AcpEvent };

/** In the process that has the agent: call it each time that a window connects, and unsubscribe when it goes. */
export function serveMirror(store: Store, send: (message: MirrorMessage) => void): Subscription {
  const snapshots$ = store.resets$.pipe(
    startWith(store.getState()),
    map((state) => ({ snapshot: snapshot(state) })),
  );
  const events$ = store.steps$.pipe(map(({ event }) => ({ event: withoutSecrets(event) })));
  return merge(snapshots$, events$).subscribe(send);
}

/** In the window. Its subscriptions outlast a new snapshot, so reconnecting needs nothing more. */
export function receiveMirror(store: Store, message: MirrorMessage): void {
  if ("snapshot" in message) store.reset(restore(message.snapshot));
  else store.dispatch(message.event);
}
