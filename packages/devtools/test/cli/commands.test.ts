import { fold, snapshot } from "@acp-fold/core";
import { createHistory, readRecording } from "@acp-fold/core/recording";
import { describe, expect, test } from "vitest";
import {
  agent,
  call,
  client,
  fixturePath,
  handshake,
  jsonLines,
  patch,
  prompt,
  say,
  TURN,
  update,
} from "../../../core/test/recording/traffic.js";
import manifest from "../../package.json" with { type: "json" };
import { run, save } from "./run.js";

const turn = save("turn.jsonl", jsonLines(TURN));
const json = async (args, input?) => JSON.parse((await run([...args, "--json"], input)).stdout);
const nulling = jsonLines([call("t"), patch("t", { title: null })]);

describe.concurrent("usage", () => {
  test("--help has examples, and --version is the package's", async () => {
    expect(await run(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
    expect(await run(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  });

  test.each([
    [[], "Usage"],
    [["shw", turn], "Did you mean show?"],
    [["show", turn, "--protocol", "3"], "1, 2"],
    [["show", turn, "--at", "1.5"], "whole number"],
    [["show", turn, "--at", "11"], "has events 0 to 10"],
    [["show", "missing.jsonl"], "Cannot read missing.jsonl: no such file or directory."],
    [["show", save("prose.txt", "Hello\n")], "no ACP traffic"],
    [["show", turn, "--at", "\u001b[2J"], "'\\u001b[2J' is invalid"],
    [["watch", "-"], "needs a file"],
    [["watch", "no/such/folder.jsonl"], "no such file or directory"],
    [
      [
        "view",
        turn,
        "--out",
        "a.html",
        "--extension",
        save("fs.mjs", 'import fs from "node:fs"; export default { name: typeof fs.open };'),
      ],
      'in a page, where only a browser\'s API exists: fs.mjs:1: Could not resolve "node:fs"',
    ],
    [["diff", "-", "-"], "Only one file"],
    [["blame", turn, "nobody"], 'Some that it has: "s", "t".'],
    [["blame", turn, "t", "titel"], "title"],
    [["view", turn, "--out", turn], "would overwrite"],
  ])("%j exits with 2 and says why", async (args, reason) => {
    expect(await run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
  });
});

describe.concurrent("show", () => {
  test("prints the timeline for a person, without colour in a pipe", async () => {
    expect((await run(["show", turn])).stdout).toMatchInlineSnapshot(`
      "Unnamed agent, ACP v1, 11 events

      Session s idle
        /
        user       Go
        call       completed Run (other, t)
                   input      {"command":"echo \\"}{\\" \\\\"}
                   output     {"jsonrpc":"2.0","method":"session/cancel"}
        agent      Done
        turn ended end_turn
        permission selected yes: Run
      "
    `);
  });

  test("prints a failed connection, waiting and refused prompts, a cancel and a subagent's words", async () => {
    const log = [
      ...handshake(1),
      prompt(2),
      call("t"),
      update({
        sessionUpdate: "agent_message_chunk",
        content: { type: "text", text: "Found" },
        _meta: { parentToolCallId: "t", subagentType: "Explore" },
      }),
      prompt(3, "Refuse me"),
      agent({ id: 3, error: { code: -32600, message: "Busy" } }),
      client({ method: "session/cancel", params: { sessionId: "s" } }),
      agent({ id: 2, result: { stopReason: "end_turn" } }),
      prompt(4, "Next"),
      prompt(5, "Later"),
      client({ id: 6, method: "session/new", params: { cwd: "/", mcpServers: [] } }),
      agent({ id: 6, error: { code: -32000, message: "Sign in first" } }),
    ];
    expect((await run(["show", "-"], jsonLines(log))).stdout).toMatchInlineSnapshot(`
      "Unnamed agent, ACP v1, 15 events
        connection auth_required
        error      Sign in first (session/new, -32000)

      Session s running
        /
        user       Go
        call       cancelled Run (other, t)
        agent      (inside t)
                   Found
        turn ended end_turn, cancelled
        user       Refuse me
        turn ended error {"code":-32600,"message":"Busy"}, refused
        user       Next
        queued     Later
      "
    `);
  });

  test("--json prints the snapshot, and --at stops after an event", async () => {
    expect(await json(["show", turn, "--at", "5"])).toEqual(snapshot(fold(TURN.slice(0, 6))));
  });

  test.each([
    [[], "Run"],
    [["--protocol", "2"], null],
    [["--dialect", "t3code"], null],
  ])("with %j, a null title gives %j", async (flags, title) => {
    expect((await json(["show", "-", ...flags], nulling)).sessions[0].toolCalls[0].title).toBe(title);
  });

  test("--json prints a text of any length as it is", async () => {
    const long = `a${"😀".repeat(1e5)}`;
    const { sessions } = await json(["show", "-"], jsonLines([say(long)]));
    expect(sessions[0].messages[0].content).toEqual([{ type: "text", text: long }]);
  });

  test("reads UTF-16, as PowerShell saves it", async () => {
    const saved = Buffer.from(`\ufeff${jsonLines(TURN).replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await json(["show", "-"], saved)).toEqual(snapshot(fold(TURN)));
  });

  test("does not take a charset from HTML in a message", async () => {
    expect((await run(["show", "-"], jsonLines([say("<meta charset=latin1> é")]))).stdout).toContain("> é");
  });

  test("names a broken line on stderr, and shows the rest", async () => {
    const { status, stdout, stderr } = await run(["show", "-"], `{"torn\n${jsonLines([say("Hello")])}`);
    expect([status, stderr]).toEqual([0, "<stdin>:1: error: The record that starts here is cut off.\n"]);
    expect(stdout).toContain("Hello");
  });
});

describe.concurrent("blame", () => {
  test("prints each change of a field with its line and its reason", async () => {
    expect((await run(["blame", "-", "t", "title"], nulling)).stdout).toMatchInlineSnapshot(`
      "toolCall t in session s
        event 0, line 1
          title: null → "Run" [replace]
        event 1, line 2
          title: kept "Run", ignoring null [null-keeps]

        [replace] A value that is sent takes the old one's place whole; objects and lists are not merged.
        [null-keeps] Here a null means the same as leaving the field out, so the old value stays.
      "
    `);
  });

  test("gives the same answers as a history", async () => {
    const expected = createHistory(TURN).blame({ entity: "toolCall", sessionId: "s", key: "t" });
    expect(await json(["blame", turn, "t"])).toMatchObject(JSON.parse(JSON.stringify(expected)));
  });

  test("finds a message by its id, although its key is longer", async () => {
    const chunk = update({
      sessionUpdate: "agent_message_chunk",
      messageId: "m",
      content: { type: "text", text: "Hi" },
    });
    expect(await json(["blame", "-", "m", "content"], jsonLines([chunk]))).toMatchObject([
      { entity: "message" },
    ]);
  });

  test("says when an id is in two sessions, and --session picks one", async () => {
    const log = jsonLines([call("t", {}, "a"), call("t", {}, "b")]);
    expect((await run(["blame", "-", "t"], log)).stderr).toContain("--session");
    expect(await json(["blame", "-", "t", "title", "--session", "b"], log)).toMatchObject([
      { sessionId: "b", line: 2 },
    ]);
  });
});

describe.concurrent("check", () => {
  const warned = save("warned.jsonl", `# A comment\n${jsonLines([...handshake(1), call("t")])}`);
  const untitled = save("untitled.jsonl", jsonLines([...handshake(2), patch("t", { status: "completed" })]));

  test("prints file:line and a hint", async () => {
    expect((await run(["check", turn, warned])).stdout).toMatchInlineSnapshot(`
      "warned.jsonl:6: warning unfinished-call: Call "t" never finished: its last status is "pending".
        hint: End every call as completed or failed. In v2, list one that outlives its turn as background.
      0 errors and 1 warning in 2 files.
      "
    `);
  });

  test.each([
    ["a warning", [warned], 0],
    ["a warning with --strict", ["--strict", warned], 1],
    ["an error", [turn, untitled], 1],
    ["a broken line", [save("broken.jsonl", `{"a"}\n${jsonLines(TURN)}`)], 1],
    ["a torn end", [save("torn.jsonl", jsonLines(TURN).slice(0, -9))], 0],
    ["a file without ACP", [save("empty.jsonl", ""), turn], 2],
  ])("%s gives its exit status", async (_, args, status) => {
    expect((await run(["check", ...args])).status).toBe(status);
  });

  test("goes on after a file that is missing", async () => {
    const { status, stdout } = await run(["check", "missing.jsonl", untitled, "--json"]);
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject([
      { file: untitled, line: 5, seq: 4, code: "untitled-tool-call" },
    ]);
  });
});

describe.concurrent("diff", () => {
  test("finds nothing between runs that differ only in ids", async () => {
    const renamed = jsonLines(TURN).replaceAll('"s"', '"other"').replaceAll('"t"', '"u"');
    expect(await run(["diff", turn, "-"], renamed)).toMatchObject({ status: 0, stdout: "No differences.\n" });
  });

  test("prints a long value from near where it differs", async () => {
    const log = (end, ...more) => jsonLines([call("t", { rawOutput: "x".repeat(500) + end }), ...more]);
    const { status, stdout } = await run(["diff", save("long.jsonl", log("a")), "-"], log("b", say("Extra")));
    expect(status).toBe(1);
    expect(stdout).toMatchInlineSnapshot(`
      "- long.jsonl
      + <stdin>

      toolCall t "Run"
        rawOutput
          - …xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxa"
          + …xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxb"

      + message agent#0 "Extra"

      2 differences.
      "
    `);
  });

  test("--json shows where v1 and v2 of a real agent differ", async () => {
    const differences = await json([
      "diff",
      fixturePath("codex-acp/v1/read"),
      fixturePath("codex-acp/v2/read"),
    ]);
    expect(differences).toContainEqual(expect.objectContaining({ field: "protocolVersion", a: 1, b: 2 }));
  });
});

describe.concurrent("secrets and hostile text", () => {
  const withEnv = (value) =>
    client({ id: 1, method: "session/new", params: { mcpServers: [{ env: [{ name: "K", value }] }] } });

  test("redact turns any log into a recording without secrets", async () => {
    const { stdout } = await run(["redact", "-"], `>> ${JSON.stringify(withEnv("hunter2").message)}`);
    expect(readRecording(stdout).events).toEqual([withEnv("[redacted]")]);
  });

  test("redact --all leaves no word, and says how many went", async () => {
    const { stdout, stderr } = await run(["redact", "-", "--all"], jsonLines([say("Hello")]));
    expect(readRecording(stdout).events).toEqual([say("anon1", "anon2")]);
    expect(stderr).toBe("Replaced 2 values with placeholders.\n");
  });

  test("redact removes a secret whose chunks are far apart in a file", async () => {
    const log = [
      say("https://me:swor"),
      call("t", { rawOutput: "x".repeat(2e5) }, "b"),
      say("dfish@a.example"),
    ];
    expect((await run(["redact", save("apart.jsonl", jsonLines(log))])).stdout).not.toMatch(/swor|dfish/);
  });

  test("redact cuts a value that nests too deeply to search, and counts it", async () => {
    const deep = jsonLines([call("t", { rawInput: "DEEP" })]).replace(
      '"DEEP"',
      "[".repeat(1e5) + "]".repeat(1e5),
    );
    const { stdout, stderr } = await run(["redact", "-"], deep + jsonLines([say("a")]));
    expect([readRecording(stdout).events, stderr]).toEqual([
      [expect.anything(), say("a")],
      expect.stringContaining("Removed 1 secret."),
    ]);
  });

  const nasty = "\u001b[2J\u009b\u0007\r\u007f\u202e";
  const hostile = save(
    "hostile.jsonl",
    `${jsonLines([call(nasty, { title: nasty, kind: nasty, status: nasty }), say(nasty, nasty)])}{"a"${nasty}}`,
  );

  test.each([
    ["show", hostile],
    ["show", hostile, "--json"],
    ["blame", hostile, nasty],
    ["check", hostile],
    ["diff", hostile, turn],
    ["redact", hostile],
  ])("%s prints no control character from the stream", async (...args) => {
    const { stdout, stderr } = await run(args);
    expect(stdout).toContain("\\u009b");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });
});
