import type { Store } from "./store.js";

/** The official SDK's `Stream`, in either version. */
export interface MessageStream<Message> {
  readonly readable: ReadableStream<Message>;
  readonly writable: WritableStream<Message>;
}

type Dispatcher = Pick<Store, "dispatch">;

/** The stream that speaks for each store: an old one that ends late must not close its successor. */
const newestTap = new WeakMap<Dispatcher, object>();

/**
 * Wraps a client's stream so that the store sees every message, in both directions, as it is on the wire.
 * Messages pass unchanged and with back-pressure. When the stream ends or fails, `connection.closed` follows.
 */
export function tap<Message>(stream: MessageStream<Message>, store: Dispatcher): MessageStream<Message> {
  const token = {};
  newestTap.set(store, token);
  const closed = (): void => {
    if (newestTap.get(store) !== token) return;
    newestTap.delete(store);
    store.dispatch({ from: "host", message: { type: "connection.closed" }, at: Date.now() });
  };
  const fail = (error: unknown): never => {
    closed();
    throw error;
  };

  const reader = stream.readable.getReader();
  let pulling = Promise.resolve();
  const pass = async (controller: ReadableStreamDefaultController<Message>): Promise<void> => {
    const next = await reader.read().catch(fail);
    if (next.done) {
      closed();
      controller.close();
    } else {
      store.dispatch({ from: "agent", message: next.value, at: Date.now() });
      controller.enqueue(next.value);
    }
  };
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
  const writable = new WritableStream<Message>({
    write(message) {
      // Before the write, or a quick response could reach the store ahead of its request.
      store.dispatch({ from: "client", message, at: Date.now() });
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
