import {
  restore,
  snapshot,
  withoutCredentials,
  type AcpEvent,
  type Extension,
  type Snapshot,
  type Store,
} from "@acp-fold/core";
import type { Subscription } from "rxjs";

/** Plain JSON, so any channel that keeps the order will do. */
export type MirrorMessage = { readonly snapshot: Snapshot } | { readonly event: AcpEvent };

/** In the process that has the agent: call it each time that a window connects, and unsubscribe when it goes. */
export function serveMirror(store: Store, send: (message: MirrorMessage) => void): Subscription {
  let mirrored = store.getState();
  send({ snapshot: snapshot(mirrored) });
  const subscription = store.steps$.subscribe(({ event, state }) => {
    send({ event: withoutCredentials(event, mirrored) });
    mirrored = state;
  });
  subscription.add(
    store.resets$.subscribe((state) => {
      send({ snapshot: snapshot(state) });
      mirrored = state;
    }),
  );
  return subscription;
}

/** In the window. Its subscriptions outlast a new snapshot, so reconnecting needs nothing more. */
export function receiveMirror(
  store: Store,
  message: MirrorMessage,
  extensions: readonly Extension[] = [],
): void {
  if ("snapshot" in message) store.reset(restore(message.snapshot, { extensions }));
  else store.dispatch(message.event);
}
