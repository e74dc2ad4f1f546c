import { describe, expect, test } from "vitest";
import * as agents from "../../src/agents/index.js";
import { shortName, withIncluded } from "../../src/extensions/built-in.js";
import {
  createFold,
  defineExtension,
  fold,
  initialState,
  listPendingRequests,
  restore,
  snapshot,
} from "../../src/index.js";
import { anonymize } from "../../src/recording/index.js";
import {
  agent,
  call,
  cancel,
  client,
  closed,
  echo,
  output,
  patch,
  permission,
  prompt,
  request,
  result,
  run,
  say,
  update,
} from "../wire.js";

const hello = (said = {}) => [
  client({ id: "init", method: "initialize", params: { protocolVersion: 1 } }),
  result("init", { protocolVersion: 1, ...said }),
];
const named = (name) => hello({ agentInfo: { name } });
const opened = [
  request("new", "session/new", { mcpServers: [{ name: "docs" }] }),
  result("new", { sessionId: "s" }),
];
const load = request("load", "session/load");
const done = (id, fields, ending = {}) => [call(id, fields), patch(id, { status: "completed", ...ending })];

/** For each extension, traffic in ordinary words that each of its forms reads. */
const WORD_FORMS = {
  antigravity: [
    [call("t", { title: "Running start_subagent", status: "in_progress" })],
    [permission(0, { toolCall: { toolCallId: "interaction_1", title: "Tabs?" } })],
  ],
  claude: [
    [prompt(1), say("Do"), say("ne"), say("Done", "m")],
    [call("t", { name: "Agent", rawInput: { prompt: "Count" } })],
  ],
  cline: [
    [call("t", { title: "editor: a.ts" })],
    [call("t", { title: "docs__find: {}" })],
    [call("t", { title: "spawn_agent: Count" })],
  ],
  codex: [
    [call("t", { rawInput: { agentThreadId: "kid", activityKind: "started" } })],
    [call("t", { rawInput: { senderThreadId: "s", agentsStates: { kid: { status: "running" } } } })],
  ],
  copilot: [
    [call("t", { rawInput: { agent_type: "explore", prompt: "Count" } }), say("Nine")],
    [call("t", { title: "docs-find" })],
    done(
      "t",
      { rawInput: { query: "INSERT INTO todos (id, title) VALUES ('a', 'A')" } },
      { rawOutput: { detailedContent: "SQL: INSERT" } },
    ),
  ],
  cursor: [
    [call("t", { rawInput: { _toolName: "task" } })],
    [call("t", { rawInput: { providerIdentifier: "docs", toolName: "find" } })],
  ],
  "cursor/choices": [
    [permission(0, { options: [{ optionId: "__ask_question_skip__", name: "Skip", kind: "reject_once" }] })],
  ],
  gemini: [
    [call("run__42")],
    [call("t", { name: "invoke_agent" })],
    [say("[MODE_UPDATE] plan")],
    [load, echo("<session_context>\nThis is the Gemini CLI.\n</session_context>")],
  ],
  grok: [
    done(
      "t",
      { rawInput: { subagent_type: "coder" } },
      { rawOutput: { type: "Text", text: "Nine\n\nAgent ID: kid" } },
    ),
  ],
  kimi: [
    [load, echo("<system-reminder>\nMonday\n</system-reminder>")],
    [load, ...done("1:t", { title: "TodoList", rawInput: { todos: [{ title: "Pack", status: "done" }] } })],
    [call("1:t"), patch("1:t", { status: "failed", content: [output("Interrupted by user")] })],
    [permission(0, { options: [{ optionId: "q0_opt_0", name: "Red", kind: "allow_once" }] })],
  ],
  "kill-notes": [
    [
      prompt(1),
      call("t", { kind: "execute" }),
      cancel,
      patch("t", { status: "completed", content: [output("Command cancelled")] }),
    ],
  ],
  "kiro-crews": [[call("t", { title: "Spawning agent crew", rawInput: { stages: [{ name: "a" }] } })]],
  mastracode: [[call("t", { title: "write_file", rawInput: '{"path":"a"}' })]],
  nanocoder: [
    done("t", {}, { rawOutput: "⚒ Validation failed: no file" }),
    [call("t", { title: "write_tasks", status: "completed", rawInput: { tasks: [] } })],
  ],
  omp: [
    [call("t", { rawInput: { path: "xd://mcp__docs_find" } })],
    [call("t", { rawOutput: { details: { progress: [{ id: "A", agentSource: "bundled" }] } } })],
  ],
  openclaw: [[call("t", { title: "sessions_spawn: task: Count", rawInput: { task: "Count" } })]],
  pi: [[permission(0, { toolCall: { toolCallId: "pi-ui-1", title: "bash" } })]],
  vibe: [[call("t", { _meta: { tool_name: "task", task: "Count" } })]],
  opencode: [
    [call("t", { title: "docs_find" })],
    done("t", { title: "todowrite", rawInput: { todos: [{ content: "Pack", status: "pending" }] } }),
  ],
  "pi/choices": [
    [permission(0, { toolCall: { toolCallId: "pi-ui-1", title: "Which?", rawInput: { method: "select" } } })],
  ],
  qwen: [[call("t", { rawOutput: { type: "task_execution" } })]],
  "subagent-calls": [[call("t", { rawInput: { subagent_type: "coder", prompt: "Count" } })]],
};

