import { describe, expect, test } from "vitest";
import { createRedactor, redactRecording, writeRecording } from "../../src/recording/index.js";
import { agent, call, client, patch, say, update } from "./traffic.js";

// Invented, and put together at run time, so that no scanner takes this file for a leak.
const RANDOM = "Zq7Kx2Vb9Nm4Lp8Rt5Wy3Hd6Fg1Js0Ce";
const output = (text) => [{ type: "content", content: { type: "text", text } }];
const withServer = (server) =>
  client({ id: 1, method: "session/new", params: { cwd: "/", mcpServers: [{ name: "db", ...server }] } });
const withEnv = (name, value) => withServer({ env: [{ name, value }] });
const redacted = (events) => redactRecording(events).events;
const updateOf = ({ message }) => message.params?.update ?? message.result;
const terminal = (text) => ({ terminalId: "x", data: Buffer.from(text).toString("base64") });

describe("a text that is sent again as it grows", () => {
  const FORMS = {
    content: [(text) => patch("t", { content: output(text) }), ({ content }) => content[0].content.text],
    "fenced content": [
      (text) => patch("t", { content: output(`\`\`\`\n${text}\n\`\`\``) }),
      ({ content }) => content[0].content.text.slice(4, -4),
    ],
    input: [(command) => patch("t", { rawInput: { command } }), ({ rawInput }) => rawInput.command],
    "a plan": [
      (content) => update({ sessionUpdate: "plan_update", plan: { type: "markdown", planId: "p", content } }),
      ({ plan }) => plan.content,
    ],
    "a session's title": [
      (title) => update({ sessionUpdate: "session_info_update", title }),
      ({ title }) => title,
    ],
    "a compaction": [
      (text) =>
        update({ sessionUpdate: "compaction_update", compactionId: "k", summary: [{ type: "text", text }] }),
      ({ summary }) => summary[0].text,
    ],
    "a v1 terminal": [
      (text) => client({ id: text.length, result: { output: text } }),
      (result) => result.output,
    ],
    "a terminal": [
      (text) => update({ sessionUpdate: "terminal_update", terminalId: "x", output: terminal(text) }),
      (fields) => atob(fields.output.data),
    ],
  };

  test.each(Object.entries(FORMS))("keeps no part of a secret in %s", (_, [write, read]) => {
    const text = `psql postgres://me:swordfish@db; echo AKIA${RANDOM.toUpperCase().slice(0, 16)} plum-Otter-4417 ok`;
    const versions = Array.from(text, (_, at) => write(text.slice(0, at + 1)));
    const left = redacted([withEnv("A", "plum-Otter-4417"), ...versions]).slice(1);
    const safe = "psql postgres://redacted@db; echo [redacted] [redacted] ok";
    // Before a token's prefix is whole, it says only which service it is for.
    const texts = left.map((event) => read(updateOf(event)).replace(/AK?I?$/, ""));
    expect(texts.filter((one) => !safe.startsWith(one))).toEqual([]);
    expect(texts.at(-1)).toBe(safe);
  });

  test.each([
    (value) => ({ env: { A: value, B: value }, cwd: "/w" }),
    (value) => ({ headers: ["A", "B"].map((name) => ({ name, value })), cwd: "/w" }),
  ])("keeps no part of a setting in JSON text that is unfinished, case %#", (input) => {
    const [text, safe] = ["4417", "[redacted]"].map((value) => JSON.stringify(input(value)));
    const versions = Array.from(text, (_, at) => patch("t", { rawInput: text.slice(0, at + 1) }));
    expect(redacted(versions).filter((event) => !safe.startsWith(updateOf(event).rawInput))).toEqual([]);
  });

  test("stays as it is if it only looked like the start of one", () => {
    const log = ["curl http://localhost", "curl http://localhost:3000", "ls sk-"].flatMap((title, id) => [
      call(`t${id}`, { title: title.slice(0, -2) }),
      patch(`t${id}`, { title }),
    ]);
    expect(redactRecording(log)).toEqual({ events: log, removed: 0 });
  });

  test("waits no longer than its call", () => {
    const redactor = createRedactor();
    expect(redactor.push([call("t", { title: "curl http://a:b" })])).toEqual([]);
    expect(redactor.push([patch("t", { status: "completed" })])).toHaveLength(2);
  });
});

test.each([
  ["psql postgres://me:swordfi", "psql postgres://redacted"],
  ["It is ghp_Zq7Kx2Vb", "It is [redacted]"],
  ["Open https://api2.example.com:8080", "Open https://api2.example.com:8080"],
])("a wait that is cut short at %j leaves %j", (text, left) => {
  const log = (value) => [say(value), call("t", { title: value })];
  expect(redacted(log(text))).toEqual(log(left));
});

