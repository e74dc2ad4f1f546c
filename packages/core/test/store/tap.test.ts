import { setImmediate as settle } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createStore, getSession, listMessages, tap, textOf, type AcpEvent } from "../../src/index.js";
import { endTurn, prompt } from "../wire.js";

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

test("the state keeps a prompt as it was sent, whatever the client then does with its object", async () => {
  const store = createStore();
  const block = { type: "text", text: "First" };
  const params = { sessionId: "s", prompt: [block] };
  await tap(pipe().stream, store).writable.getWriter().write({ id: 1, method: "session/prompt", params });
  block.text = "Second";
  expect(textOf(listMessages(store.getState(), "s")[0]!.content)).toBe("First");
});

test("the state holds what the wire would, and a step's event is not the client's object", async () => {
  const store = createStore();
  const writer = tap(pipe().stream, store).writable.getWriter();
  const send = async (id, _meta) => {
    const params = { sessionId: `s${id}`, prompt: [{ type: "text", text: "Hi", _meta }] };
    await writer.write({ id, method: "session/prompt", params });
    return listMessages(store.getState(), params.sessionId)[0]!.content[0]!._meta;
  };
  const odd = { at: new Date(0), gone: undefined, list: [undefined], size: NaN, zero: -0 };
  for (const [id, [key, value]] of Object.entries(odd).entries())
    expect(await send(id, { [key]: value })).toStrictEqual(JSON.parse(JSON.stringify({ [key]: value })));

  const events: AcpEvent[] = [];
  store.steps$.subscribe(({ event }) => events.push(event));
  const meta = { draft: "first" };
  await send(9, meta);
  meta.draft = "second";
  expect(JSON.stringify(events)).toContain("first");
});

test("an old stream's late response does not end its successor's turn, and still reaches its reader", async () => {
  const store = createStore();
  const old = pipe();
  const reader = tap(old.stream, store).readable.getReader();
  await tap(pipe().stream, store)
    .writable.getWriter()
    .write(prompt(1).message as object);
  old.agent.enqueue(endTurn(1).message as object);
  expect((await reader.read()).value).toMatchObject({ id: 1 });
  expect(getSession(store.getState(), "s")?.activity).toBe("running");
});

test("a dispatcher that throws is reported, and the conversation goes on", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const errors: unknown[] = [];
  const broken = () => ({
    dispatch: () => {
      throw new Error("Broken");
    },
  });
  const { agent, stream } = pipe();
  const tapped = tap(stream, broken(), { onError: (error) => errors.push(error) });
  await tapped.writable.getWriter().write({ id: 1 });
  agent.enqueue({ id: 2 });
  expect((await tapped.readable.getReader().read()).value).toEqual({ id: 2 });
  expect(errors).toEqual([new Error("Broken"), new Error("Broken")]);
  await tap(pipe().stream, broken()).writable.getWriter().write({});
  expect(logged).toHaveBeenCalledWith(expect.stringContaining("acp-fold"), new Error("Broken"));
});
