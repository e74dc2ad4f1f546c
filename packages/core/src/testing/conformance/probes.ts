import type { Options, ProtocolVersion } from "../../index.js";
import { isEqual } from "../../model/json.js";
import { initialize, newSession } from "../builders/setup.js";
import { noteShown, type Projection } from "../judging/projections.js";
import { observe, type Run, type Subject } from "../judging/subject.js";
import { writeOut, type Steps, type Traffic } from "./case.js";
import { leaveTerminalRunning, T3_TASK } from "./cases/agent-tasks.js";
import { start } from "./cases/host-tasks.js";
import { FULL_CALL } from "./cases/patching.js";

/** A reducer follows some kind of traffic if any attempt changes its list, from `mark()` on or else from the start. */
interface Probe {
  readonly projection: Projection;
  readonly name: string;
  readonly attempts: readonly Steps[];
}

interface Result {
  readonly ignored: string | undefined;
  readonly shown: ReadonlySet<string>;
}

const FIRST_REPORT: Steps = (s) => s.toolCall("t", { ...FULL_CALL, _meta: { probe: true } });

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

const TURN: Steps = (s, mark) => {
  s.say("Ready");
  mark();
  s.prompt("Go").endTurn("max_tokens");
};

const SESSION_FIELDS: Steps = (s, mark) => {
  s.say("Ready");
  mark();
  s.update({ sessionUpdate: "session_info_update", title: "Probe", updatedAt: "2026-01-01T00:00:00Z" });
  s.update({ sessionUpdate: "usage_update", used: 1, size: 2 });
  s.update({
    sessionUpdate: "available_commands_update",
    availableCommands: [{ name: "go", description: "Go" }],
  });
  if (s.version === 1) s.update({ sessionUpdate: "current_mode_update", currentModeId: "ask" });
};

function probesOf(version: ProtocolVersion | null): Record<Traffic, Probe> {
  const probe = (projection: Projection, name: string, ...attempts: Steps[]): Probe => ({
    projection,
    name,
    attempts,
  });
  return {
    calls: probe("toolCalls", `v${version} tool calls`, FIRST_REPORT, ...(version === 2 ? [V2_PATCHES] : [])),
    permissions: probe("toolCalls", "permission requests", PERMISSION),
    host: probe("tasks", "host messages", (s) => start(s)),
    subagents: probe("tasks", "subagent sessions", (s) => s.subagent("child")),
    background: probe("tasks", "background work", leaveTerminalRunning),
    t3code: probe("tasks", "T3 Code's tools", T3_DELEGATION),
    chunks: probe("messages", `v${version} messages`, (s) => s.think("Hm").say("Hello")),
    prompts: probe("messages", `v${version} prompts`, TURN),
    turns: probe("session", `v${version} turns`, TURN),
    info: probe("session", `v${version} updates of a session`, SESSION_FIELDS),
    asks: probe("permissions", `v${version} permission requests`, PERMISSION),
    plans: probe("plans", `v${version} plans`, (s) => s.plan([["Look", "pending"]])),
  };
}

/** What a reducer makes of one version, found out by trying each kind of traffic once. */
export class Probes {
  readonly #subject: Subject;
  readonly #options: Options;
  readonly #sessionId: string;
  readonly #version: ProtocolVersion | null;
  readonly #probes: Record<Traffic, Probe>;
  readonly #results = new Map<Probe, Result>();

  constructor(subject: Subject, options: Options, sessionId: string, version: ProtocolVersion | null) {
    this.#subject = subject;
    this.#options = options;
    this.#sessionId = sessionId;
    this.#version = version;
    this.#probes = probesOf(version);
  }

  /** Says so, if the reducer does not react at all to this kind of traffic. */
  ignores(traffic: Traffic): string | undefined {
    return this.#try(this.#probes[traffic]).ignored;
  }

  /** The fields, or the roles, that a projection shows when it has reason to. */
  shown(projection: Projection): string[] {
    return this.#tryAll(projection).flatMap(({ shown }) => [...shown]);
  }

  /** Whether any traffic of this session changes a projection. */
  reaches(projection: Projection): boolean {
    return this.#tryAll(projection).some(({ ignored }) => ignored === undefined);
  }

  /** Whether a projection is of the session that it is asked for: traffic in either of two sets them apart. */
  separates(projection: Projection): boolean {
    const ids = [this.#sessionId, `${this.#sessionId}-2`];
    const setsApart = (steps: Steps, speaker: string): boolean => {
      const { events } = writeOut(
        (s, _, wire) => {
          initialize(wire);
          for (const id of ids) newSession(wire, id);
          steps(s, () => {}, wire);
        },
        this.#version,
        speaker,
      );
      const [one, other] = ids.map((id) => {
        const begin = (): Run => this.#subject.start(this.#options, id);
        return observe(begin, projection, events, events.length).views[0];
      });
      return one !== undefined && other !== undefined && !isEqual(one, other);
    };
    const attempts = this.#about(projection).flatMap((probe) => probe.attempts);
    return ids.every((speaker) => attempts.some((steps) => setsApart(steps, speaker)));
  }

  #about(projection: Projection): Probe[] {
    return Object.values(this.#probes).filter((probe) => probe.projection === projection);
  }

  #tryAll(projection: Projection): Result[] {
    return this.#about(projection).map((probe) => this.#try(probe));
  }

  #try(probe: Probe): Result {
    const known = this.#results.get(probe);
    if (known) return known;
    const shown = new Set<string>();
    let cause: string | undefined;
    const reacts = (steps: Steps): boolean => {
      const { events, checkpoints } = writeOut(steps, this.#version, this.#sessionId);
      const begin = (): Run => this.#subject.start(this.#options, this.#sessionId);
      const { views, crash } = observe(begin, probe.projection, events);
      const [first, ...later] = views.slice(checkpoints[0]?.count ?? 0);
      noteShown(probe.projection, views.flat(), shown);
      cause ??= crash;
      return crash === undefined && later.some((view) => !isEqual(first, view));
    };
    const ignored = probe.attempts.some(reacts)
      ? undefined
      : `The reducer does not follow ${probe.name}${cause === undefined ? "." : `: ${cause}`}`;
    this.#results.set(probe, { ignored, shown });
    return { ignored, shown };
  }
}
