import { describe, expect, it } from "vitest";
import type { AcpEvent, Options } from "../../src/index.js";
import { writeOut } from "../../src/testing/conformance/case.js";
import { listCases } from "../../src/testing/conformance/cases/index.js";
import { checkReducer, formatReport, type ConformanceCase } from "../../src/testing/index.js";
import { chatReducer, type ChatFault } from "./chat-reducer.js";
import { acpFold, plainReducer, type Fault } from "./reducers.js";
import { violations } from "./schema.js";

const names = (cases: readonly ConformanceCase[]) => cases.map(({ name }) => name);
const versions = (cases: readonly ConformanceCase[]) => [...new Set(cases.map(({ version }) => version))];
const reasons = (cases: readonly { reason: string }[]) => [...new Set(cases.map(({ reason }) => reason))];

/** The plain reducer without tasks, showing only what `show` makes of each call. */
function showing(show: (call: Record<string, unknown>) => object, fault?: Fault) {
  const { tasks: _, ...plain } = plainReducer(fault);
  return {
    ...plain,
    toolCalls: (state: Parameters<typeof plain.toolCalls>[0]) => [...state.calls.values()].map(show),
  };
}

describe("the conformance cases", () => {
  const cases = listCases({ v1Nulls: "keep", meta: "patch", v1Orphans: "drop" });

  it.each<Options["dialect"]>([
    "spec",
    "t3code",
    { v1Nulls: "clear" },
    { meta: "replace" },
    { v1Orphans: "adopt" },
  ])("all hold for acp-fold in the dialect %j", (dialect) => {
    const { failed, skipped } = checkReducer(acpFold, { dialect, strict: true });
    expect({ failed, skipped }).toEqual({ failed: [], skipped: [] });
  });

  it("are valid traffic, wherever the protocol demands them", () => {
    for (const { steps, version } of cases.filter(({ strict }) => !strict)) {
      expect(violations(writeOut(steps, version).events, version ?? 1)).toEqual([]);
    }
  });

  it("have a name each", () => {
    expect(new Set(names(cases)).size).toBe(cases.length);
  });

  it("are none of them passed by a reducer that shows nothing", () => {
    const blind = { initial: () => 0, reduce: () => 0, toolCalls: () => [], tasks: () => [] };
    const lists = { messages: () => [], session: () => ({}), permissions: () => [], plans: () => [] };
    const { passed, skipped } = checkReducer({ ...blind, ...lists }, { strict: true });
    expect(passed).toEqual([]);
    expect(skipped.filter(({ projection }) => projection !== "messages" && projection !== "session")).toEqual(
      [],
    );
  });
});

describe("a faulty reducer", () => {
  it.each<[Fault, string, string[]]>([
    ["merges rawInput", "v1: a new rawInput replaces the old one whole", ["replace"]],
    ["ignores v2's null", "v2: a null title clears that field alone", ["null-clears"]],
    ["clears on v1's null", "v1: a null title changes nothing", ["null-keeps"]],
    ["appends content", "v2: a new content replaces the old one whole", ["replace", "chunk-appends"]],
    [
      "settles a task on its first run",
      "host: a task does not settle on its first run while another is queued",
      ["task-working", "task-settled"],
    ],
    ["ignores falsy values", "v1: an empty title, zero and false are values", ["replace"]],
    ["merges _meta deeply", "v2: _meta is patched by top-level key", ["meta-patch"]],
    [
      "ignores content chunks",
      "v2: content chunks append, also after an update has replaced them",
      ["chunk-appends"],
    ],
  ])("that %s fails, and only under the rules that it breaks", (fault, name, rules) => {
    const { failed } = checkReducer(plainReducer(fault));
    expect(names(failed)).toContain(name);
    expect([...new Set(failed.map(({ rule }) => rule))]).toEqual(rules);
  });

  it("that knows v2's nulls but waits for an announcement is not taken for a v1 reducer", () => {
    const { failed } = checkReducer(plainReducer("waits for an announcement in v2"));
    expect(names(failed)).toContain("v2: a first report creates the call with all that it says");
  });

  it("is told the rule, the events, and the expected and actual value", () => {
    const report = checkReducer(plainReducer("merges rawInput"), { only: "v2: a new rawInput" });
    const [failure] = report.failed;
    expect(failure).toMatchObject({ rule: "replace", field: "rawInput", version: 2 });
    expect(failure!.expected).toEqual({ path: "/workspace/new.txt" });
    expect(failure!.actual).toEqual({ path: "/workspace/new.txt", obsolete: true });
    expect(failure!.events).toHaveLength(2);
    expect(formatReport(report).split("\n").slice(0, 5)).toEqual([
      "FAIL v2: a new rawInput replaces the old one whole",
      '  Expected rawInput of tool call "t" to be {"path":"/workspace/new.txt"}, but it is {"path":"/workspace/new.txt","obsolete":true}.',
      expect.stringMatching(/^ {2}Rule replace: \w/),
      expect.stringContaining('"obsolete":true'),
      expect.stringContaining('"rawInput":{"path":"/workspace/new.txt"}'),
    ]);
    expect(formatReport(report)).toMatch(/pass protocolVersion: 1.\n0 passed, 1 failed, \d+ skipped$/);
  });

  it("is caught through a single projected field", () => {
    const { failed } = checkReducer(showing(({ title }) => ({ title }), "clears on v1's null"));
    expect(names(failed)).toContain("v1: a null title changes nothing");
  });

  it("is caught when its fault removes the field, also in a run of one case", () => {
    const { failed } = checkReducer(plainReducer("clears on v1's null"), { only: "v1: a null title" });
    expect(failed).toMatchObject([{ field: "title", expected: "Read old.txt", actual: undefined }]);
  });

  it("that draws each update as a new call is told how many there should be", () => {
    const { failed } = checkReducer(
      { initial: (): object[] => [], reduce: (calls) => [...calls, {}], toolCalls: (calls) => calls },
      { only: "v1: omitted fields stay" },
    );
    expect(reasons(failed)).toEqual(["Expected 1 tool call(s), but there are 2: [{},{}]."]);
  });
});

