import type { Task, ToolCall } from "../../index.js";
import type { AcpEvent, ProtocolVersion } from "../../model/events.js";
import type { Rule } from "../../model/transitions.js";
import type { JsonObject } from "../../model/values.js";
import { Script } from "../builders/script.js";
import { Wire } from "../builders/wire.js";

/** What a conformance case is about. */
export interface ConformanceCase {
  readonly name: string;
  /** Cases of the group `tasks` judge `tasks(state)`, and the others `toolCalls(state)`. */
  readonly group: "patching" | "tool-calls" | "tasks";
  /** The rule under test. `explainRule` says it in a sentence. */
  readonly rule: Rule;
  /** `null` for a case of host messages alone. */
  readonly version: ProtocolVersion | null;
  /** The case is skipped for a reducer that projects none of these, unless the list is empty. */
  readonly fields: readonly (keyof ToolCall | keyof Task)[];
  /** Whether the case is acp-fold's own answer to something that the protocol leaves open. */
  readonly strict: boolean;
}

/** Kinds of traffic that a reducer is free to leave to some other part of its client. */
export type OptionalTraffic = "permissions" | "host" | "subagents" | "background" | "t3code";

/** Writes events, and calls `expect` with the whole list wherever the state is to be judged. */
export type Steps = (script: Script, expect: (...items: JsonObject[]) => void) => unknown;

export interface Case extends ConformanceCase {
  readonly needs?: OptionalTraffic;
  readonly steps: Steps;
}

/** A case as its file writes it, which adds the rest. */
export type Draft = Omit<Case, "group" | "version" | "strict"> & { readonly strict?: boolean };

export function casesOf(group: Case["group"], version: Case["version"], drafts: readonly Draft[]): Case[] {
  const prefix = version === null ? "host" : `v${version}`;
  return drafts.map((draft) => ({
    strict: false,
    ...draft,
    name: `${prefix}: ${draft.name}`,
    group,
    version,
  }));
}

/** What the list must be once `count` events have been folded. */
export interface Checkpoint {
  readonly count: number;
  readonly items: readonly JsonObject[];
}

/** There is no handshake, since `initial` is told the version. */
export function writeOut(
  steps: Steps,
  version: Case["version"],
): { events: AcpEvent[]; checkpoints: Checkpoint[] } {
  const wire = new Wire(version ?? 1, 0);
  const checkpoints: Checkpoint[] = [];
  steps(new Script(wire, new Map(), "s"), (...items) => {
    checkpoints.push({ count: wire.events.length, items });
  });
  return { events: wire.events, checkpoints };
}
