import { once } from "node:events";
import { appendFileSync, renameSync, rmSync, utimesSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { readRecording } from "@acp-fold/core/recording";
import { describe, expect, test, vi } from "vitest";
import { PROXY_SHAPES } from "../../../core/test/recording/shapes.js";
import { jsonLines, prompt, say } from "../../../core/test/recording/traffic.js";
import { folder, run, save } from "./run.js";
import { startWatch } from "./watching.js";

const log = (...texts) => jsonLines(texts.map((text) => say(text)));
const request = async (address, headers = {}) => (await once(get(address, { headers }), "response"))[0];

/** Reads the feed as the page does. The result waits until the page would show this name, these texts and these problems. */
async function connect(address) {
  let [event, shown] = ["", []];
  const response = await request(`${address}events`);
  createInterface(response)
    .on("error", () => {})
    .on("line", (line) => {
      if (line.startsWith("event: ")) event = line.slice(7);
      if (!line.startsWith("data: ")) return;
      const data = JSON.parse(line.slice(6));
      if (event === "start") shown = [data];
      else if (event === "stopped") shown.push(data);
      else {
        const said = readRecording(data.text).events.map(
          ({ message }) => message.params?.update?.content.text,
        );
        const problems = data.problems.map(({ line, text, message }) => `${line}: ${text ?? message}`);
        shown.push(...said.filter(Boolean), ...problems);
      }
    });
  return (...expected) => vi.waitFor(() => expect(shown).toEqual(expected), 30_000);
}

describe.concurrent("watch", () => {
  test("answers only at its own address, and under its own name", async (context) => {
    const { address } = await startWatch([save("private.jsonl", log("a"))], context);
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
    const { origin, port } = new URL(address);
    const responses = await Promise.all([
      request(address),
      request(`${origin}/`),
      request(`${origin}/events`),
      request(address, { Host: `rebound.example:${port}` }),
      request(`${address}events`, { Host: `rebound.example:${port}` }),
    ]);
    expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 404, 404, 403, 403]);
    expect(await run(["watch", "private.jsonl", "--port", port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("address already in use"),
    });
  });

  test("waits for the file and for the rest of a line, redacts, and names a broken line", async (context) => {
    const { address, stderr } = await startWatch(["late.jsonl"], context);
    const shows = await connect(address);
    await shows("late.jsonl");
    const bytes = Buffer.from(log("a", "😀 API_KEY=swordfish"));
    const half = bytes.indexOf("😀") + 2;
    save("late.jsonl", bytes.subarray(0, half));
    await shows("late.jsonl", "a");
    appendFileSync(join(folder, "late.jsonl"), bytes.subarray(half));
    await shows("late.jsonl", "a", "😀 API_KEY=[redacted]");
    appendFileSync(join(folder, "late.jsonl"), `${log("\nb")}[ERROR] swordfish\n`);
    await shows("late.jsonl", "a", "😀 API_KEY=[redacted]", "\nb", "4: [ERROR] [redacted]");
    await vi.waitFor(() => expect(stderr()).toContain("late.jsonl:4: warning"));
  });

  test("starts again when the file is truncated, rewritten or replaced, or a next run is recorded", async (context) => {
    save("run.2.jsonl", log("old"));
    const shows = await connect((await startWatch([save("run.jsonl", log("a", "b"))], context)).address);
    await shows("run.jsonl", "a", "b");
    save("run.jsonl", "");
    await shows("run.jsonl");
    save("run.jsonl", log("c"));
    await shows("run.jsonl", "c");
    save("run.jsonl", log("d", "e"));
    await shows("run.jsonl", "d", "e");
    renameSync(join(folder, save("next", log("f"))), join(folder, "run.jsonl"));
    await shows("run.jsonl", "f");
    save("run.3.jsonl", log("g"));
    await shows("run.3.jsonl", "g");
    rmSync(join(folder, "run.2.jsonl"));
    save("run.2.jsonl", log("h"));
    await shows("run.2.jsonl", "h");
    appendFileSync(
      join(folder, "run.2.jsonl"),
      jsonLines([{ from: "host", message: { type: "connection.closed" } }]),
    );
    await shows("run.2.jsonl", "h", "The run has ended");
    rmSync(join(folder, "run.2.jsonl"));
    await shows("run.2.jsonl", "h", "The run has ended", "The file was deleted");
  });

  test("opens on the run that was written last", async (context) => {
    utimesSync(join(folder, save("busy.jsonl", log("old"))), 0, 0);
    save("busy.4.jsonl", log("new"));
    const shows = await connect((await startWatch(["busy.jsonl"], context)).address);
    await shows("busy.4.jsonl", "new");
  });

  test("gives what show gives once the file is quiet, and loses nothing if it goes on", async (context) => {
    const shows = await connect((await startWatch([save("held.log", "Hello\n")], context)).address);
    await shows("held.log", "1: No ACP traffic was found.");
    appendFileSync(join(folder, "held.log"), log("a").trim());
    await shows("held.log", "a");
    appendFileSync(join(folder, "held.log"), `\n${log("b")}`);
    await shows("held.log", "a", "b");
    save("held.log", JSON.stringify([say("c"), say("d")]));
    await shows("held.log", "c", "d");
    save("held.log", PROXY_SHAPES["a hop key"]([prompt(1), say("e"), say("f")]));
    await shows("held.log", "e", "f", expect.stringContaining("proxy"));
  });
});
