import {
  createStore,
  getConnection,
  getSession,
  listDiagnostics,
  listMessages,
  listPendingRequests,
  listPermissions,
  listTasks,
  listToolCalls,
  textOf,
} from "@acp-fold/core";
import { filter, firstValueFrom } from "rxjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { openChatV1, openChatV2 } from "../../../../examples/client/chat.js";
import { spawnAgent } from "../../../../examples/client/spawn.js";
import { DEMO_AGENT } from "../../../../examples/demo-agent/command.js";

describe.each([
  [1, openChatV1],
  [2, openChatV2],
])("the SDK's v%i client, tapped, with an agent in a child process", (version, openChat) => {
  /** Runs a turn up to the agent's request to run the tests. */
  async function untilAsked(store = createStore()) {
    const { child, stream } = await spawnAgent([...DEMO_AGENT, "--pace=0"]);
    onTestFinished(() => void child.kill());
    const chat = await openChat(stream, store, process.cwd());
    const turn = chat.prompt("Check greet.");
    const [request] = await firstValueFrom(store.pendingRequests$.pipe(filter(({ length }) => length > 0)));
    const read = (selector) => selector(store.getState(), chat.sessionId);
    const calls = () => read(listToolCalls).map(({ title, status }) => [title, status]);
    return { child, chat, store, turn, request, read, calls };
  }

  test("a permission is answered once, and the whole turn is in the store", async () => {
    const { chat, store, turn, request, read, calls } = await untilAsked();
    expect(request).toMatchObject({ type: "permission", sessionId: chat.sessionId, title: "npm test" });
    expect(read(getSession).activity).toBe("requires_action");

    chat.select(request, "allow");
    chat.select(request, "reject");
    await turn;

    expect(read(getConnection)).toMatchObject({ protocolVersion: version, agent: { name: "demo" } });
    expect(read(listPermissions)).toMatchObject([{ status: "selected", optionId: "allow" }]);
    expect(calls()).toEqual([
      ["Read greet.js", "completed"],
      ["npm test", "completed"],
    ]);
    expect(read(listMessages).map(({ role, content }) => [role, textOf(content)])).toEqual([
      ["user", "Check greet."],
      ["agent", "I will read the code, find its callers and run the tests."],
      ["agent", "The tests pass, so greet is safe to change."],
    ]);
    expect(read(listTasks)).toMatchObject([{ status: "completed", result: "Only main.js calls it." }]);
    expect(read(getSession)).toMatchObject({ activity: "idle", stopReason: "end_turn" });
    expect(read(listToolCalls)[0].endedAt).toBeTypeOf("number");
    expect(listDiagnostics(store.getState())).toEqual([]);
  });

  test("a choice that is made before the SDK calls its handler still reaches the agent", async () => {
    const { child, stream } = await spawnAgent([...DEMO_AGENT, "--pace=0"]);
    onTestFinished(() => void child.kill());
    const store = createStore();
    const chat = await openChat(stream, store, process.cwd());
    store.pendingRequests$.subscribe(([request]) => request && chat.select(request, "reject"));
    await chat.prompt("Check greet.");
    expect(listPermissions(store.getState(), chat.sessionId)).toMatchObject([{ optionId: "reject" }]);
    expect(listToolCalls(store.getState(), chat.sessionId).at(-1).status).toBe("failed");
  });

  test("a cancel ends the open call, its permission and the turn", async () => {
    const { chat, store, turn, read, calls } = await untilAsked();
    await chat.cancel();
    await turn;

    expect(calls()).toEqual([
      ["Read greet.js", "completed"],
      ["npm test", "cancelled"],
    ]);
    expect(read(listPermissions)).toMatchObject([{ status: "cancelled" }]);
    expect(read(getSession)).toMatchObject({ activity: "idle", stopReason: "cancelled" });
    expect(listDiagnostics(store.getState())).toEqual([]);
  });

  test("an agent that dies in mid-turn leaves nothing spinning, and its successor shares the store", async () => {
    const { child, chat, store, turn, read, calls } = await untilAsked();
    child.kill("SIGKILL");
    await Promise.allSettled([turn, chat.closed]);

    expect(calls()).toEqual([
      ["Read greet.js", "completed"],
      ["npm test", "unresolved"],
    ]);
    expect(listPendingRequests(store.getState())).toEqual([]);
    expect(read(getSession).activity).toBe("unknown");

    const next = await untilAsked(store);
    next.chat.select(next.request, "allow");
    await next.turn;
    expect(next.calls().at(-1)).toEqual(["npm test", "completed"]);
    expect(calls().at(-1)).toEqual(["npm test", "unresolved"]);
  });
});
