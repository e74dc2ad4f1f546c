import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { createStore, getSession, listMessages, textOf } from "@acp-fold/core";
import { writeRecording } from "@acp-fold/core/recording";
import { scenario } from "@acp-fold/core/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { openChatV1, openChatV2 } from "../../../../examples/client/chat.js";
import { spawnAgent } from "../../../../examples/client/spawn.js";
import { COMMAND, run, save } from "./run.js";

test.each([
  [1, openChatV1],
  [2, openChatV2],
])(
  "the SDK's v%i client is taken through a real recording, and play exits with 0",
  async (version, openChat) => {
    const name = `../../../../fixtures/recordings/claude-agent-acp/v${version}/permission-rejected.jsonl`;
    const file = fileURLToPath(new URL(name, import.meta.url));
    const { child, stream } = await spawnAgent([process.execPath, COMMAND, "play", file, "--speed", "100"]);
    onTestFinished(() => void child.kill());
    const exit = once(child, "exit");
    const store = createStore();
    const chat = await openChat(stream, store, "/elsewhere");
    store.pendingRequests$.subscribe(([request]) => request && chat.select(request, "reject"));
    await chat.prompt("Try it.");

    expect(textOf(listMessages(store.getState(), chat.sessionId).at(-1)!.content)).toBe(
      "Both were rejected.",
    );
    expect(getSession(store.getState(), chat.sessionId)?.stopReason).toBe("end_turn");
    expect(await exit).toEqual([0, null]);
  },
);

describe.concurrent("play", () => {
  const events = scenario((s) => s.prompt("Go").endTurn(), { handshake: false }).events(1);
  const file = save("turn.jsonl", writeRecording(events));
  const cancel = JSON.stringify({ jsonrpc: "2.0", id: "x", method: "session/close", params: {} });

  test("answers a request that goes another way with the reason, says it on stderr too, and exits with 1", async () => {
    const { status, stdout, stderr } = await run(["play", file], `\n${cancel}\n`);
    const { id, error } = JSON.parse(stdout);
    expect(error.message).toMatch(/expects "session\/prompt" .* but the client sent "session\/close"/);
    expect([id, status, stderr]).toEqual(["x", 1, `acp-fold: ${error.message}\n`]);
  });

  test("sends integers past 2^53 as they were recorded, and answers the client's own", async () => {
    const big = "900719925474099";
    const ask = (id) => `{"jsonrpc":"2.0","id":${id},"method":"_a"}`;
    const answer = (id) => `{"jsonrpc":"2.0","id":${id},"result":{}}`;
    const question = `{"jsonrpc":"2.0","id":${big}3,"method":"_b","params":{"n":[${big}5,"${big}5"]}}`;
    const log = [ask(1), question, answer(`${big}3`), answer(1)].map(
      (message, at) => `{"from":"${at % 2 ? "agent" : "client"}","message":${message}}\n`,
    );
    const played = await run(
      ["play", save("big.jsonl", log.join(""))],
      `${ask(`${big}7`)}\n${answer(`${big}3`)}\n`,
    );
    expect(played).toMatchObject({ status: 0, stdout: `${question}\n${answer(`${big}7`)}\n` });
  });

  test.each([
    ["a client that leaves early", [file], "", 1, "closed the connection"],
    ["a line that is no JSON", [file], "hello\n", 1, 'sent "hello"'],
    ["a recording on standard input", ["-"], "", 2, "play needs a file"],
    ["a connection that is not there", [file, "--connection", "2"], "", 2, "the recording has 1"],
  ])("names the cause for %s", async (_, args, input, status, cause) => {
    expect(await run(["play", ...args], input)).toMatchObject({
      status,
      stderr: expect.stringContaining(cause),
    });
  });
});
