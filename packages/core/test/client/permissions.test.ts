import { describe, expect, test } from "vitest";
import {
  createPermissionHandler,
  createStore,
  initialState,
  listPendingRequests,
  listPermissions,
  responseTo,
  restore,
  snapshot,
  type AcpEvent,
} from "../../src/index.js";
import { agent, answer, ask, call, closed, permission, v1 } from "../wire.js";

const params = (toolCallId: string) => ({ sessionId: "s", toolCall: { toolCallId } });
const cancelled = { outcome: { outcome: "cancelled" } };
const picked = (optionId) => ({ outcome: { outcome: "selected", optionId } });
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const offering = (...kinds) => ({
  options: kinds.map((kind, index) => ({ optionId: `${kind} ${index}`, name: kind, kind })),
});
const form = (id, properties, more = {}) =>
  ask(id, "elicitation/create", {
    mode: "form",
    message: `form ${id}`,
    requestedSchema: { type: "object", properties, ...more },
  });

function handlerFor(...events: AcpEvent[]) {
  // A schedule that never runs, as in a hidden tab.
  const store = createStore(v1(...events).state, { schedule: () => {} });
  const pending = () => listPendingRequests(store.getState());
  return { store, pending, ...createPermissionHandler(store) };
}

describe("an old dialog", () => {
  const titled = (title) => [permission(0, { toolCall: { toolCallId: "t", title } })];
  const withInput = (command) => [call("t", { rawInput: { command } }), permission(0, params("t"))];
  const twins: [string, AcpEvent[], AcpEvent[]][] = [
    ["another title", titled("ls"), titled("rm -r build")],
    ["only its call's input changed", withInput("ls"), withInput("rm -r build")],
    ["only another time", [{ ...permission(0), at: 1 }], [{ ...permission(0), at: 2 }]],
  ];
  const restarts = {
    "a reconnect": (store) => store.dispatch(closed),
    "a restore": (store) => store.reset(restore(viaJson(snapshot(initialState({ protocolVersion: 1 }))))),
  };

  describe.each(twins)("does not answer a request with its id and %s", (_, old, next) => {
    test.each(Object.entries(restarts))("after %s", async (_, restart) => {
      const { store, pending, handle, select, dismiss } = handlerFor(...old);
      const [shown] = pending();
      restart(store);
      store.dispatchAll(next);
      const result = handle({ requestId: 0 });
      expect([select(shown, "yes"), select(viaJson(shown), "yes")]).toEqual([false, false]);
      expect(dismiss(viaJson(pending()[0]))).toBe(true);
      expect(await result).toEqual(cancelled);
    });

    test("in a fresh store", () => {
      const [shown] = handlerFor(...old).pending();
      const { store, pending, select } = handlerFor(...next);
      expect(pending()[0].key).toBe(shown.key);
      expect(select(shown, "yes")).toBe(false);
      expect(responseTo(store.getState(), shown, { action: "select", optionId: "yes" })).toBeUndefined();
    });
  });

  test("leaves no answer behind for a request that looks the same", async () => {
    const { store, pending, handle, select } = handlerFor(permission(0));
    select(pending()[0], "yes");
    store.reset(initialState({ protocolVersion: 1 }));
    store.dispatch(permission(0));
    const result = handle({ requestId: 0 });
    store.complete();
    expect(await result).toEqual(cancelled);
    expect(await handle({ requestId: 0 })).toEqual(cancelled);
  });
});

test.each([0, "0", null, undefined, { requestId: 0 }])("%j is refused in the place of a request", (id) => {
  const { select, answer, decline, dismiss } = handlerFor(permission(0));
  for (const act of [select, answer, decline, dismiss])
    expect(() => act(id, "yes")).toThrow(/Pass the request itself: an item of pendingRequests\$/);
});

test("a request's record answers it too, and a later choice changes nothing", async () => {
  const { store, handle, dismiss, select } = handlerFor(permission(1));
  const [record] = listPermissions(store.getState(), "s");
  expect([dismiss(record), select(record, "yes")]).toEqual([true, false]);
  expect(await handle({ requestId: 1 })).toEqual(cancelled);
});

test("requestPermission gives each request its own answer, also where two are about one call", async () => {
  const options = offering("allow_once", "allow_once", "allow_once");
  const { pending, requestPermission, select } = handlerFor(
    permission(1, options),
    permission(2, { ...params("u"), ...options }),
    permission(3, options),
  );
  const results = ["u", "t", "t"].map((id) => requestPermission(params(id)));
  for (const index of [2, 0, 1]) select(pending()[index], `allow_once ${index}`);
  expect(await Promise.all(results)).toEqual([1, 0, 2].map((index) => picked(`allow_once ${index}`)));
});

test("a request that was withdrawn before its handler ran takes no other's answer", async () => {
  const withdrawn = (requestId) => agent({ method: "$/cancel_request", params: { requestId } });
  const { pending, requestPermission, createElicitation, handle, select, decline } = handlerFor(
    permission(1),
    permission(2, params("u")),
    form(3, {}),
    form(4, {}),
    withdrawn(1),
    withdrawn(3),
  );
  select(pending()[0], "yes");
  decline(pending()[1]);
  expect(await requestPermission(params("t"))).toEqual(cancelled);
  expect(await createElicitation({ message: "form 3" })).toEqual({ action: "cancel" });
  expect(await handle({ requestId: 3 })).toEqual({ action: "cancel" });
  expect(await createElicitation({ message: "form 4" })).toEqual({ action: "decline" });
});