describe("a reducer of the conversation", () => {
  it("passes with no more than the protocol demands, and is held to acp-fold's rules when it asks", () => {
    const { failed, skipped } = checkReducer(chatReducer());
    expect(failed).toEqual([]);
    expect(reasons(skipped).filter((reason) => !/has no|does not demand/.test(reason))).toEqual([]);
    expect(names(checkReducer(chatReducer(), { strict: true }).failed)).toContain(
      "v1: a prompt that the agent echoes shows once",
    );
  });

  it.each<[ChatFault, string]>([
    ["trims chunks", "v1: chunks keep the white space"],
    ["ignores message ids", "v2: another messageId starts"],
    ["glues replies across prompts", "v1: the reply to a later prompt"],
    ["tears a message at any other update", "v1: a usage update does not tear"],
    ["drops a repeated chunk", "v2: a chunk that repeats"],
    ["appends a whole message", "v2: a whole message replaces"],
    ["shows a v2 prompt and its echo", "v2: a prompt shows once"],
    ["doubles a replay", "v2: a replay does not double the history"],
    ["ends the turn on any response", "v1: a queued prompt keeps the session busy"],
    ["ends a v2 turn at its response", "v2: a prompt's response ends no turn"],
    ["spins after an error", "v1: a turn that fails"],
    ["forgets the title on an update without one", "v1: a session's title follows"],
    ["holds one permission at a time", "v2: two permission requests"],
    ["keeps an answered permission", "v1: a permission request waits"],
    ["appends a plan's entries", "v1: a plan's update replaces"],
  ])("that %s fails", (fault, name) => {
    expect(names(checkReducer(chatReducer(fault), { only: name }).failed)[0]).toContain(name);
  });

  it("is told what the protocol demands, and where it says so", () => {
    const report = checkReducer(chatReducer("trims chunks"), { only: "v1: chunks keep" });
    expect(formatReport(report).split("\n").slice(1, 3)).toEqual([
      '  Expected text of the agent message 1 to be "Hello world again\\n", but it is "Helloworldagain".',
      "  Rule chunk-appends: A chunk is the next piece of its message, and is added as it is. See ACP v1 schema, ContentChunk.",
    ]);
  });

  it("need not show thoughts or prompts, nor follow turns", () => {
    const chat = chatReducer();
    const { failed, skipped } = checkReducer({
      ...chat,
      reduce: (state, event) =>
        JSON.stringify(event).includes("session/prompt") ? state : chat.reduce(state, event),
      messages: (state) => state.messages.filter(({ role }) => role === "agent"),
    });
    expect(failed).toEqual([]);
    expect(reasons(skipped)).toEqual(
      expect.arrayContaining([
        "The reducer does not follow v1 prompts.",
        "The reducer does not follow v1 turns.",
      ]),
    );
  });

  it("is asked about each kind of traffic once for each version", () => {
    const plain = showing((call) => call);
    let starts = 0;
    const { passed } = checkReducer(
      { ...plain, initial: (options) => (starts++, plain.initial(options)) },
      { only: "null-keeps" },
    );
    expect(starts).toBe(passed.length + 1);
  });
});

