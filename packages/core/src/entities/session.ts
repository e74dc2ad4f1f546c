import { frozen } from "../model/json.js";
import { record } from "../model/records.js";
import { flag, list, number, struct, text, type Schema } from "../model/schemas.js";
import { backgroundWork, contentBlock, controls } from "../model/value-schemas.js";
import { defineShape, field, ID, listOf, META, oneOf, orNull, type ValueOf } from "../model/shape.js";
import type { ContentBlock, Sent } from "../model/values.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all, find } from "../state/lists.js";
import type { AcpState } from "../state/state.js";
import { ERROR } from "./request-error.js";
import type { StopReason } from "./turn.js";
import { configOption, storedOption } from "./config-option.js";
import { command, mode, model } from "./offers.js";

const cost: Schema<{ readonly amount: number; readonly currency: string }> = struct({
  amount: number,
  currency: text,
});

const suggestion = record<Sent & { readonly prompt: readonly ContentBlock[] }>({
  prompt: list(contentBlock),
});

export const USAGE = defineShape({
  used: field(number, 0, { wire: "used" }),
  /** `0` where the agent gives no token counts. */
  size: field(number, 0, { wire: "size" }),
  /** How full the context is, from 0 to 100, also where the agent gives no token counts. */
  percent: orNull(number, { wire: "percent" }),
  cost: orNull(cost, { wire: "cost" }),
  meta: META,
});

/** How full a session's context is, and what the session has cost. */
export interface Usage extends ValueOf<typeof USAGE> {}

export function percentOf({ used, size }: Pick<Usage, "used" | "size">): number | null {
  return size > 0 && Number.isFinite((100 * used) / size) ? (100 * used) / size : null;
}

const ROOTS = ["roots"];

export const SESSION = defineEntity({
  type: "session",
  list: "sessions",
  scope: "connection",
  nulls: "clear",
  fields: {
    id: ID,
    /** For a subagent's session: the one that started it. */
    parentId: orNull(text),
    /** The session that `session/fork` made this one from. */
    forkedFrom: orNull(text, { since: 2, compared: false }),
    title: orNull(text, { wire: "title" }),
    description: orNull(text, { wire: "description" }),
    /** A child has its parent's directories until it is given its own. */
    cwd: orNull(text, { wire: "cwd" }),
    additionalDirectories: listOf(text, { wire: "additionalDirectories" }),
    updatedAt: orNull(text, { wire: "updatedAt", compared: false }),
    capabilities: orNull(controls, { wire: "capabilities" }),
    meta: META,
    /** The agent has confirmed `session/close`. */
    closed: field(flag, false),
    /** The agent is sending its history. */
    replaying: field(flag, false),
    /** That of its last turn, and `null` during a turn. */
    stopReason: orNull<StopReason>(text),
    /** The last failure of a request that names it, other than a prompt. The next success clears it. */
    error: ERROR,
    usage: orNull<Usage>(USAGE.schema),
    commands: listOf(command, { wire: "availableCommands", nulls: "by-version" }),
    /** The prompts that the agent expects next, likeliest first. */
    suggestions: listOf(suggestion, { wire: "suggestions", since: 2 }),
    /** As the agent sent them. `listPickers` joins them with the modes and models. */
    configOptions: listOf(storedOption, { item: configOption, wire: "configOptions", nulls: "by-version" }),
    modes: listOf(mode, { wire: "availableModes" }),
    modeId: orNull(text, { wire: "currentModeId" }),
    /** The older form of a config option of the category `model`. */
    models: listOf(model, { wire: "availableModels", since: 2 }),
    modelId: orNull(text, { wire: "currentModelId", since: 2 }),
    /** Whether a turn is open, and whether that waits for the user. */
    activity: oneOf(["idle", "running", "requires_action", "unknown"]),
    /** `null` while the agent does not report it. */
    background: orNull(list(backgroundWork)),
  },
  // They are held with the session's own lists.
  facts: {
    mcpServers: listOf(text),
    hasReportedState: field(flag, false),
    /** A v2 resume has yet to say whether a turn is running. */
    awaitsState: field(flag, false),
    /** The event at which its agent's process last ended. */
    restartedAt: orNull(number),
    /** The title from the parent's announcement, which the child's own updates do not change. */
    taskTitle: orNull(text),
    inheritsCwd: field(flag, true),
    inheritsDirectories: field(flag, true),
    /** The settings that the client has asked to change, and on which the agent has not reported since. */
    askedFor: listOf(text),
    /** The agent's cursor that stands before all of its rows. */
    firstCursor: orNull(text),
    /** The terminals that the client has asked to cancel before any report on them. */
    cancelledTerminals: listOf(text),
  },
  // The id that a replay gave a child.
  aliases: ["replayed"],
  keyOf: ({ id }) => id,
  sessionOf: ({ id }) => id,
  groupsOf: ({ parentId }) => (parentId === null ? ROOTS : [`children:${parentId}`]),
  copy: (session) => ({
    id: session.id,
    parentId: session.parentId,
    forkedFrom: session.forkedFrom,
    title: session.title,
    description: session.description,
    cwd: session.cwd,
    additionalDirectories: session.additionalDirectories,
    updatedAt: session.updatedAt,
    capabilities: session.capabilities,
    meta: session.meta,
    closed: session.closed,
    replaying: session.replaying,
    stopReason: session.stopReason,
    error: session.error,
    usage: session.usage,
    commands: session.commands,
    suggestions: session.suggestions,
    configOptions: session.configOptions,
    modes: session.modes,
    modeId: session.modeId,
    models: session.models,
    modelId: session.modelId,
    activity: session.activity,
    background: session.background,
  }),
});

/** A session's own fields, without its lists. */
export interface Session extends EntityOf<typeof SESSION> {}

/** A session's own fields, without its lists. */
export function getSession(state: AcpState, id: string): Session | undefined {
  return frozen(find(state, SESSION, id));
}

/** Every session, children included. */
export function listSessions(state: AcpState): readonly Session[] {
  return all(state, SESSION);
}
