import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, existsSync, openSync, readFileSync, statSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { readRecording } from "@acp-fold/core/recording";
import { describe, expect, test, vi } from "vitest";
import { client, jsonLines, say } from "../../../core/test/recording/traffic.js";
import { COMMAND, folder, run, save } from "./run.js";

const ECHO = "process.stdin.pipe(process.stdout)";
const hello = jsonLines([say("é😀").message]);
const closed = { from: "host", message: { type: "connection.closed" } };

const record = (out, script, ...flags) => [
  "record",
  "--out",
  out,
  ...flags,
  "--",
  process.execPath,
  "-e",
  script,
];
const textOf = (name) => readFileSync(join(folder, name), "utf8");
const eventsOf = (name) => readRecording(textOf(name)).events;

/** Starts the proxy, and waits until one message has gone to the agent and come back. */
async function converse(args) {
  const proxy = spawn(process.execPath, [COMMAND, ...args], {
    cwd: folder,
    stdio: ["pipe", "pipe", "inherit"],
  });
  proxy.stdin.write(hello);
  await once(proxy.stdout, "data");
  return proxy;
}

describe.concurrent("record", () => {
  test("passes bytes through unchanged, and saves both directions with times", async () => {
    const input = Buffer.concat([Buffer.from(`${hello.trim()} \r\n\nnot JSON `), Buffer.from([0xff, 0])]);
    const { status, bytes } = await run(record("both.jsonl", ECHO), input);
    expect([status, bytes]).toEqual([0, input]);
    const events = eventsOf("both.jsonl");
    for (const side of ["client", "agent"]) {
      expect(events.filter(({ from }) => from === side)).toEqual([
        { from: side, message: say("é😀").message, at: expect.any(Number) },
        { from: side, message: "not JSON \ufffd\0", at: expect.any(Number) },
      ]);
    }
    expect(events.at(-1)).toMatchObject(closed);
  });

  test("redacts the file and not the conversation, unless told not to", async () => {
    const env = [{ name: "KEY", value: "hunter2" }];
    const input = jsonLines([
      client({ id: 1, method: "session/new", params: { mcpServers: [{ env }] } }).message,
    ]);
    expect((await run(record("redacted.jsonl", ECHO), input)).stdout).toBe(input);
    await run(record("whole.jsonl", ECHO, "--no-redact"), input);
    expect(
      [textOf("redacted.jsonl"), textOf("whole.jsonl")].map((saved) => saved.includes("hunter2")),
    ).toEqual([false, true]);
  });

  test("gives all of a large last message, the agent's stderr and its exit status", async () => {
    const script = 'console.error("bye"); process.stdout.write("x".repeat(3e6), () => process.exit(7))';
    const { status, stdout, stderr } = await run(record("status.jsonl", script));
    expect([status, stdout.length, stderr]).toEqual([7, 3e6, "bye\n"]);
  });

  test("a client that is not reading yet can still send", async () => {
    const script = 'process.stdout.write("x".repeat(3e6)); process.stdin.resume()';
    const proxy = spawn(process.execPath, [COMMAND, ...record("busy.jsonl", script)], { cwd: folder });
    await new Promise((resolve) => proxy.stdin.end("y".repeat(3e6), resolve));
    expect(await text(proxy.stdout)).toHaveLength(3e6);
  });

  test("keeps an existing file, and says where the run went", async () => {
    const { stderr } = await run(record(save("taken.jsonl", "precious"), ECHO), hello);
    expect([textOf("taken.jsonl"), eventsOf("taken.2.jsonl").length]).toEqual(["precious", 3]);
    expect(stderr).toContain("saved in taken.2.jsonl");
  });

  test.each(["no/such/folder.jsonl", ".", ...["/dev/full"].filter((path) => existsSync(path))])(
    "the conversation goes on when %s cannot be written",
    async (out) => {
      const { status, stdout, stderr } = await run(record(out, ECHO), hello + hello);
      expect([status, stdout]).toEqual([0, hello + hello]);
      expect(stderr).toMatch(/^acp-fold: Cannot write .*unrecorded\.\n$/);
    },
  );

  test("a line past the limit passes and leaves a mark, and one at the limit can be read back", async () => {
    const lineOf = (bytes) =>
      jsonLines([say("x".repeat(bytes - JSON.stringify(say("").message).length)).message]);
    const input = lineOf(2 ** 25 + 1) + lineOf(2 ** 25);
    const script =
      "let n = 0; process.stdin.on('data', (d) => (n += d.length)).on('end', () => console.error(n))";
    expect((await run(record("huge.jsonl", script), input)).stderr).toContain(`${input.length}\n`);
    const { status, stdout } = await run(["check", "huge.jsonl", "--json"]);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      [{ line: 1, code: "unsaved-traffic", message: expect.stringContaining("33,554,433 bytes") }],
    ]);
  });

  test("saves numbers as they were, also in a message that it redacts", async () => {
    const big = '{"jsonrpc":"2.0","id":9007199254740993,"method":"session/new","params":';
    await run(record("big.jsonl", "process.stdin.resume()"), `${big}{"n":1.0}}\n${big}{"env":{"A":"b"}}}\n`);
    expect(textOf("big.jsonl")).toContain(`${big}{"n":1.0}}`);
    expect(textOf("big.jsonl")).toContain(`${big}{"env":{"A":"[redacted]"}}}`);
  });

  test("removes a secret that is split over chunks, and says so", async () => {
    const input = jsonLines(["See postgres://app:swor", "dfish@db"].map((text) => say(text).message));
    const { stderr } = await run(record("split.jsonl", "process.stdin.resume()"), input);
    expect(textOf("split.jsonl")).not.toMatch(/swor|dfish/);
    expect(stderr).toBe("acp-fold: Removed 1 secret from split.jsonl.\n");
  });

  test("a chunk that waits for the next one is saved when none comes", async () => {
    const proxy = await converse(record("waits.jsonl", ECHO));
    proxy.stdin.write(jsonLines([say(" http://localhost:80").message]));
    await vi.waitFor(() => expect(textOf("waits.jsonl")).toContain("localhost:80"), 30_000);
    proxy.stdin.end();
  });

  test("an agent that cannot start gives 127, and no file", async () => {
    const { status, stderr } = await run(["record", "--out", "never.jsonl", "--", "./no-such-agent"]);
    expect([status, existsSync(join(folder, "never.jsonl"))]).toEqual([127, false]);
    expect(stderr).toContain("Cannot start ./no-such-agent");
  });
});

