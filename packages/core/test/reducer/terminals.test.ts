import { describe, expect, test } from "vitest";
import { redactRecording } from "../../src/recording/index.js";
import { answer, ask, call, host, patch, update, v1, v2 } from "../wire.js";

const bytes = (...codes: number[]) =>
  update("terminal_output_chunk", { terminalId: "x", data: btoa(String.fromCharCode(...codes)) });
const replaced = (data: string) => update("terminal_update", { terminalId: "x", output: { data } });

test("a character may span any number of chunks", () => {
  expect(v2(...[...Buffer.from("a🎉\ufeffé")].map((code) => bytes(code))).session.terminals[0]!.output).toBe(
    "a🎉\ufeffé",
  );
});

test("a byte that starts no character becomes a replacement character", () => {
  expect(v2(bytes(0xe2), bytes(0x61, 0xff)).session.terminals[0]!.output).toBe("\ufffda\ufffd");
});

test("a replacement drops half a character and raises the epoch, and appending does not", () => {
  expect(v2(bytes(0x61, 0xc3), replaced(btoa("b")), bytes(0x63)).session.terminals[0]).toMatchObject({
    output: "bc",
    epoch: 1,
  });
});

test("a replacement that is not base64 keeps the output", () => {
  expect(v2(bytes(0x61), replaced("%"))).toMatchObject({
    codes: ["invalid-field"],
    session: { terminals: [{ output: "a" }] },
  });
});

test("a v1 client's terminal fills the same entity, without its environment", () => {
  const { session, state } = v1(
    ask(1, "terminal/create", {
      command: "make",
      args: ["all"],
      cwd: "/w",
      env: [{ name: "KEY", value: "hunter2" }],
    }),
    answer(1, { terminalId: "x" }),
    ask(2, "terminal/output", { terminalId: "x" }),
    answer(2, { output: "a", truncated: false }),
    ask(3, "terminal/output", { terminalId: "x" }),
    answer(3, { output: "bc", truncated: true }),
    ask(4, "terminal/wait_for_exit", { terminalId: "x" }),
    answer(4, { signal: "SIGKILL" }),
  );
  expect(session.terminals).toMatchObject([
    {
      command: "make all",
      cwd: "/w",
      output: "bc",
      truncated: true,
      exitStatus: { exitCode: null, signal: "SIGKILL" },
    },
  ]);
  expect(JSON.stringify(state)).not.toContain("hunter2");
});

describe("a terminal that the client runs", () => {
  const created = (params = {}) => [
    ask(1, "terminal/create", { command: "serve", ...params }),
    answer(1, { terminalId: "x" }),
  ];
  const asked = (id, method, value = {}) => [ask(id, method, { terminalId: "x" }), answer(id, value)];

  test("keeps the bounds of its arguments", () => {
    const args = ["-c", "cd '/w' && ls", "", "it's $HOME"];
    expect(v1(...created({ command: "sh", args })).session.terminals).toMatchObject([
      { command: `sh -c "cd '/w' && ls" "" 'it'\\''s $HOME'`, argv: ["sh", ...args] },
    ]);
  });

  test.each(["terminal/kill", "terminal/release"])("ends at %s, unless it has ended already", (method) => {
    const exitAfter = (...events) => v1(...created(), ...events).session.terminals[0]!.exitStatus;
    const exit = { exitCode: null, signal: "SIGKILL" };
    expect(exitAfter(...asked(2, method))).toEqual({ exitCode: null, signal: null });
    expect(exitAfter(...asked(2, method), ...asked(3, "terminal/wait_for_exit", exit))).toEqual(exit);
    expect(exitAfter(...asked(2, "terminal/wait_for_exit", exit), ...asked(3, method))).toEqual(exit);
  });
});

test.each([0, null])("the terminal of Codex's read command ends with the call's exit_code %s", (code) => {
  const _meta = { terminal_output_delta: { terminal_id: "x", data: "alpha\n" } };
  const { session } = v1(
    call("t", { _meta }),
    patch("t", { status: "completed", rawOutput: { exit_code: code } }),
  );
  expect(session.terminals).toMatchObject([{ output: "alpha\n", exitStatus: { exitCode: code } }]);
});

describe("a terminal that the client feeds", () => {
  const created = [ask(1, "terminal/create", { command: "make" }), answer(1, { terminalId: "x" })];
  const feed = (fields) => host({ type: "terminal.output", sessionId: "s", terminalId: "x", ...fields });
  const polled = (result) => [ask(2, "terminal/output", { terminalId: "x" }), answer(2, result)];

  test("has its output before the agent asks, and keeps it whatever part the agent is given", () => {
    const fed = [...created, feed({ output: "one " }), feed({ output: "two ", exitStatus: { exitCode: 2 } })];
    const whole = {
      command: "make",
      output: "one two ",
      epoch: 0,
      truncated: false,
      exitStatus: { exitCode: 2, signal: null },
    };
    expect(v1(...fed).session.terminals).toMatchObject([whole]);
    const tail = polled({ output: "two ", truncated: true, exitStatus: null });
    expect(v1(...fed, ...tail).session.terminals).toMatchObject([whole]);
  });

  test("does not double what the agent was given first", () => {
    const events = [
      ...created,
      ...polled({ output: "one " }),
      feed({ output: "one " }),
      feed({ output: "two" }),
    ];
    expect(v1(...events).session.terminals).toMatchObject([{ output: "one two" }]);
  });

  test("brings back no session, and says so once", () => {
    expect(v1(feed({ output: "a" }), feed({ output: "b" }))).toMatchObject({
      sessions: [],
      codes: ["invalid-event"],
    });
  });

  test("has a secret redacted that spans two pieces", () => {
    const pieces = ["TOKEN=ghp_abcdefghij", "klmnopqrstuvwxyz0123456789\n"].map((output) => feed({ output }));
    expect(JSON.stringify(redactRecording(pieces))).not.toMatch(/abcdefghij|klmnop/);
  });
});
