import type {
  AcpEvent,
  Permission,
  Plan,
  ProtocolVersion,
  Rule,
  Session,
  Task,
  ToolCall,
} from "../../index.js";
import { Script } from "../builders/script.js";
import { Wire } from "../builders/wire.js";
import type { Projection } from "../judging/projections.js";
import type { Wanted } from "../judging/wanted.js";

/** What a conformance case is about. */
export interface ConformanceCase {
  readonly name: string;
  /** `tool-calls` is a call's life and `tasks` a task's. `patching` is what any other message does to a state. */
  readonly group: "patching" | "tool-calls" | "tasks";
  /** The function of the reducer under test that is judged. */
  readonly projection: Projection;
  /** The rule under test. `explainRule` says it in a sentence. */
  readonly rule: Rule;
  /** `null` for a case of host messages alone. */
  readonly version: ProtocolVersion | null;
  /** The case is skipped for a reducer that projects none of these, unless the list is empty. */
  readonly fields: readonly (keyof ToolCall | keyof Task | keyof Session | keyof Permission | keyof Plan)[];
  /** Whether the case is acp-fold's own answer to something that the protocol leaves open. */
  readonly strict: boolean;
}

/** Kinds of traffic that a reducer is free to leave to some other part of its client. */
export type Traffic =
  | "calls"
  | "permissions"
  | "host"
  | "subagents"
  | "background"
  | "t3code"
  | "chunks"
  | "prompts"
  | "turns"
  | "info"
  | "asks"
  | "plans";

/** Writes events, and calls `expect` with the whole list wherever the state is to be judged. */
export type Steps = (script: Script, expect: (...items: Wanted[]) => void) => unknown;

export interface Case extends ConformanceCase {
  readonly needs: Traffic;
  readonly steps: Steps;
}

/** A case as its file writes it, which adds the rest. */
export type Draft = Pick<Case, "name" | "rule" | "fields" | "steps"> &
  Partial<Pick<Case, "strict" | "needs">>;

export function casesOf(group: Case["group"], version: Case["version"], drafts: readonly Draft[]): Case[] {
  const prefix = version === null ? "host" : `v${version}`;
  return drafts.map((draft) => ({
    strict: false,
    needs: "calls",
    projection: group === "tasks" ? "tasks" : "toolCalls",
    ...draft,
    name: `${prefix}: ${draft.name}`,
    group,
    version,
  }));
}

/** What the list must be once `count` events have been folded. */
export interface Checkpoint {
  readonly count: number;
  readonly items: readonly Wanted[];
}

export const SESSION_ID = "s";

/** There is no handshake, since `initial` is told the version. */
export function writeOut(
  steps: Steps,
  version: Case["version"],
  sessionId = SESSION_ID,
): { events: AcpEvent[]; checkpoints: Checkpoint[] } {
  const wire = new Wire(version ?? 1, 0);
  const checkpoints: Checkpoint[] = [];
  steps(new Script(wire, new Map(), sessionId), (...items) => {
    checkpoints.push({ count: wire.events.length, items });
  });
  return { events: wire.events, checkpoints };
}
