import { isEqual } from "../../model/json.js";
import type { Options } from "../../model/options.js";
import { writeOut, type Case, type Source, type Steps } from "./case.js";
import { T3_TASK } from "./cases/agent-tasks.js";
import { start } from "./cases/host-tasks.js";
import { FULL_CALL } from "./cases/patching.js";
import type { List, Observe } from "./subject.js";

/** A reducer follows some kind of traffic if its list changes, from `mark()` on or else from the start. */
interface Probe {
  readonly list: List;
  readonly traffic: string;
  readonly steps: Steps;
}

const CHANGES = { title: "Changed", kind: "edit", status: "completed", rawInput: { changed: true } } as const;

const FIRST_REPORT: Steps = (s) => s.toolCall("t", FULL_CALL);

/** Tells a v2 reducer that wrongly waits for an announcement from one that knows nothing of v2. */
const V2_PATCHES: Steps = (s, mark) => {
  s.update({ sessionUpdate: "tool_call", toolCallId: "t", ...FULL_CALL });
  mark();
  s.updateToolCall("t", { title: null, status: null, rawInput: null }).appendContent("t", "more");
};

const SOURCES: Readonly<Record<Source, Probe>> = {
  permissions: {
    list: "toolCalls",
    traffic: "permission requests",
    steps(s, mark) {
      s.toolCall("t", FULL_CALL);
      mark();
      s.askPermission("t", CHANGES);
    },
  },
  host: { list: "tasks", traffic: "host messages", steps: (s) => start(s) },
  subagents: { list: "tasks", traffic: "subagent sessions", steps: (s) => s.subagent("child") },
  background: {
    list: "tasks",
    traffic: "background work",
    steps: (s) =>
      s
        .prompt("Go")
        .terminal("x", "watch")
        .endTurn("end_turn", [{ type: "terminal", terminalId: "x" }]),
  },
  t3code: {
    list: "tasks",
    traffic: "T3 Code's tools",
    steps: (s) => s.t3Tool("delegate_task", { ...T3_TASK, status: "running" }),
  },
};

/** The kind of traffic that a case needs and the reducer does not react to at all, if there is one. */
export function findIgnoredTraffic(
  observe: Observe,
  options: Options,
  { version, source }: Case,
): string | undefined {
  const reacts = (list: List, steps: Steps): boolean => {
    const { events, checkpoints } = writeOut(steps, version);
    const { views, crash } = observe(list, options, events);
    return crash === undefined && !isEqual(views[checkpoints[0]?.count ?? 0], views.at(-1));
  };
  if (source)
    return reacts(SOURCES[source].list, SOURCES[source].steps) ? undefined : SOURCES[source].traffic;
  const speaks = reacts("toolCalls", FIRST_REPORT) || (version === 2 && reacts("toolCalls", V2_PATCHES));
  return speaks ? undefined : `v${version} tool calls`;
}
