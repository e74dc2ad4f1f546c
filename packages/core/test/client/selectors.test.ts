import { describe, expect, test } from "vitest";
import { createStore, listChangedFiles, listPickers, reduce } from "../../src/index.js";
import { call, patch, request, result, update, v1, v2 } from "../wire.js";

describe("pickers", () => {
  const modes = {
    currentModeId: "ask",
    availableModes: [{ id: "ask", name: "Ask", description: "Asks first" }],
  };
  const models = {
    currentModelId: "a",
    availableModels: ["a", "b"].map((modelId) => ({ modelId, name: modelId })),
  };
  const option = {
    name: "Model",
    category: "model",
    type: "select",
    currentValue: "x",
    options: [{ name: "Acme", options: [{ value: "x", name: "X" }] }],
  };
  const opened = (fields: object) => result(0, { sessionId: "s", ...fields });

  test("modes and models are pickers that name their own methods", () => {
    expect(listPickers(v1(opened({ modes, models })).state, "s")).toMatchObject([
      {
        id: "mode",
        category: "mode",
        value: "ask",
        method: "session/set_mode",
        choices: [{ value: "ask", name: "Ask", description: "Asks first", group: null }],
      },
      {
        id: "model",
        category: "model",
        value: "a",
        method: "session/set_model",
        choices: [{ value: "a" }, { value: "b" }],
      },
    ]);
  });

  test.each(["id", "configId"])("an option that is named by %s takes the place of the older form", (key) => {
    expect(
      listPickers(v1(opened({ models, configOptions: [{ ...option, [key]: "llm" }] })).state, "s"),
    ).toMatchObject([
      {
        id: "llm",
        category: "model",
        value: "x",
        method: "session/set_config_option",
        choices: [{ value: "x", group: "Acme" }],
      },
    ]);
  });

  test("a switch has two choices, and a custom type is no picker", () => {
    const configOptions = [
      { configId: "fast", name: "Fast", type: "boolean", currentValue: false },
      { configId: "c", name: "C", type: "_dial" },
    ];
    expect(listPickers(v2(opened({ configOptions })).state, "s")).toMatchObject([
      { id: "fast", category: null, value: false, choices: [{ value: true }, { value: false }] },
    ]);
  });

  test("pickers$ emits for a choice and for its answer, and not for the session's other fields", () => {
    const store = createStore(v1(opened({ models })).state);
    const values: unknown[] = [];
    store.pickers$("s").subscribe(([picker]) => values.push(picker?.value));
    for (const event of [
      update("session_info_update", { title: "T" }),
      request(1, "session/set_model", { modelId: "b" }),
      result(1),
    ])
      store.dispatch(event);
    expect(values).toEqual(["a", "a", "b"]);
  });
});

describe("changed files", () => {
  const change = (id: string, operation: string, path: string, oldPath?: string) =>
    patch(id, {
      title: id,
      status: "completed",
      content: [{ type: "diff", changes: [{ operation, path, oldPath }] }],
    });

  test("only a call that completed has changed a file", () => {
    const edits = ["pending", "failed", "completed"].map((status) =>
      call(status, { status, content: [{ type: "diff", path: `/${status}`, oldText: "a", newText: "b" }] }),
    );
    expect(listChangedFiles(v1(...edits).state, "s")).toEqual([
      { path: "/completed", oldPath: null, operation: "modify", toolCallIds: ["completed"] },
    ]);
  });

  test.each([
    [["add", "modify"], "add"],
    [["modify", "delete"], "delete"],
    [["delete", "add"], "modify"],
    [["add", "delete", "add"], "add"],
    [["add", "modify", "delete", "add", "modify"], "add"],
    [["modify", "delete", "add"], "modify"],
    [["copy", "delete", "add"], "add"],
  ])("%j come to %s", (operations, operation) => {
    const { state } = v2(...operations.map((one, index) => change(`${index}`, one, "/a")));
    expect(listChangedFiles(state, "s")).toMatchObject([
      { path: "/a", operation, toolCallIds: Object.keys(operations) },
    ]);
  });

  test("a moved file is listed once, under its new path", () => {
    const { state } = v2(
      change("1", "modify", "/a"),
      change("2", "move", "/b", "/a"),
      change("3", "modify", "/b"),
    );
    expect(listChangedFiles(state, "s")).toEqual([
      { path: "/b", oldPath: "/a", operation: "move", toolCallIds: ["1", "2", "3"] },
    ]);
  });

  test("a move is still one after the file was written anew, and none once it is undone", () => {
    const moved = change("1", "move", "/b", "/a");
    const after = (...events) => listChangedFiles(v2(moved, ...events).state, "s");
    expect(after(change("2", "delete", "/b"), change("3", "add", "/b"))).toMatchObject([
      { operation: "move", oldPath: "/a" },
    ]);
    expect(after(change("2", "move", "/a", "/b"))).toMatchObject([
      { path: "/a", operation: "modify", oldPath: null },
    ]);
  });

  test("the list is the same until a file changes, and then so are the other files", () => {
    const { state } = v2(patch("early", { title: "Edit" }), change("1", "modify", "/a"));
    const before = listChangedFiles(state, "s");
    expect(listChangedFiles(reduce(state, patch("read", { status: "completed" })), "s")).toBe(before);
    const [first, second] = listChangedFiles(reduce(state, change("early", "add", "/b")), "s");
    expect(first!.path).toBe("/b");
    expect(second).toBe(before[0]);
  });

  test("an edit without a diff has changed its locations, and a read has not", () => {
    const calls = ["edit", "read"].map((kind) =>
      call(kind, { kind, status: "completed", locations: [{ path: `/${kind}` }] }),
    );
    expect(listChangedFiles(v1(...calls).state, "s")).toMatchObject([{ path: "/edit", operation: "modify" }]);
  });
});
