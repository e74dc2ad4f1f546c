import { expect, test } from "vitest";
import { restore, snapshot } from "../../src/index.js";
import { agent, call, patch, run, update, v1 } from "../wire.js";

const nested = (depth: number) => Array.from({ length: depth }).reduce<unknown>((inner) => [inner], 1);
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const printed = (text: string) =>
  update("terminal_output_chunk", { terminalId: "x", data: Buffer.from(text).toString("base64") });

test("a value may nest 256 deep, and a deeper one costs only its field", () => {
  const { calls, codes } = v1(
    call("t", { rawInput: nested(256) }),
    patch("t", { rawInput: nested(257), status: "completed" }),
  );
  expect(calls[0]).toMatchObject({ rawInput: nested(256), status: "completed" });
  expect(codes).toEqual(["limit-exceeded"]);
});

test("nothing too deep for JSON reaches a state or a transition, by any road", () => {
  const deep = nested(100_000);
  const cycle: unknown[] = [];
  cycle.push(cycle, cycle);
  const events = [
    patch("orphan", { rawOutput: deep, extra: deep }),
    update("agent_message_chunk", { content: { type: "x", deep } }),
    call("t", { title: deep, locations: { deep }, _meta: { cycle } }),
  ];
  const { state, transitions, codes } = v1(...events);
  expect(JSON.stringify([snapshot(state), transitions]).length).toBeLessThan(10_000);
  expect(codes).not.toContain("invalid-event");
});

test("a full terminal drops its start, says how much, and never splits a character", () => {
  const text = "ab🎉".repeat(100);
  const { session, codes } = run({ limits: { terminalChars: 50 } }, ...times(100, () => printed("ab🎉")));
  const { output, droppedChars, truncated, epoch } = session.terminals[0]!;
  expect({ output, truncated, epoch, codes }).toEqual({
    output: text.slice(droppedChars),
    truncated: true,
    epoch: 0,
    codes: ["limit-exceeded"],
  });
  expect(output).toMatch(/^[ab🎉]{25,50}$/u);
  expect(run({ limits: { terminalChars: 50 } }, printed(text)).session.terminals).toEqual(session.terminals);
});

test("the oldest orphans and notices go, with one diagnostic each", () => {
  const events = times(4, (index) => [
    patch(`t${index}`),
    update("notice", { severity: "info", title: `n${index}` }),
  ]).flat();
  const { session, codes } = run({ protocolVersion: 1, limits: { orphans: 2, notices: 1 } }, ...events);
  expect(session).toMatchObject({
    orphans: [{ toolCallId: "t2" }, { toolCallId: "t3" }],
    notices: [{ title: "n3" }],
  });
  expect(codes.filter((code) => code === "limit-exceeded")).toHaveLength(2);
});

test("the oldest diagnostics go, and the notice of that stays", () => {
  const { diagnostics } = v1(...times(2500, () => agent(7)));
  expect(diagnostics).toHaveLength(1000);
  expect([diagnostics[0], diagnostics[1], diagnostics[999]]).toMatchObject([
    { code: "limit-exceeded" },
    { seq: 1501 },
    { seq: 2499 },
  ]);
});

test("a limit of Infinity survives a snapshot's trip through JSON", () => {
  const stored = snapshot(run({ limits: { notices: Infinity } }, call("t")).state);
  expect(snapshot(restore(JSON.parse(JSON.stringify(stored))))).toEqual(stored);
});
