import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { tap, type AcpEvent } from "../../src/index.js";

function pipe(write?: () => Promise<void>) {
  let agent!: ReadableStreamDefaultController<object>;
  const readable = new ReadableStream<object>({ start: (controller) => void (agent = controller) });
  return { agent, stream: { readable, writable: new WritableStream<object>({ write }) } };
}

function log() {
  const events: AcpEvent[] = [];
  return {
    events,
    dispatch: (event: AcpEvent) => void events.push(event),
    senders: () => events.map(({ from }) => from),
  };
}

test("messages pass unchanged and stamped, and the end follows the last of them", async () => {
  const store = log();
  const { agent, stream } = pipe();
  const tapped = tap(stream, store);
  const message = { id: 1 };
  await tapped.writable.getWriter().write({ id: 1, method: "ping" });
  agent.enqueue(message);
  agent.close();
  expect((await tapped.readable.getReader().read()).value).toBe(message);
  await settle();
  expect(store.senders()).toEqual(["client", "agent", "host"]);
  expect(store.events.every(({ at }) => typeof at === "number")).toBe(true);
});

test("nothing is read ahead of the client, and a write waits for the agent", async () => {
  const store = log();
  const { agent, stream } = pipe(() => new Promise(() => {}));
  const tapped = tap(stream, store);
  agent.enqueue({});
  const outcome = await Promise.race([tapped.writable.getWriter().write({}), settle("waiting")]);
  expect({ outcome, senders: store.senders() }).toEqual({ outcome: "waiting", senders: ["client"] });
});

test("a failure reaches the client and closes the connection once", async () => {
  const store = log();
  const { agent, stream } = pipe(() => Promise.reject(new Error("EPIPE")));
  const tapped = tap(stream, store);
  await expect(tapped.writable.getWriter().write({})).rejects.toThrow("EPIPE");
  agent.error(new Error("reset"));
  await expect(tapped.readable.getReader().read()).rejects.toThrow("reset");
  expect(store.senders()).toEqual(["client", "host"]);
});

test("an old stream that ends late does not close its successor", async () => {
  const store = log();
  const [old, next] = [pipe(), pipe()];
  tap(old.stream, store);
  tap(next.stream, store);
  old.agent.close();
  await settle();
  expect(store.events).toEqual([]);
  next.agent.close();
  await settle();
  expect(store.events).toMatchObject([{ message: { type: "connection.closed" } }]);
});
