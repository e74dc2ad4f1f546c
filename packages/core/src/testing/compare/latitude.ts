import {
  getToolCall,
  listPermissions,
  listPlans,
  type AcpState,
  type EntityType,
  type Transition,
} from "../../index.js";
import { dig } from "../../model/json.js";
import type { Frame } from "../frames.js";
import { SHAPES } from "../judging/projections.js";
import { isDemanded, type Terms } from "./demands.js";

/** The field that stands for an entity's being there at all. */
export const PRESENCE = "";

/** Keeps track of where in one session the protocol lets a reducer differ from acp-fold. */
export class Latitude {
  /** Ids of which a reducer may have any number of tool calls, with any fields. */
  readonly looseCallIds = new Set<string>();
  readonly #open = new Map<string, Set<string>>();
  readonly #sessionId: string;
  readonly #terms: Terms;

  constructor(sessionId: string, terms: Terms) {
    this.#sessionId = sessionId;
    this.#terms = terms;
  }

  isOpen(entity: EntityType, key: string, field: string): boolean {
    return this.#open.get(`${entity} ${key}`)?.has(field) ?? false;
  }

  /** A field is open from a change that is acp-fold's choice until one that the protocol demands. */
  note(transition: Transition, frame: Frame | undefined): void {
    const { entity, key, field, op, rule } = transition;
    // v1's `running` and `requires_action` are judged as one.
    if (rule === "awaiting-user") return;
    // ACP says that ids are unique, and nothing of a call that has one again, or of an update without its call.
    if (op === "create" && entity === "orphan") this.#loosen(dig(transition.after, "toolCallId"));
    if (op === "create" && entity === "toolCall" && rule === "reused-id")
      this.#loosen(dig(transition.after, "id"));
    if (op === "remove") {
      this.#open.delete(`${entity} ${key}`);
      // ACP itself takes no call back.
      if (entity === "toolCall" && !rule.startsWith("replay-")) this.#loosen(dig(transition.before, "id"));
    } else if (!isDemanded(transition, frame, this.#terms)) this.#leaveOpen(entity, key, field ?? PRESENCE);
    else if (op === "set" || op === "clear") this.#open.get(`${entity} ${key}`)?.delete(transition.field);
  }

  /** A client may have built the session anew from a replay, which need not repeat any of these. */
  noteReload(state: AcpState): void {
    for (const field of SHAPES.session.fields) this.#leaveOpen("session", this.#sessionId, field);
    for (const { key } of listPlans(state, this.#sessionId))
      for (const field of [PRESENCE, ...SHAPES.plans.fields]) this.#leaveOpen("plan", key, field);
  }

  /** Some messages leave something open that they do not change in acp-fold. */
  noteFrame(
    { method, body }: Frame,
    before: AcpState,
    after: AcpState,
    changes: readonly Transition[],
  ): void {
    const sessionId = this.#sessionId;
    const { version } = this.#terms;
    // A client may show its user's action before the agent confirms it.
    if (method === "session/cancel" || (method === "session/prompt" && version === 2)) {
      this.#leaveOpen("session", sessionId, "activity");
    }
    if (method === "session/set_mode") this.#leaveOpen("session", sessionId, "modeId");
    if (method === "session/set_config_option") this.#leaveOpen("session", sessionId, "configOptions");
    if (method === "session/cancel") {
      for (const { key } of listPermissions(before, sessionId)) this.#leaveOpen("permission", key, "status");
    }
    // acp-fold takes a request with a made-up id to be about a call that it knows.
    const askedId =
      dig(body, "params", "toolCall", "toolCallId") ??
      dig(body, "params", "subject", "toolCall", "toolCallId");
    if (typeof askedId === "string" && !getToolCall(after, sessionId, askedId)) this.#loosen(askedId);
    const kind = dig(body, "params", "update", "sessionUpdate");
    const id = dig(body, "params", "update", "toolCallId");
    if (typeof id !== "string" || (version === 2 && kind !== "tool_call")) return;
    // v1 says nothing of a second announcement, or of an update before the first. v2 has no announcements.
    const isReplaced = changes.some(({ rule }) => rule === "replay-discards");
    const isKnown = !isReplaced && getToolCall(before, sessionId, id) !== undefined;
    if (version === 2 || isKnown === (kind === "tool_call")) this.#loosen(id);
  }

  #loosen(id: unknown): void {
    if (typeof id === "string") this.looseCallIds.add(id);
  }

  #leaveOpen(entity: EntityType, key: string, field: string): void {
    const name = `${entity} ${key}`;
    this.#open.set(name, (this.#open.get(name) ?? new Set<string>()).add(field));
  }
}
