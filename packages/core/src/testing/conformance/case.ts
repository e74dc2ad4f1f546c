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
import { explainRule } from "../../recording/index.js";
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
  /** What is demanded, in a sentence. */
  readonly demand: string;
  /** Where it says so: a definition in the protocol's JSON Schema, a page of its docs, or one of acp-fold's manual. */
  readonly source: string;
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
export type Steps = (script: Script, expect: (...items: Wanted[]) => void, wire: Wire) => unknown;

export interface Case extends ConformanceCase {
  readonly needs: Traffic;
  readonly steps: Steps;
}

/** A case about calls or tasks as its file writes it, which adds the rest. */
export type Draft = Pick<Case, "name" | "rule" | "fields" | "steps"> &
  Partial<Pick<Case, "strict" | "needs" | "demand">> & { readonly see?: Citation };

/** A definition in the JSON Schema, or one of its properties, or a whole source. It may differ by version. */
type Citation = Place | Readonly<Record<ProtocolVersion, Place>>;
type Place = string | { readonly source: string };

/** For what v1's schema leaves unsaid. */
export const V1_NULLS = { source: "ACP docs, protocol/v2/migration, under Tool calls" };
export const V1_DEFAULTS = { source: "ACP docs, protocol/v1/tool-calls, under Creating" };
/** For what the option `dialect` demands, and the protocol does not. */
export const DIALECT = { source: "acp-fold, docs/reference/state.md#patching-a-field" };
const OWN_RULES = "acp-fold, docs/reference/state.md";
const TASK_RULES = "acp-fold, docs/reference/tasks.md";

export function casesOf(group: Case["group"], version: Case["version"], drafts: readonly Draft[]): Case[] {
  const isTask = group === "tasks";
  return drafts.map(({ strict = false, needs = "calls", see = "ToolCallUpdate", ...draft }) => ({
    demand: explainRule(draft.rule),
    ...draft,
    name: `${version === null ? "host" : `v${version}`}: ${draft.name}`,
    group,
    projection: isTask ? "tasks" : "toolCalls",
    version,
    strict,
    needs,
    source: isTask ? TASK_RULES : strict ? OWN_RULES : sourceOf(see, version ?? 1),
  }));
}

/** Any other case as its file writes it. One that names no place in the protocol is acp-fold's own choice. */
export interface Sketch
  extends Pick<Case, "name" | "rule" | "steps">, Partial<Pick<Case, "fields" | "needs" | "demand">> {
  readonly see?: Citation | undefined;
}

export function casesAbout(
  projection: Projection,
  needs: Traffic,
  version: ProtocolVersion,
  sketches: readonly Sketch[],
): Case[] {
  return sketches.map(({ see, ...sketch }) => ({
    needs,
    fields: [],
    demand: explainRule(sketch.rule),
    ...sketch,
    name: `v${version}: ${sketch.name}`,
    group: "patching",
    projection,
    version,
    strict: see === undefined,
    source: see === undefined ? OWN_RULES : sourceOf(see, version),
  }));
}

function sourceOf(citation: Citation, version: ProtocolVersion): string {
  if (typeof citation === "string") return `ACP v${version} schema, ${citation}`;
  return "source" in citation ? citation.source : sourceOf(citation[version], version);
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
  steps(
    new Script(wire, new Map(), sessionId),
    (...items) => {
      checkpoints.push({ count: wire.events.length, items });
    },
    wire,
  );
  return { events: wire.events, checkpoints };
}
