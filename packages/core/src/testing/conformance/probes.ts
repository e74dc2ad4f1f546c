import { isEqual } from "../../model/json.js";
import type { Options } from "../../model/options.js";
import { writeOut, type Case, type OptionalTraffic, type Steps } from "./case.js";
import { leaveTerminalRunning, T3_TASK } from "./cases/agent-tasks.js";
import { start } from "./cases/host-tasks.js";
import { FULL_CALL } from "./cases/patching.js";
import type { List, Observe } from "./subject.js";

/** A reducer follows some kind of traffic if any attempt changes its list, from `mark()` on or else from the start. */
interface Probe {
  readonly list: List;
  readonly traffic: string;
  readonly attempts: readonly Steps[];
}

const FIRST_REPORT: Steps = (s) => s.toolCall("t", FULL_CALL);

/** Tells a v2 reducer that wrongly waits for an announcement from one that knows nothing of v2. */
const V2_PATCHES: Steps = (s, mark) => {
  s.update({ sessionUpdate: "tool_call", toolCallId: "t", ...FULL_CALL });
  mark();
  s.updateToolCall("t", { title: null, status: null, rawInput: null }).appendContent("t", "more");
};

const PERMISSION: Steps = (s, mark) => {
  s.toolCall("t", FULL_CALL);
  mark();
  s.askPermission("t", { title: "Changed", kind: "edit", status: "completed", rawInput: { changed: true } });
};

const T3_DELEGATION: Steps = (s) => s.t3Tool("delegate_task", { ...T3_TASK, status: "running" });

const PROBES: Readonly<Record<OptionalTraffic, Probe>> = {
  permissions: { list: "toolCalls", traffic: "permission requests", attempts: [PERMISSION] },
  host: { list: "tasks", traffic: "host messages", attempts: [(s) => start(s)] },
  subagents: { list: "tasks", traffic: "subagent sessions", attempts: [(s) => s.subagent("child")] },
  background: { list: "tasks", traffic: "background work", attempts: [leaveTerminalRunning] },
  t3code: { list: "tasks", traffic: "T3 Code's tools", attempts: [T3_DELEGATION] },
};

/** Why a case is beyond the reducer, if it needs a kind of traffic to which the reducer does not react at all. */
export function findIgnoredTraffic(
  observe: Observe,
  options: Options,
  { version, needs }: Case,
): string | undefined {
  const calls: Probe = {
    list: "toolCalls",
    traffic: `v${version} tool calls`,
    attempts: version === 2 ? [FIRST_REPORT, V2_PATCHES] : [FIRST_REPORT],
  };
  const { list, traffic, attempts } = needs ? PROBES[needs] : calls;
  let cause: string | undefined;
  for (const steps of attempts) {
    const { events, checkpoints } = writeOut(steps, version);
    const { views, crash } = observe(list, options, events);
    if (crash === undefined && !isEqual(views[checkpoints[0]?.count ?? 0], views.at(-1))) return undefined;
    cause ??= crash;
  }
  return `The reducer does not follow ${traffic}${cause === undefined ? "." : `: ${cause}`}`;
}
