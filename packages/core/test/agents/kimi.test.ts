import { expect, test } from "vitest";
import { diffsOf } from "../../src/index.js";
import { answer, call, echo, endTurn, output, patch, permission, prompt, request, run, v1 } from "../wire.js";
import { recorded, testTruths } from "./recorded.js";

testTruths("kimi", { "subagent-background": { tasks: [{ status: "unknown", result: null }] } });

const load = request(1, "session/load");

test("an edit keeps its diff, and a command the bounds of its arguments", () => {
  expect(diffsOf(recorded("kimi", "mixed").calls.at(-1)!)).toMatchObject([{ newText: "colour = blue" }]);
  expect(recorded("kimi", "mixed-client-tools").session.terminals[0]!.argv).toHaveLength(3);
});

test("a replayed notification ends the task that it names, and is not the user's", () => {
  const receipt = "task_id: agent-x\nstatus: running\nactual_subagent_type: coder\n\nnext_step: Wait.";
  const launch = [
    call("1:a", { title: "Agent", rawInput: { prompt: "Count" } }),
    patch("1:a", { status: "completed", content: [output(receipt)] }),
  ];
  const notification = (id) =>
    echo(
      `<notification id="task:${id}:completed" type="task.completed" source_id="${id}">\nDone\n</notification>`,
    );
  expect(v1(load, ...launch, notification("agent-x"))).toMatchObject({
    tasks: [{ status: "completed", result: null }],
    said: [],
  });
  expect(v1(load, ...launch, notification("agent-y")).tasks).toMatchObject([{ status: "running" }]);
  expect(v1(...launch, notification("agent-x")).tasks).toMatchObject([{ status: "running" }]);
});

test("a reminder is hidden where it is a replayed chunk by itself", () => {
  const reminder = "<system-reminder>\nIt is Monday.\n</system-reminder>";
  expect(v1(load, echo("Hi"), echo(reminder)).said).toEqual(["user: Hi"]);
  expect(v1(load, echo(`What is ${reminder}`)).said).toEqual([`user: What is ${reminder}`]);
});

test("a prompt in the same tags is the user's, if it has other words or was seen being sent", () => {
  const reminder = "<system-reminder>\nIt is Monday.\n</system-reminder>";
  const around = `${reminder} Why twice? ${reminder}`;
  expect(v1(load, echo(around)).said).toEqual([`user: ${around}`]);
  const reloaded = run({ replay: "replace" }, prompt(2, reminder), endTurn(2), load, echo(reminder));
  expect(reloaded.said).toEqual([`user: ${reminder}`]);
});

test("a replay's todos are its plan", () => {
  const todos = [
    { title: "Pack", status: "done" },
    { title: "Go", status: "pending" },
  ];
  const { session } = v1(
    load,
    call("1:t", { title: "TodoList", rawInput: { todos } }),
    patch("1:t", { status: "completed" }),
  );
  expect(session.plans[0]!.entries).toMatchObject([
    { content: "Pack", status: "completed" },
    { content: "Go", status: "pending" },
  ]);
});

test("a replayed command that was interrupted is cancelled", () => {
  const ended = patch("1:t", { status: "failed", content: [output("started\nInterrupted by user")] });
  expect(v1(load, call("1:t"), ended).calls[0]!.status).toBe("cancelled");
});

test.each([
  [{ outcome: "selected", optionId: "q0_opt_0" }, "accepted"],
  [{ outcome: "selected", optionId: "q0_skip" }, "declined"],
  [{ outcome: "cancelled" }, "cancelled"],
])("a question is an elicitation and no call, which %j leaves %s", (outcome, status) => {
  const question = permission(0, {
    toolCall: { toolCallId: "ask-user", title: "AskUserQuestion", content: [output("Which?")] },
    options: [
      { optionId: "q0_opt_0", name: "Red", kind: "allow_once" },
      { optionId: "q0_skip", name: "Skip", kind: "reject_once" },
    ],
  });
  const optionId = { oneOf: [{ const: "q0_opt_0", title: "Red" }] };
  expect(v1(question, answer(0, { outcome }))).toMatchObject({
    calls: [],
    elicitations: [{ status, message: "Which?", requestedSchema: { properties: { optionId } } }],
  });
});