describe("a secret that has been recognised", () => {
  const header = (name, value) => withServer({ headers: [{ name, value }] });

  test.each([
    ["swordfish", withEnv("DB_PASSWORD", "swordfish")],
    ["open sesame", withEnv("PASSPHRASE", "open sesame")],
    ["plum-Otter-4417", withEnv("ANY_NAME", "plum-Otter-4417")],
    [RANDOM.repeat(9), withEnv("ANY_NAME", RANDOM.repeat(9))],
    ["swordfish", withEnv("DATABASE_URL", "postgres://me:swordfish@db/app")],
    ["swordfish", header("Authorization", "Bearer swordfish")],
    ["swordfish", header("Authorization", `Basic ${btoa("me:swordfish")}`)],
    ["swordfish", { from: "client", message: JSON.stringify(withEnv("PASSWORD", "swordfish").message) }],
    [RANDOM, header("Cookie", `theme=dark; sid=${RANDOM}`)],
    ["swordfish", withServer({ args: ["--password", "swordfish"] })],
    ["swordfish", client({ id: 1, method: "authenticate", params: { _meta: { apiKey: "swordfish" } } })],
    ["swordfish", call("env", { rawOutput: "HOME=/\nDB_PASSWORD=swordfish\n" })],
  ])("goes from all that follows: %s, case %#", (secret, first) => {
    const log = (value) => [call("t", { content: output(`${value}\n`) }), say(`It is ${value}.`)];
    expect(redacted([first, ...log(secret)]).slice(1)).toEqual(log("[redacted]"));
    const chunks = redacted([first, ...`It is ${secret}.`.split("").map((char) => say(char))]).slice(1);
    expect(chunks.map((event) => updateOf(event).content.text).join("")).toBe("It is [redacted].");
  });

  test("goes from JSON text, a URL and a terminal's bytes", () => {
    const secret = 'Sé"same 7';
    const log = (inJson, inUrl, bytes) => [
      call("t", { rawOutput: `["${inJson}"]`, title: `GET /?a=${inUrl} ok` }),
      update({ sessionUpdate: "terminal_output_chunk", ...terminal(bytes) }),
    ];
    const events = [withEnv("PASSWORD", secret), ...log('Sé\\"same 7', encodeURIComponent(secret), secret)];
    expect(redacted(events).slice(1)).toEqual(log("[redacted]", "[redacted]", "[redacted]"));
  });

  test("goes from the rest of its own event, and from what passes it while it waits", () => {
    const log = (value) => [
      say("see ghp_", "other"),
      call("t", { title: `Log in with ${value}!`, rawInput: { password: value } }),
      say(`${value}!`),
    ];
    expect(redacted(log("swordfish"))).toEqual(log("[redacted]"));
  });

  test.each(["production", "us-east-1", "claude-sonnet-4-5", "en_US.UTF-8", "/home/Me2/app", "8080"])(
    "is not a harmless setting such as %s",
    (value) => {
      const said = say(`Use ${value} now.`);
      expect(redacted([withEnv("SETTING", value), said])[1]).toBe(said);
    },
  );

  test("takes no status or longer word along", () => {
    const log = [call("t", { status: "completed", title: "uncompleted" })];
    expect(redacted([withEnv("PASSWORD", "completed"), ...log]).slice(1)).toEqual(log);
  });
});

describe("a form's secret field", () => {
  const form = (word) =>
    agent({
      id: 3,
      method: "elicitation/create",
      params: { mode: "form", requestedSchema: { properties: { word, city: { type: "string" } } } },
    });
  const answer = (word, id = 3) =>
    client({ id, result: { action: "accept", content: { word, city: "Oslo" } } });

  test.each([
    [{ type: "string", _meta: { codex: { isSecret: true } } }, "open sesame"],
    [{ type: "integer", _meta: { sensitive: true } }, 482913],
    [{ type: "string", _meta: { acme: { forms: { isSecret: true } } } }, "open sesame"],
    [{ type: "string", _meta: { "acme.dev/secret": true } }, "open sesame"],
    [{ type: "string", "x-secret": true }, "open sesame"],
    [{ type: "string", format: "password" }, "open sesame"],
    [{ type: "string", title: "Your API key" }, "open sesame"],
  ])("loses its answer, there and later: %j", (field, value) => {
    const log = (word) => [form(field), answer(word), call("t", { rawInput: { word } })];
    expect(redacted(log(value))).toEqual(log("[redacted]"));
  });

  test("is not one that says it is not, or that of another request", () => {
    const log = [form({ type: "string", _meta: { codex: { isSecret: false } } }), answer("a")];
    const other = [form({ format: "password" }), answer("a", 4)];
    expect([redacted(log), redacted(other)]).toEqual([log, other]);
  });

  test("may be a question in a vendor's own request", () => {
    const events = [
      agent({ id: 3, method: "_acme/ask", params: { questions: [{ id: "q", isSecret: true }] } }),
      client({ id: 3, result: { answers: [{ questionId: "q", text: "sesame" }] } }),
    ];
    expect(writeRecording(redacted(events))).not.toContain("sesame");
  });
});
