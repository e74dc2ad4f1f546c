import type { AcpEvent } from "../model/events.js";
import { copyAsJson, isJson } from "../model/json.js";
import { checkOptionNames } from "../state/settings.js";
import type { Store } from "./store.js";

/** The official SDK's `Stream`, in either version, or one that takes more than it gives, as a mock agent does. */
export interface MessageStream<Message, Sent = Message> {
  readonly readable: ReadableStream<Message>;
  readonly writable: WritableStream<Sent>;
}

/** How `tap` reports trouble of its own. */
export interface TapOptions {
  /** Gets what the dispatcher throws, while the conversation goes on. The default is `console.error`. */
  readonly onError?: (error: unknown) => void;
}

type Dispatcher = Pick<Store, "dispatch">;

/** For the `dispatch` of a store: whether it is done with an event when it returns. */
export const letsGo = new WeakMap<Dispatcher["dispatch"], () => boolean>();

/** The stream that speaks for each store: what an old one delivers late, its end too, is not about its successor. */
const newestTap = new WeakMap<Dispatcher, object>();

/**
 * Wraps a client's stream so that the store sees every message, in both directions, as it is on the wire.
 * Messages pass unchanged and with back-pressure. When the stream ends or fails, `connection.closed` follows.
 */
export function tap<Message, Sent = Message>(
  stream: MessageStream<Message, Sent>,
  store: Dispatcher,
  options: TapOptions = {},
): MessageStream<Message, Sent> {
  checkOptionNames(options, ["onError"]);
  const onError =
    options.onError ?? ((error) => console.error("acp-fold could not dispatch a message:", error));
  const token = {};
  newestTap.set(store, token);
  const dispatch = (eventAt: (at: number) => AcpEvent): void => {
    try {
      if (newestTap.get(store) === token) store.dispatch(eventAt(Date.now()));
    } catch (error) {
      onError(error);
    }
  };
  // What may keep the event gets a copy, since the client may change or reuse its own.
  const lend = (message: unknown): unknown =>
    letsGo.get(store.dispatch)?.() && isJson(message) ? message : copyAsJson(message);
  const see = (from: "client" | "agent", message: unknown): void =>
    dispatch((at) => ({ from, message: lend(message), at }));
  const closed = (error?: unknown): void => {
    const reason = error instanceof Error && { error: error.message };
    dispatch((at) => ({ from: "host", message: { type: "connection.closed", ...reason }, at }));
    if (newestTap.get(store) === token) newestTap.delete(store);
  };
  const fail = (error: unknown): never => {
    closed(error);
    throw error;
  };

  const reader = stream.readable.getReader();
  let pulling = Promise.resolve();
  const pass = (controller: ReadableStreamDefaultController<Message>): Promise<void> =>
    reader.read().then((next) => {
      if (next.done) {
        closed();
        controller.close();
      } else {
        see("agent", next.value);
        controller.enqueue(next.value);
      }
    }, fail);
  // The end counts even if the client has stopped reading, but not before the message that is on its way.
  reader.closed.finally(() => pulling).then(closed, closed);
  const readable = new ReadableStream<Message>(
    {
      pull: (controller) => (pulling = pass(controller)),
      cancel(reason) {
        closed();
        return reader.cancel(reason);
      },
    },
    // Nothing is read ahead, so a slow client slows the agent as it would without the tap.
    { highWaterMark: 0 },
  );

  const writer = stream.writable.getWriter();
  const writable = new WritableStream<Sent>({
    write(message) {
      // Before the write, or a quick response could reach the store ahead of its request.
      see("client", message);
      return writer.write(message).catch(fail);
    },
    // The agent may still be answering, so the end of its side is what closes the connection.
    close: () => writer.close(),
    abort(reason) {
      closed();
      return writer.abort(reason);
    },
  });
  return { readable, writable };
}