const VENDORS = Object.values(agents).filter(({ agent }) => agent);
const speaks = (vendor, name) =>
  [vendor, ...(vendor.includes ?? [])].some((one) => one.name === `built-in:${name}`);
const handshakeOf = ({ agent: { names, marks } }) =>
  names ? named(`the-${names[0]}-cli`) : hello({ _meta: { [marks[0]]: {} } });

function reads(name, events, options = {}) {
  const [withIt, without] = [[], [name]].map((without) => {
    const { internal: _, ...shown } = snapshot(fold(events, initialState({ ...options, without })));
    return JSON.stringify(shown);
  });
  return withIt !== without;
}

test("every built-in extension that folds word forms has some here", () => {
  const guessing = withIncluded(Object.values(agents)).filter(({ words = {} }) =>
    Object.keys(words).some((hook) => hook !== "describeOutput" && hook !== "defaultOptions"),
  );
  expect(Object.keys(WORD_FORMS).sort()).toEqual(guessing.map(({ name }) => shortName(name)).sort());
});

describe.each(Object.entries(WORD_FORMS))("the word forms of %s", (name, forms) => {
  const readAfter = (start, options?) =>
    forms.map((events) => reads(name, [...start, ...opened, ...events], options));
  const [all, none] = [forms.map(() => true), forms.map(() => false)];

  test("apply under its own agents' handshakes, and under no other's", () => {
    for (const vendor of VENDORS)
      expect(readAfter(handshakeOf(vendor)), vendor.name).toEqual(speaks(vendor, name) ? all : none);
    for (const stranger of [hello(), named("acme"), named(`un${name}ed`)])
      expect(readAfter(stranger)).toEqual(none);
  });

  test("apply without a handshake, until the stream shows itself to be another agent's", () => {
    expect(readAfter([])).toEqual(all);
    expect(readAfter([agent({ method: "_goose/status" })])).toEqual(none);
  });

  test("apply to a fork whose agent is listed in extensions", () => {
    const extensions = [VENDORS.find((vendor) => speaks(vendor, name))];
    expect(readAfter(named("acme"), { extensions })).toEqual(all);
  });
});

test("Claude's mark of a cancel is hidden in any replay but that of an agent which is known to be another", () => {
  const isShown = (start) => run({}, ...start, load, echo("[Request interrupted by user]")).said.length > 0;
  const starts = [[], hello(), named("claude"), named("acme"), [agent({ method: "_goose/status" })]];
  expect(starts.map(isShown)).toEqual([false, false, false, true, true]);
});