describe("a correct reducer", () => {
  it("passes with no more than the protocol demands, although it mutates its state", () => {
    const { passed, failed, skipped } = checkReducer(plainReducer());
    expect(failed).toEqual([]);
    expect(versions(passed)).toEqual([1, 2, null]);
    expect(reasons(skipped)).toEqual([
      "The protocol does not demand it. Pass strict: true to run it.",
      ...["messages", "session", "permissions", "plans"].map((name) => `The reducer has no ${name}().`),
      "The reducer does not follow permission requests.",
      "The reducer does not follow subagent sessions.",
      "The reducer does not follow T3 Code's tools.",
    ]);
  });

  it("is held to acp-fold's own rules when it asks", () => {
    const { failed } = checkReducer(plainReducer(), { strict: true });
    expect(failed).toContainEqual(expect.objectContaining({ rule: "no-outcome", expected: "unresolved" }));
    expect(failed.every(({ strict }) => strict)).toBe(true);
  });

  it("is judged on what it projects, and told what was skipped for that", () => {
    const { passed, failed, skipped } = checkReducer(
      showing(({ status }) => ({ status }), "merges rawInput"),
    );
    expect(failed).toEqual([]);
    expect(names(passed)).toContain("v2: a null status clears that field alone");
    expect(reasons(skipped)).toEqual(
      expect.arrayContaining(["toolCalls() does not project rawInput.", "The reducer has no tasks()."]),
    );
  });

  it("may write an unset field its own way, and add keys and fields", () => {
    const own = showing((call) => {
      const content =
        (call["content"] as object[] | undefined)?.map((item) => ({ ...item, shown: true })) ?? null;
      const shown: Record<string, unknown> = { title: "", rawInput: {}, ...call, content };
      return Object.assign(shown, { self: shown, size: 1n });
    });
    expect(checkReducer(own).failed).toEqual([]);
  });

  it("may list its calls in any order, or under ids of its own", () => {
    const plain = plainReducer();
    expect(
      checkReducer({ ...plain, toolCalls: (state) => [...plain.toolCalls(state)].reverse() }).failed,
    ).toEqual([]);
    expect(
      checkReducer(showing((call) => ({ ...call, toolCallId: `my-${String(call["toolCallId"])}` }))).failed,
    ).toEqual([]);
  });

  it("may change the events that it is given", () => {
    const plain = plainReducer("merges rawInput");
    const report = checkReducer({
      ...plain,
      reduce(state, event) {
        plain.reduce(state, event);
        Object.assign(event, { message: null });
      },
    });
    expect(report).toEqual(checkReducer(plain));
  });

  it("may be a class", () => {
    class Client {
      private readonly inner = plainReducer();
      initial(options: Options) {
        return this.inner.initial(options);
      }
      reduce(state: ReturnType<Client["initial"]>, event: AcpEvent) {
        return this.inner.reduce(state, event);
      }
      toolCalls(state: ReturnType<Client["initial"]>) {
        return this.inner.toolCalls(state);
      }
    }
    expect(checkReducer(new Client()).failed).toEqual([]);
  });
});

describe("a reducer of one version", () => {
  const plain = showing((call) => call);

  it("is not run on v2 if it knows nothing of it", () => {
    const { passed, failed, skipped } = checkReducer({
      ...plain,
      initial: () => plain.initial({ protocolVersion: 1 }),
    });
    expect([failed, versions(passed)]).toEqual([[], [1]]);
    expect(reasons(skipped)).toContain("The reducer does not follow v2 tool calls.");
  });

  it.each([1, 2] as const)("may refuse any version but %i", (spoken) => {
    const initial = (options: Options) => {
      if (options.protocolVersion !== spoken) throw new Error("unsupported");
      return plain.initial(options);
    };
    const { passed, failed, skipped } = checkReducer({ ...plain, initial });
    expect([failed, versions(passed)]).toEqual([[], [spoken]]);
    expect(reasons(skipped)).toContain(
      `The reducer does not follow v${3 - spoken} tool calls: initial() failed: unsupported`,
    );
  });

  it("fails if it is checked for the other version alone", () => {
    const v1 = { ...plain, initial: () => plain.initial({ protocolVersion: 1 }) };
    expect(checkReducer(v1, { protocolVersion: 2 }).passed).toEqual([]);
    expect(versions(checkReducer(v1, { only: "v2" }).failed)).toEqual([2]);
  });

  it("can name its version, and is still checked on host messages", () => {
    const { passed, failed } = checkReducer(plainReducer("ignores v2's null"), { protocolVersion: 1 });
    expect([failed, versions(passed)]).toEqual([[], [1, null]]);
  });
});

