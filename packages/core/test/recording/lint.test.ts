import { expect, test } from "vitest";
import { createLinter, readRecording } from "../../src/recording/index.js";
import {
  agent,
  ask,
  call,
  client,
  fixture,
  FIXTURES,
  handshake,
  patch,
  prompt,
  say,
  TURN,
  update,
} from "./traffic.js";

function lint(events) {
  const linter = createLinter();
  return [...linter.push(events), ...linter.end()].map(({ seq, code }) => `${seq} ${code}`);
}

const [v1, v2] = [handshake(1), handshake(2)];
const done = patch("t", { status: "completed" });
const make = { kind: "execute", rawInput: { command: "make" } };
const running = call("t", { status: "in_progress" });
const answer = (stopReason) => agent({ id: 2, result: { stopReason } });
const resume = client({
  id: 2,
  method: "session/resume",
  params: { sessionId: "s", replayFrom: { type: "start" } },
});
const inBackground = update({
  sessionUpdate: "state_update",
  state: "idle",
  background: [{ type: "tool_call", toolCallId: "t" }],
});

test.each([
  ["the fold's own diagnostics", [...v1, done], ["4 orphan-update"]],
  ["a call that outlives its turn", [...v1, prompt(2), running, answer("end_turn")], ["5 unfinished-call"]],
  [
    "a status that goes back",
    [...v1, running, patch("t", { status: "pending" }), done],
    ["5 status-regressed"],
  ],
  [
    "an announcement that comes late",
    [
      ...v1,
      ask(0, { toolCallId: "t", title: "Run" }),
      patch("t", { status: "failed" }),
      call("t", { status: "pending" }),
    ],
    ["6 late-announcement"],
  ],
  [
    "a failure that is reported as completed",
    [
      ...v1,
      call("t", { title: "make", _meta: { provenance: "builtin" } }),
      patch("t", { status: "completed", rawOutput: { type: "shell_result", outcome: "failed" } }),
    ],
    ["5 wrong-outcome"],
  ],
  [
    "a permission request with an id of its own",
    [...v1, call("t", make), ask(0, { toolCallId: "shell", ...make }), done],
    ["5 wrong-call-id"],
  ],
  ["a v1 kind in v2, once", [...v2, running, running, done], ["4 wrong-version"]],
  ["a v2 kind in v1", [...v1, update({ sessionUpdate: "state_update", state: "idle" })], ["4 wrong-version"]],
  ["a session that nobody opened", [...v1, say("a", "child"), say("b", "child")], ["4 unannounced-child"]],
  [
    "a v2 replay without its marker",
    [...v2, resume, say("a"), agent({ id: 2, result: {} })],
    ["6 missing-replay-complete"],
  ],
])("it reports %s", (_, events, findings) => {
  expect(lint(events)).toEqual(findings);
});

test.each([
  ["a healthy turn", TURN],
  ["a cancelled call", [...v1, prompt(2), running, answer("cancelled")]],
  ["a call that finishes after its turn", [...v1, prompt(2), running, answer("end_turn"), done]],
  ["background work", [...v2, patch("t", { title: "Serve" }), inBackground]],
  [
    "a permission request that says pending",
    [...v1, running, ask(0, { toolCallId: "t", status: "pending" }), done],
  ],
  [
    "an announced child",
    [...v1, update({ sessionUpdate: "subagent_update", sessionId: "child" }), say("a", "child")],
  ],
  ["an excerpt without its opening", [say("a"), say("b", "other")]],
  [
    "a marked replay",
    [...v2, resume, say("a"), update({ sessionUpdate: "replay_complete" }), agent({ id: 2, result: {} })],
  ],
  ["a replay that failed", [...v2, resume, agent({ id: 2, error: { code: -1, message: "No" } })]],
])("it accepts %s", (_, events) => {
  expect(lint(events)).toEqual([]);
});

test("real agents are warned only of the marker that Claude leaves out", () => {
  for (const name of FIXTURES) {
    const linter = createLinter();
    const findings = [...linter.push(readRecording(fixture(name)).events), ...linter.end()];
    const codes = findings.filter(({ severity }) => severity !== "info").map(({ code }) => code);
    expect(codes, name).toEqual(/^claude.*v2.*replay$/.test(name) ? ["missing-replay-complete"] : []);
  }
});
