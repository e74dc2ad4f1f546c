import { describe, expect, test } from "vitest";
import { defineExtension, getOutput, reduce } from "../../src/index.js";
import { call, fixtures, output, patch, request, result, run, say, text, update, v1, v2 } from "../wire.js";
import { testOutputs } from "./output-suite.js";

const outputOf = (fields) => getOutput(v1(call("t", { status: "completed", ...fields })).state, "s", "t")!;
const under = (name, fields) =>
  getOutput(
    v1(
      request(0, "initialize", { protocolVersion: 1 }),
      result(0, { protocolVersion: 1, agentInfo: { name, version: "1" } }),
      call("t", { kind: "execute", status: "completed", ...fields }),
    ).state,
    "s",
    "t",
  );

testOutputs(fixtures);

describe("the text", () => {
  test.each([
    ["```console\na\nb\n```", "a\nb"],
    ["```\n```", ""],
    ["````\n```js\ncode\n```\n````\n", "```js\ncode\n```"],
    ["Before\n```\na\n```", "Before\n```\na\n```"],
    ["```\na\n```\nBetween\n```\nb\n```", "```\na\n```\nBetween\n```\nb\n```"],
    ["```\nstill open", "```\nstill open"],
  ])("of the content %j is %j", (sent, shown) => {
    expect(outputOf({ content: [output(sent)] }).text).toBe(shown);
  });

  test("follows content that is appended to, and then replaced", () => {
    const first = output("a\n");
    const chunk = (words) => update("tool_call_content_chunk", { toolCallId: "t", content: output(words) });
    let { state } = v2(patch("t", { content: [first] }));
    const texts = [chunk("b"), chunk("c"), patch("t", { content: [first, output("d")] })].map(
      (event) => getOutput((state = reduce(state, event)), "s", "t")!.text,
    );
    expect(texts).toEqual(["a\nb", "a\nb\nc", "a\nd"]);
  });

  test("keeps a fence that the tool itself printed", () => {
    const file = "```js\ncode\n```";
    expect(outputOf({ content: [output(file)], rawOutput: file }).text).toBe(file);
    expect(outputOf({ content: [output(`\`\`\`\n${file}\n\`\`\``)], rawOutput: file }).text).toBe(file);
  });

  test.each([
    ["a"],
    [[text("a")]],
    [{ content: [text("a")] }],
    [{ output: "a" }],
    [{ stdout: "", stderr: "a" }],
  ])("comes from the rawOutput %j where the content only says what the call is for", (rawOutput) => {
    expect(
      outputOf({ rawInput: { description: "Run it" }, content: [output("Run it")], rawOutput }).text,
    ).toBe("a");
  });
});

test("terminals outrank the rest, and the last has the exit code", () => {
  const terminal = (terminalId, words, exitCode) =>
    update("terminal_update", {
      terminalId,
      command: `echo ${words}`,
      output: { data: btoa(words) },
      exitStatus: { exitCode },
    });
  const content = [
    output("Running"),
    { type: "terminal", terminalId: "x" },
    { type: "terminal", terminalId: "y" },
  ];
  const { state } = v2(terminal("x", "a", 0), terminal("y", "b", 2), patch("t", { content }));
  expect(getOutput(state, "s", "t")).toEqual({ text: "a\nb", command: "echo a\necho b", exitCode: 2 });
});

test("only a call that executes has a command, which may be a list or JSON text", () => {
  expect(outputOf({ kind: "edit", rawInput: { command: "view" } }).command).toBe(null);
  expect(outputOf({ kind: "execute", rawInput: { command: ["sh", "-c", "ls -l"] } }).command).toBe(
    'sh -c "ls -l"',
  );
  expect(outputOf({ kind: "execute", rawInput: '{"command":"ls"}' }).command).toBe("ls");
});

test("it is the same object until the call changes, and there is none without a call", () => {
  const { state } = v1(call("t", { rawOutput: "a" }));
  expect(getOutput(reduce(state, say("Hi")), "s", "t")).toBe(getOutput(state, "s", "t"));
  expect(getOutput(state, "s", "other")).toBeUndefined();
});

test("a vendor's form is read under its own handshake alone", () => {
  const fields = { rawOutput: { content: "hi\n<shellId: 0 completed with exit code 4>" } };
  expect(under("Copilot", fields)).toMatchObject({ text: "hi\n", exitCode: 4 });
  expect(under("another", fields)).toMatchObject({ exitCode: null });
});

test.each([
  [
    "kiro-cli",
    { rawOutput: { items: [{ Json: { exit_status: "exit status: 2", stdout: "a\n", stderr: "b" } }] } },
    "a\nb",
    2,
  ],
  [
    "kiro-cli",
    { rawOutput: { output: "a", exitCode: 0 }, content: [output('{"output":"a","exitCode":0}')] },
    "a",
    0,
  ],
  [
    "codex-acp",
    {
      rawInput: { server: "s", tool: "t" },
      _meta: { is_mcp_tool_call: true },
      rawOutput: { result: { content: [text("a")] } },
    },
    "a",
    null,
  ],
  ["claude-agent-acp", { content: [output("```console\n```js\na\n```\n```")] }, "```js\na\n```", null],
  ["qwen-code", { rawOutput: { type: "shell_result", output: "a", exitCode: 0, signal: 15 } }, "a", null],
])("%s: %j", (name, fields, text, exitCode) => {
  expect(under(name, fields)).toMatchObject({ text, exitCode });
});

test("a user's extension comes first, and one that throws costs nothing else", () => {
  const extensions = [
    defineExtension({ name: "broken", describeOutput: () => JSON.parse("{") }),
    defineExtension({ name: "acme", describeOutput: ({ rawOutput }) => ({ exitCode: rawOutput.rc }) }),
  ];
  const { state } = run({ extensions }, call("t", { rawOutput: { rc: 5, output: "a", exitCode: 0 } }));
  expect(getOutput(state, "s", "t")).toEqual({ text: "a", command: null, exitCode: 5 });
});