test("a request that ends is answered without waiting for the store's schedule", async () => {
  const { store, requestPermission, handle } = handlerFor(permission(1), form(2, {}));
  const results = [requestPermission(params("t")), handle({ requestId: 2 })];
  store.dispatch(closed);
  expect(await Promise.all(results)).toEqual([cancelled, { action: "cancel" }]);
});

test("approving and declining a permission choose only what holds for this once", () => {
  const resultOf = (reply, ...kinds) => {
    const { state } = v1(permission(1, offering(...kinds)));
    return responseTo(state, listPendingRequests(state)[0], reply).result;
  };
  const [approve, decline] = [{ action: "accept", content: {} }, { action: "decline" }];
  expect(resultOf(approve, "allow_always", "allow_once")).toEqual(picked("allow_once 1"));
  expect(resultOf(decline, "reject_always", "reject_once")).toEqual(picked("reject_once 1"));
  expect(resultOf(decline, "allow_once", "reject_always")).toEqual(cancelled);
  expect(() => resultOf(approve, "allow_always")).toThrow(/Select one of "allow_always 0"/);
  expect(() => resultOf(approve, "allow_once", "allow_once")).toThrow(/no one way to approve/);
  expect(() => resultOf({ action: "select", optionId: "x" }, "allow_once")).toThrow(/no option "x"/);
});

describe("a form", () => {
  const properties = {
    name: { type: "string", title: "Name", minLength: 2, maxLength: 3, pattern: "^\\S+$" },
    port: { type: "string", oneOf: [{ const: "80", title: "HTTP" }] },
    mail: { type: "string", format: "email" },
    site: { type: "string", format: "uri" },
    day: { type: "string", format: "date" },
    time: { type: "string", format: "date-time" },
    slow: { type: "string", pattern: "^(a+)+$" },
    age: { type: "integer", minimum: 0, maximum: 150 },
    sure: { type: "boolean" },
    tags: { type: "array", items: { type: "string", enum: ["a", "b", "c"] }, maxItems: 2 },
    own: { type: "_colour" },
  };
  const asked = form(1, properties, { required: ["name"] });

  test.each([
    [{ name: undefined }, '"Name" (name) needs an answer.'],
    [{ name: "A" }, "at least 2 characters"],
    [{ name: "A b" }, "text that matches"],
    [{ name: 12 }, "takes text"],
    [{ port: "HTTP" }, '"port" takes one of "80".'],
    [{ mail: "ada" }, "an email address"],
    [{ site: "here" }, "an absolute address"],
    [{ day: "2030-02-30" }, "a date"],
    [{ time: "2030-01-31" }, "a time"],
    [{ age: "3" }, "takes a number"],
    [{ age: NaN }, "takes a number"],
    [{ age: 1.5 }, "a whole number"],
    [{ age: 151 }, "at most 150"],
    [{ sure: "yes" }, "true or false"],
    [{ tags: "a" }, 'a list of some of "a", "b", "c"'],
    [{ tags: ["a", "a"] }, "each choice once"],
    [{ tags: ["a", "b", "c"] }, "at most 2 choices"],
    [{ constructor: "x" }, 'no field "constructor"'],
  ])("refuses %j, and goes on waiting", async (wrong, message) => {
    const { pending, handle, answer } = handlerFor(asked);
    const result = handle({ requestId: 1 });
    expect(() => answer(pending()[0], { name: "Ada", ...wrong })).toThrow(message);
    expect(answer(pending()[0], { name: "Ada" })).toBe(true);
    expect(await result).toEqual({ action: "accept", content: { name: "Ada" } });
  });

  test("sends what fits, as it was when it was given", async () => {
    const { pending, handle, answer } = handlerFor(asked);
    const content = {
      name: "😀😀😀",
      port: "80",
      mail: "ada@example.com",
      site: "https://example.com",
      day: "2030-01-31",
      time: "2030-01-31T09:00:00+01:00",
      slow: `${"a".repeat(99)}!`,
      age: 0,
      sure: false,
      own: { red: 1 },
    };
    const tags = ["b"];
    answer(pending()[0], { ...content, tags });
    tags.push("z");
    expect(await handle({ requestId: 1 })).toEqual({
      action: "accept",
      content: { ...content, tags: ["b"] },
    });
  });

  test("a URL is accepted without content, and the pure response folds", () => {
    const opens = ask(1, "elicitation/create", {
      mode: "url",
      url: "https://example.com",
      elicitationId: "e",
    });
    const { state } = v1(opens);
    const response = responseTo(state, listPendingRequests(state)[0], { action: "accept", content: {} });
    expect(response).toEqual({ jsonrpc: "2.0", id: 1, result: { action: "accept" } });
    expect(v1(opens, answer(1, response.result)).elicitations).toMatchObject([{ status: "accepted" }]);
  });
});