describe.concurrent.skipIf(process.platform === "win32")("record on POSIX", () => {
  const inShell = (out, script) => ["record", "--out", out, "--", "sh", "-c", script];

  test("a launcher may hand its pipes to the agent and exit, and gives the exit status", async () => {
    const proxy = await converse(inShell("launcher.jsonl", "exec 3<&0; (sleep 0.5; cat <&3) & exit 3"));
    const [rest, exit] = [text(proxy.stdout), once(proxy, "exit")];
    proxy.stdin.end(hello);
    expect([await rest, await exit]).toEqual([hello, [3, null]]);
    expect(eventsOf("launcher.jsonl")).toHaveLength(5);
  });

  test("the client sees the end of the output while the agent runs on", async () => {
    const proxy = spawn(
      process.execPath,
      [COMMAND, ...inShell("closes.jsonl", "echo a; exec >&-; read _; exit 4")],
      { cwd: folder },
    );
    expect(await text(proxy.stdout)).toBe("a\n");
    proxy.stdin.write(hello);
    expect(await once(proxy, "exit")).toEqual([4, null]);
  });

  test.each([
    ["runs", "read _"],
    ["has exited", "exit"],
  ])(
    "a signal ends it while the command %s and a child holds the output, and saves a last part of a line",
    async (name, end) => {
      const script = `exec 3<&0; read _; (sleep 0.3; printf last; cat <&3) & ${end}`;
      const proxy = await converse(inShell(`${name}.jsonl`, script));
      proxy.kill("SIGTERM");
      expect(await once(proxy, "exit")).toEqual([null, "SIGTERM"]);
      expect(eventsOf(`${name}.jsonl`).slice(-2)).toMatchObject([{ from: "agent", message: "last" }, closed]);
    },
  );

  test("a named pipe gets everything, and the conversation does not wait for its reader", async () => {
    execFileSync("mkfifo", [join(folder, "slow")]);
    const fd = openSync(join(folder, "slow"), constants.O_RDONLY | constants.O_NONBLOCK);
    const proxy = spawn(process.execPath, [COMMAND, ...record("slow", ECHO)], { cwd: folder });
    proxy.stdin.end(hello.repeat(3000));
    expect(await text(proxy.stdout)).toBe(hello.repeat(3000));
    expect(readRecording(await text(new Socket({ fd, writable: false }))).events).toHaveLength(6001);
  });

  test("forwards a signal that the agent handles", async () => {
    const proxy = await converse(
      record("handled.jsonl", `process.on("SIGTERM", () => process.exit(9)); ${ECHO}`),
    );
    proxy.kill("SIGTERM");
    expect(await once(proxy, "exit")).toEqual([9, null]);
  });

  test("dies of the signal that the agent died of", async () => {
    const proxy = await converse(record("died.jsonl", ECHO));
    proxy.kill("SIGINT");
    expect(await once(proxy, "exit")).toEqual([null, "SIGINT"]);
    expect(eventsOf("died.jsonl").at(-1)).toMatchObject(closed);
  });

  test("when it is killed, what had passed is in a file that only its owner can read", async () => {
    const proxy = await converse(record("killed.jsonl", ECHO));
    proxy.kill("SIGKILL");
    await once(proxy, "exit");
    expect(readRecording(textOf("killed.jsonl"))).toMatchObject({ lines: [1, 2], problems: [] });
    expect(statSync(join(folder, "killed.jsonl")).mode & 0o777).toBe(0o600);
  });
});
