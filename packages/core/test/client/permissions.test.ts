import { expect, test } from "vitest";
import { createPermissionHandler, createStore, type AcpEvent } from "../../src/index.js";
import { agent, closed, permission, v1 } from "../wire.js";

const params = (toolCallId: string) => ({ sessionId: "s", toolCall: { toolCallId } });
const cancelled = { outcome: { outcome: "cancelled" } };

function handlerFor(...events: AcpEvent[]) {
  // A schedule that never runs, as in a hidden tab.
  const store = createStore(v1(...events).state, { schedule: () => {} });
  return { store, ...createPermissionHandler(store) };
}

test("requestPermission gives each request its own answer, also where two are about one call", async () => {
  const { requestPermission, select } = handlerFor(permission(1), permission(2, params("u")), permission(3));
  const answers = ["u", "t", "t"].map((id) => requestPermission(params(id)));
  for (const id of [3, 1, 2]) select(id, `option ${id}`);
  expect(await Promise.all(answers)).toEqual(
    [2, 1, 3].map((id) => ({ outcome: { outcome: "selected", optionId: `option ${id}` } })),
  );
});

test("a request that was withdrawn before its handler ran takes no other's answer", async () => {
  const withdrawn = agent({ method: "$/cancel_request", params: { requestId: 1 } });
  const { requestPermission, select } = handlerFor(permission(1), permission(2, params("u")), withdrawn);
  select(2, "yes");
  expect(await requestPermission(params("t"))).toEqual(cancelled);
});

test("dismiss answers cancelled, and a later choice does not change that", async () => {
  const { handle, dismiss, select } = handlerFor(permission(1));
  dismiss(1);
  select(1, "yes");
  expect(await handle({ requestId: 1 })).toEqual(cancelled);
});

test("a request that ends is answered without waiting for the store's schedule", async () => {
  const { store, requestPermission } = handlerFor(permission(1));
  const answer = requestPermission(params("t"));
  store.dispatch(closed);
  expect(await answer).toEqual(cancelled);
});
