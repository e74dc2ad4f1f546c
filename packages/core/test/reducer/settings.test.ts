import { describe, expect, expectTypeOf, test } from "vitest";
import { failure, request, result, update, v1, v2 } from "../wire.js";

const select = (id: string, currentValue: string, values: string[], category: string | null = id) => ({
  id,
  name: id,
  category,
  type: "select",
  currentValue,
  options: values.map((value) => ({ value, name: value })),
});
const modes = { currentModeId: "ask", availableModes: ["ask", "edit"].map((id) => ({ id, name: id })) };
const models = {
  currentModelId: "small",
  availableModels: ["small", "large"].map((modelId) => ({ modelId, name: modelId })),
};
const opened = (fields: object) => result("new", { sessionId: "s", ...fields });
const options = (...configOptions: object[]) => update("config_option_update", { configOptions });
const setMode = (id: number, modeId: string) => request(id, "session/set_mode", { modeId });
const reportMode = (currentModeId: string) => update("current_mode_update", { currentModeId });

describe("modes and models", () => {
  test("a model is chosen by the success of session/set_model, and not by its failure", () => {
    const asked = [opened({ models }), request(1, "session/set_model", { modelId: "large" })];
    expect(v1(...asked, result(1)).session).toMatchObject({
      modelId: "large",
      models: models.availableModels,
    });
    expect(v1(...asked, failure(1)).session.modelId).toBe("small");
  });

  test("an extension's current_model_update changes the model, and keeps the list", () => {
    const { session } = v1(opened({ models }), update("current_model_update", { currentModelId: "large" }));
    expect(session).toMatchObject({ modelId: "large", models: models.availableModels });
  });

  test("the agent's report outranks the mode that was asked for, and only that request", () => {
    const refused = [opened({ modes }), setMode(1, "turbo"), reportMode("ask"), result(1)];
    expect(v1(...refused).transitions).toMatchObject([
      { op: "keep", sent: "turbo", after: "ask", rule: "report-outranks" },
    ]);
    expect(v1(...refused, setMode(2, "edit"), result(2)).session.modeId).toBe("edit");
  });

  test("of two requests in flight, the later one's mode stays", () => {
    const { session } = v1(opened({ modes }), setMode(1, "edit"), setMode(2, "plan"), result(1), result(2));
    expect(session.modeId).toBe("plan");
  });

  test("options that cross a request for a mode do not undo it", () => {
    const option = select("mode", "ask", ["ask", "edit"]);
    const { session } = v1(
      opened({ modes, configOptions: [option] }),
      setMode(1, "edit"),
      options(option),
      result(1),
    );
    expect(session).toMatchObject({ modeId: "edit", configOptions: [{ currentValue: "edit" }] });
  });

  test.each(["mode", null])("a mode and its option of the category %s follow each other", (category) => {
    const both = opened({ modes, configOptions: [select("mode", "ask", ["ask", "edit"], category)] });
    expect(v1(both, reportMode("edit")).session.configOptions).toMatchObject([{ currentValue: "edit" }]);
    expect(v1(both, options(select("mode", "plan", ["ask", "plan"], category))).session).toMatchObject({
      modeId: "plan",
      modes: [{ id: "ask" }, { id: "plan", name: "plan" }],
    });
  });

  test("an option whose values are not those of the list leaves the list's choice alone", () => {
    const { session } = v1(opened({ models }), options(select("model", "gpt", ["gpt"])));
    expect(session.modelId).toBe("small");
  });

  test("a config option narrows by its type, and one that belies its type is left out", () => {
    const custom = { name: "Heat", type: "_slider" };
    const { session, codes } = v2(
      options(select("a", "x", ["x"]), { name: "Fast", type: "boolean" }, custom),
    );
    const [option] = session.configOptions;
    if (option?.type === "select") expectTypeOf(option.currentValue).toEqualTypeOf<string>();
    expect(session.configOptions).toEqual([select("a", "x", ["x"]), custom]);
    expect(codes).toEqual(["invalid-field"]);
  });
});

describe("usage", () => {
  test("the percentage comes from the token counts", () => {
    expect(v2(update("usage_update", { used: 50, size: 200 })).session.usage?.percent).toBe(25);
  });

  test("a percentage and a cost need no token counts, and each keeps the other", () => {
    const cost = { amount: 0.75, currency: "credit" };
    const { session } = v1(update("usage_update", { percent: 12.5 }), update("usage_update", { cost }));
    expect(session.usage).toEqual({ used: 0, size: 0, percent: 12.5, cost, meta: null });
  });
});

test("a notice with an id is replaced in its place", () => {
  const { session } = v1(
    update("notice", { noticeId: "n", severity: "warning", title: "Retrying", description: "1 of 3" }),
    update("notice", { title: "Other" }),
    update("notice", { noticeId: "n", severity: "error", title: "Failed" }),
  );
  expect(session.notices).toMatchObject([
    { key: "0", id: "n", severity: "error", title: "Failed", description: null },
    { id: null, title: "Other" },
  ]);
});

test("in v2 the answer to session/new replaces the commands that came before it, also with none", () => {
  const early = update("available_commands_update", { availableCommands: [{ name: "go", description: "" }] });
  const events = [request(1, "session/new"), early, result(1, { sessionId: "s" })];
  expect([v1(...events), v2(...events)].map(({ session }) => session.commands.length)).toEqual([1, 0]);
});