describe("an agent without a name", () => {
  const asksCursor = call("t", { rawInput: { _toolName: "task" } });
  const tasksAfter = (...events) => run({}, ...events, asksCursor).tasks.length;

  test.each([
    ["a method", [...hello(), agent({ method: "cursor/anything" })]],
    ["an update kind", [...hello(), update("cursor/anything")]],
    ["a key of _meta", [...hello(), update("plan", { entries: [], _meta: { "cursor/anything": 1 } })]],
    ["a key in its capabilities", hello({ agentCapabilities: { _meta: { "cursor/anything": 1 } } })],
    ["a way to sign in", hello({ authMethods: [{ id: "cursor_login", name: "Cursor" }] })],
  ])("is known by %s of its own, also when anonymized or restored, until the next handshake", (_, shown) => {
    expect([tasksAfter(...shown), tasksAfter(...shown, closed, ...hello())]).toEqual([1, 0]);
    expect(run({}, ...anonymize([...shown, asksCursor])).tasks).toHaveLength(1);
    expect(snapshot(fold([asksCursor], restore(snapshot(fold(shown))))).tasks).toHaveLength(1);
  });

  test("is not known by what the client sends", () => {
    expect(
      tasksAfter(...hello(), client({ method: "cursor/anything", params: { _meta: { "cursor/x": 1 } } })),
    ).toBe(0);
  });
});

test("a snapshot remembers which agent was listed for a fork", () => {
  const saved = snapshot(fold(named("acme"), initialState({ extensions: [agents.gemini] })));
  expect(snapshot(fold([call("run__42")], restore(saved))).sessions[0].toolCalls[0].name).toBe("run");
});

test("an anonymized handshake keeps the word that its agent is known by, and no other", () => {
  const nameIn = (name) => anonymize(named(name))[1].message.result.agentInfo.name;
  expect([nameIn("@bigcorp/Gemini-CLI-secret"), nameIn("bigcorp-agent")]).toEqual([
    expect.stringMatching(/^gemini anon\d+$/),
    expect.stringMatching(/^anon\d+$/),
  ]);
});

test.each(["claude", "copilot", "opencode", "qwen", "kimi", "grok"])(
  "under %s, an MCP tool's parameters make no subagent",
  (name) => {
    const rawInput = { subagent_type: "a", agent_type: "a", prompt: "Be kind" };
    const { tasks, session } = run(
      {},
      ...named(name),
      call("t", { title: "mcp__crm__create", rawInput }),
      call("u", { title: "create (crm MCP Server)", rawInput }),
      say("Wait"),
    );
    expect([tasks, session.messages[0].parentId]).toEqual([[], null]);
  },
);

test.each(["cursor", "pi"])("without %s, none of its parts reads anything", (name) => {
  const [events] = WORD_FORMS[`${name}/choices`];
  const types = (without) =>
    listPendingRequests(fold(events, initialState({ without }))).map(({ type }) => type);
  expect([types([]), types([name])]).toEqual([["elicitation"], ["permission"]]);
});

describe("your own extension", () => {
  const acme = defineExtension({
    name: "acme",
    agent: { names: ["acme"], marks: ["_acme/"] },
    includes: [agents.gemini],
    words: { describeToolCall: ({ call }) => ({ name: call.title?.split(":")[0] }) },
  });
  const calls = [
    call("a", { title: "grep: x" }),
    call("b", { title: "grep: x", name: "sent" }),
    say("[MODE_UPDATE] plan"),
  ];

  test.each([
    ["extensions", initialState({ extensions: [acme] })],
    ["createFold", createFold({ agents: [acme] }).initialState()],
  ])("in %s says whose it is in the same way, and its guess replaces no name that was sent", (_, state) => {
    const seen = (...start) => {
      const [{ toolCalls, modeId }] = snapshot(fold([...start, ...calls], state)).sessions;
      return [...toolCalls.map(({ name }) => name), modeId];
    };
    for (const start of [named("Acme Agent"), [...hello(), agent({ method: "_acme/hello" })], []])
      expect(seen(...start)).toEqual(["grep", "sent", "plan"]);
    expect(seen(...named("other"))).toEqual([null, "sent", null]);
  });
});
