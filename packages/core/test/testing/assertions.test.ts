import { describe, expect, it } from "vitest";
import { createStore, defineExtension } from "../../src/index.js";
import { createHistory } from "../../src/recording/index.js";
import {
  assertExtension,
  assertTask,
  assertToolCall,
  assertTransition,
  scenario,
} from "../../src/testing/index.js";

const edit = scenario((s) =>
  s
    .toolCall("t", {
      title: "Read",
      rawInput: { path: "/a", old: true },
      locations: [{ path: "/a", line: 3 }],
    })
    .updateToolCall("t", { title: "Edit", status: "completed" })
    .updateToolCall("t", { title: null }),
);

const handoff = scenario((s) =>
  s
    .delegate("T", "c")
    .run("c", "a", { status: "running", taskId: "T" })
    .run("c", "b", { status: "queued" })
    .run("c", "a", { status: "completed", result: "HANDOFF" }),
).events(2);

function failureOf(assertion: () => void) {
  try {
    assertion();
  } catch (error) {
    return error as Error & { actual: unknown; expected: unknown };
  }
  throw new Error("The assertion held.");
}

describe("assertToolCall", () => {
  it("holds for the fields that it is given, now or at an earlier event", () => {
    assertToolCall(edit.events(1), "t", { title: "Edit", status: "completed", locations: [{ path: "/a" }] });
    assertToolCall(edit.events(2), "t", { title: "Read" }, { seq: 4 });
    expect(() => assertToolCall(edit.events(2), "t", { title: "Read" }, { seq: 5 })).toThrow(
      'but it is "Edit"',
    );
  });

  it("prints the history of the wrong field, and of no other", () => {
    const error = failureOf(() => assertToolCall(edit.events(1), "t", { title: null, status: "completed" }));
    expect(error.message.split("\n").map((line) => line.replace(/\] .+/, "]"))).toEqual([
      'Tool call "t": expected title to be null, but it is "Edit". Its history:',
      "  event 4: created [first-seen]",
      '  event 4: title went from null to "Read" [replace]',
      '  event 5: title went from "Read" to "Edit" [replace]',
      '  event 6: title stayed "Edit" although null was sent [null-keeps]',
    ]);
    expect(error).toMatchObject({
      name: "AssertionError",
      actual: { title: "Edit" },
      expected: { title: null },
    });
  });

  it("compares rawInput whole, and a list's length", () => {
    expect(() => assertToolCall(edit.events(1), "t", { rawInput: { path: "/a" } })).toThrow(
      "expected rawInput",
    );
    expect(() => assertToolCall(edit.events(1), "t", { locations: [] })).toThrow("expected locations");
  });

  it("folds with the options, and shows the diagnostics that may explain a failure", () => {
    const bare = scenario((s) => s.toolCall("t", { title: "Look" }), { handshake: false }).events(2);
    assertToolCall(bare, "t", { title: "Look" }, { protocolVersion: 2 });
    expect(() => assertToolCall(bare, "t", {})).toThrow(/There are none.\nDiagnostics:[^]*version-assumed/);
  });

  it("names the calls that there are, and the fields that a call has", () => {
    expect(() => assertToolCall(edit.events(1), "u", {})).toThrow(
      'There is no tool call "u". There are ["t"].',
    );
    // @ts-expect-error
    expect(() => assertToolCall(edit.events(1), "t", { _meta: null })).toThrow(/no field "_meta".* meta,/);
  });

  it("asks for the session when two have the id", () => {
    const events = scenario((s) =>
      s.toolCall("t", { title: "A" }).session("b").toolCall("t", { title: "B" }),
    ).events(2);
    expect(() => assertToolCall(events, "t", { title: "A" })).toThrow("Pass the option sessionId");
    assertToolCall(events, "t", { title: "B" }, { sessionId: "b" });
  });

  it("follows a live store through its history, and says so when given the store", () => {
    const store = createStore();
    const history = createHistory(store);
    store.dispatchAll(edit.events(2));
    assertToolCall(history, "t", { title: null });
    // @ts-expect-error
    expect(() => assertToolCall(store, "t", {})).toThrow("createHistory(store)");
  });

  it("keeps a failure short, and free of control characters", () => {
    const events = scenario((s) => {
      s.toolCall("t", { title: "Build" });
      for (let count = 0; count < 500; count++) s.appendContent("t", `\u001b[2J\u009b${"x".repeat(1000)}`);
    }).events(2);
    const { message } = failureOf(() => assertToolCall(events, "t", { content: [] }));
    expect(message).toContain("… 481 earlier");
    expect(message.length).toBeLessThan(10_000);
    expect(message.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});

describe("assertTask", () => {
  it("holds for a task and its runs, and otherwise prints why the field has its value", () => {
    assertTask(handoff, "T", {
      status: "running",
      result: null,
      runs: [{ result: "HANDOFF" }, { status: "queued" }],
    });
    expect(() => assertTask(handoff, "T", { status: "completed" })).toThrow(
      /expected status to be "completed", but it is "running"[^]*to "running" \[task-working\]/,
    );
  });

  it("names the tasks that there are", () => {
    expect(() => assertTask(handoff, "U", {})).toThrow('There is no task "U". There are ["T"].');
  });
});

describe("assertTransition", () => {
  const clearing = { entity: "toolCall", key: "t", field: "title", op: "clear", before: "Edit" } as const;

  it("holds when an event gave it, and otherwise prints the field's transitions", () => {
    assertTransition(edit.events(2), clearing);
    const { message } = failureOf(() => assertTransition(edit.events(1), clearing));
    expect(message).toContain('toolCall "t", event 6: title stayed "Edit" although null was sent');
    expect(message).not.toContain("rawInput");
  });

  it("prints the entity's transitions when the field had none", () => {
    expect(() => assertTransition(edit.events(1), { ...clearing, field: "kind" })).toThrow(
      "rawInput went from",
    );
    expect(() => assertTransition([], clearing)).toThrow("There were none at all.");
  });
});

it("an extension's data is asserted on, and a failure shows its history", () => {
  const acme = defineExtension({
    name: "acme",
    initial: { credits: 0 },
    on: { "acme/credits": ({ params }, { draft }) => void (draft.credits = Number(params["left"])) },
  });
  const events = scenario((s) =>
    s.notify("agent", "acme/credits", { sessionId: s.sessionId, left: 7 }),
  ).events(2);
  assertExtension(events, acme, { credits: 7 });
  assertExtension(events, acme, { credits: 0 }, { seq: 3 });
  assertTransition(events, { entity: "extension", field: "credits", after: 7 }, { extensions: [acme] });
  expect(() => assertExtension(events, acme, { credits: 8 })).toThrow("credits went from 0 to 7");
});
