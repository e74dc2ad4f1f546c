import { expect, test } from "vitest";
import { echo, endTurn, failure, prompt, request, result, say, state, text, v1, v2 } from "../wire.js";

const opened = result(0, { sessionId: "s" });
const steer = request(9, "_session/steering", { prompt: [text("use tabs")] });
const outcome = (value: string) => result(9, { outcome: value });

test("steering text is a user message in the running turn, also before any output", () => {
  const { said, session } = v1(prompt(1), steer, outcome("injected"), say("Tabs."), endTurn(1));
  expect(said).toEqual(["user: go", "user: use tabs", "agent: Tabs."]);
  expect(session.timeline.map(({ turn }) => turn)).toEqual([0, 0, 0]);
});

test("a v1 turn that it starts is not left running", () => {
  expect(v1(opened, steer, outcome("startedNewTurn"), say("Tabs."))).toMatchObject({
    said: ["user: use tabs", "agent: Tabs."],
    session: { activity: "idle" },
  });
});

test.each([outcome("promptRequired"), outcome("failed"), failure(9)])(
  "text that was not taken adds nothing",
  (response) => {
    expect(v1(opened, steer, response).said).toEqual([]);
  },
);

test.each([
  ["never", [outcome("injected")]],
  ["before the response", [echo("use tabs", "u"), outcome("injected")]],
  ["after the response", [outcome("injected"), echo("use tabs", "u")]],
])("in v2 it shows once if it is echoed %s", (_, events) => {
  expect(v2(state("running"), steer, ...events).said).toEqual(["user: use tabs"]);
});
