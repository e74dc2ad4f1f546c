import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { readRecording } from "@acp-fold/core/recording";
import { describe, expect, test } from "vitest";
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

  test("a line past the limit passes unsaved", async () => {
    const input = `${"x".repeat(33 * 1024 * 1024)}\n${hello}`;
    const { bytes, stderr } = await run(record("huge.jsonl", ECHO), input);
    expect([bytes.length, eventsOf("huge.jsonl").length]).toEqual([Buffer.byteLength(input), 3]);
    expect(stderr).toContain("passed unsaved");
  });

  test("an agent that cannot start gives 127, and no file", async () => {
    const { status, stderr } = await run(["record", "--out", "never.jsonl", "--", "./no-such-agent"]);
    expect([status, existsSync(join(folder, "never.jsonl"))]).toEqual([127, false]);
    expect(stderr).toContain("Cannot start ./no-such-agent");
  });

  test("ends with the agent, although the client and a process left behind keep their pipes open", async () => {
    const leftBehind = JSON.stringify([
      "-e",
      'process.stdout.on("error", process.exit); setInterval(() => console.log(), 1000)',
    ]);
    const script = `require("child_process").spawn(process.execPath, ${leftBehind}, { stdio: ["ignore", 1, "ignore"] });
      process.stdin.once("data", (data) => process.stdout.write(data, () => process.exit(3)))`;
    expect(await once(await converse(record("left.jsonl", script)), "exit")).toEqual([3, null]);
  });
});

describe.concurrent.skipIf(process.platform === "win32")("record on POSIX", () => {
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