describe("a reducer that breaks", () => {
  const plain = showing((call) => call);

  it("fails the cases in which it throws, at that event, and passes the others", () => {
    const { passed, failed } = checkReducer({
      ...plain,
      reduce(state, event) {
        if (JSON.stringify(event).includes('"kind":null')) throw new Error("no kind");
        return plain.reduce(state, event);
      },
    });
    expect(reasons(failed)).toEqual(["reduce() failed: no kind"]);
    expect(failed.map(({ events }) => events.length)).toEqual([2, 2, 2, 2]);
    expect(names(passed)).toContain("v2: a null title clears that field alone");
  });

  const shared = plain.initial({ protocolVersion: 2 });
  it.each<[string, object]>([
    [
      'initial() failed: "no"',
      {
        initial: () => {
          throw "no";
        },
      },
    ],
    ["reduce() failed: it returned a promise", { reduce: () => Promise.reject(new Error("late")) }],
    ["toolCalls() failed: it returned an object in place of a list", { toolCalls: () => ({}) }],
    ["toolCalls() failed: it returned nothing in place of a list", { toolCalls: () => undefined }],
    ["For a Map, return its values()", { toolCalls: (state: typeof shared) => state.calls }],
    ["initial() must give a fresh state each time", { initial: () => shared }],
  ])("is told: %s", (reason, broken) => {
    const { passed, failed } = checkReducer({ ...plain, ...broken });
    expect(passed).toEqual([]);
    expect(failed[0]!.reason).toContain(reason);
  });

  it("is refused when it lacks a function", () => {
    expect(() => checkReducer({ initial: () => 0, reduce: () => 0 })).toThrow("needs the function toolCalls");
  });
});

describe("the options", () => {
  const run = (only: NonNullable<Parameters<typeof checkReducer>[1]>["only"]) =>
    checkReducer(acpFold, { only }).passed;

  it("choose cases by group, rule, field, version, name, pattern or test", () => {
    expect(new Set(run("tasks").map(({ group }) => group))).toEqual(new Set(["tasks"]));
    expect(new Set(run("null-keeps").map(({ rule }) => rule))).toEqual(new Set(["null-keeps"]));
    expect(run("rawOutput").every(({ fields }) => fields.includes("rawOutput"))).toBe(true);
    expect(versions(run(["v2", "host"]))).toEqual([2, null]);
    expect(names(run("omitted fields"))).toEqual(["v1: omitted fields stay", "v2: omitted fields stay"]);
    expect(names(run(/omitted fields/g))).toEqual(names(run("omitted fields")));
    expect(names(run(({ rule }) => rule === "plan-removed"))).toHaveLength(1);
    expect(new Set(run("messages").map(({ projection }) => projection))).toEqual(new Set(["messages"]));
  });

  it("refuse a choice that would run nothing", () => {
    expect(() => run(["v1", "nul-keeps"])).toThrow(/"nul-keeps", which matches no case.*null-keeps/);
    expect(() => run([])).toThrow("is empty");
  });

  it("change what the cases expect with the dialect", () => {
    const clearing = checkReducer(plainReducer("clears on v1's null"), {
      dialect: "t3code",
      protocolVersion: 1,
    });
    expect(reasons(clearing.failed)).toEqual([
      'Expected name of tool call "t" to be "read_file", but it is nothing.',
    ]);
    expect(names(checkReducer(plainReducer(), { dialect: "t3code" }).failed)).toEqual(
      expect.arrayContaining(["v1: a null title clears that field alone", "v2: the last _meta wins whole"]),
    );
  });

  it("refuse an unknown dialect", () => {
    // @ts-expect-error
    expect(() => checkReducer(acpFold, { dialect: "zed" })).toThrow("The option dialect must be");
  });
});
