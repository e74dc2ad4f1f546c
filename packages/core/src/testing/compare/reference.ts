import {
  getConnection,
  getEntity,
  getSession,
  initialState,
  listMessages,
  listPermissions,
  listPlans,
  listTasks,
  listToolCalls,
  step,
  textOf,
  type AcpState,
  type JsonObject,
  type Options,
  type Rule,
  type Transition,
} from "../../index.js";
import { dig, isEqual, isObject } from "../../model/json.js";
import { SHAPES, type Projection } from "../judging/projections.js";
import { overlaps } from "../judging/judge.js";
import { busyOrNot, Leeway, type Expectation, type Wanted } from "../judging/wanted.js";
import type { Terms } from "./demands.js";
import { Latitude, PRESENCE } from "./latitude.js";
import { Reloads } from "./reloads.js";
import type { Entry } from "./streams.js";
import { Transcript } from "./transcript.js";

const LISTS: Readonly<Record<Projection, (state: AcpState, sessionId: string) => readonly object[]>> = {
  toolCalls: listToolCalls,
  tasks: (state) => listTasks(state),
  messages: listMessages,
  session: (state, sessionId) => [getSession(state, sessionId) ?? []].flat(),
  permissions: listPermissions,
  plans: listPlans,
};

/** How acp-fold folds one session, and how closely another reducer must follow. */
export interface Standard {
  readonly options: Options;
  readonly sessionId: string;
  readonly terms: Terms;
  readonly strict: boolean;
  /** Whether a fold that merges its replays is right too. */
  readonly mayMerge: boolean;
  /** Whether other sessions' events are folded too. */
  readonly hearsOthers?: boolean;
}

/** acp-fold's own fold of one session, as what another reducer must show after each event. */
export class Reference {
  #state: AcpState;
  #transitions: readonly Transition[] = [];
  readonly #standard: Standard;
  readonly #latitude: Latitude;
  readonly #transcript: Transcript;
  readonly #reloads: Reloads;
  /** The rule that last touched each field. */
  readonly #rules = new Map<string, Rule>();

  constructor(standard: Standard) {
    const { options, sessionId, terms } = standard;
    this.#state = initialState(options);
    this.#standard = standard;
    this.#latitude = new Latitude(sessionId, terms);
    this.#transcript = new Transcript(sessionId, terms);
    this.#reloads = new Reloads(options, sessionId);
  }

  get hasSession(): boolean {
    return getSession(this.#state, this.#standard.sessionId) !== undefined;
  }

  /** Folds an event, and gives its transitions in this session. */
  take(entry: Entry): readonly Transition[] {
    if (entry.isForeign && !this.#standard.hearsOthers) return (this.#transitions = []);
    const frames = entry.isForeign ? [] : entry.frames;
    const before = this.#state;
    const { state, transitions } = step(before, entry.event);
    const reloads = this.#reloads;
    const wasUnderWay = reloads.isUnderWay;
    this.#state = state;
    this.#transitions = transitions.filter(
      ({ entity, sessionId }) => entity === "task" || sessionId === this.#standard.sessionId,
    );
    reloads.note(entry.event, frames, this.#transitions, [before, state]);
    for (const frame of frames) this.#transcript.noteFrame(frame);
    for (const transition of this.#transitions) {
      const { entity, key, field = PRESENCE, rule } = transition;
      this.#rules.set(`${entity} ${field} ${key}`, rule);
      this.#latitude.note(transition, entity === "plan" && reloads.mayBeReplayed ? undefined : frames[0]);
      this.#transcript.note(transition, frames[0], before);
    }
    if (wasUnderWay && !reloads.isUnderWay && reloads.hasReloaded) this.#latitude.noteReload(state);
    for (const frame of frames) this.#latitude.noteFrame(frame, before, state, this.#transitions);
    return this.#transitions;
  }

  /** Why a field is what it is, or without a key, what last happened to any entity of the kind. */
  ruleOf(projection: Projection, key: string | undefined, field: string | null): Rule {
    const { entity } = SHAPES[projection];
    const name = field === "text" ? "content" : (field ?? PRESENCE);
    const rule =
      key === undefined
        ? this.#transitions.find((transition) => transition.entity === entity)?.rule
        : this.#rules.get(`${entity} ${name} ${key}`);
    return rule ?? "first-seen";
  }

  /** `undefined` while there is nothing to judge by. `only` narrows it to the items with these keys. */
  expect(projection: Projection, only?: ReadonlySet<string>): Expectation | undefined {
    const { sessionId, terms, strict } = this.#standard;
    const state = this.#state;
    const reloads = this.#reloads;
    // The other reducer is told the version that the stream proves to be, which a handshake may not have said.
    if ((getConnection(state).protocolVersion ?? terms.version) !== terms.version) return undefined;
    if (!this.hasSession && projection === "session") return undefined;
    if (reloads.isUnderWay && !strict) return undefined;
    if (projection === "messages") return this.#messages();
    const { entity } = SHAPES[projection];
    const found = only
      ? [...only].flatMap((key) => getEntity(state, { entity, sessionId, key }) ?? [])
      : LISTS[projection](state, sessionId);
    const items = found.map((item): Wanted => {
      const key = String(dig(item, "key") ?? dig(item, "id"));
      return strict ? { ...item, key } : this.#demandedOf(projection, item, key);
    });
    // Replays often lack plans, so a client may keep those that it has.
    const mayHaveMore = projection === "tasks" || (projection === "plans" && reloads.hasReloaded);
    const partial = only !== undefined || (mayHaveMore && !strict);
    if (strict || projection !== "toolCalls") return { strict, items, partial };
    const loose = this.#latitude.looseCallIds;
    const firm = items.filter(({ id }) => !loose.has(String(id)) && !reloads.callIds.has(String(id)));
    if (only) return { strict, items: firm, partial };
    const open = Array.from(loose, (id): Wanted => ({ id, presence: "any" }));
    return { strict, items: [...reloads.calls(state), ...firm, ...open] };
  }

  #messages(): Expectation {
    const { sessionId, strict } = this.#standard;
    const state = this.#state;
    if (strict) {
      const messages = listMessages(state, sessionId);
      return {
        strict,
        items: messages.map(({ key, role, content }) => ({ key, role, text: textOf(content) })),
      };
    }
    const items = this.#transcript.list(state, (key) => this.#latitude.isOpen("message", key, "content"));
    return { strict, items, history: this.#reloads.history(state) };
  }

  #demandedOf(projection: Projection, item: object, key: string): Wanted {
    const { entity, identity, fields } = SHAPES[projection];
    const isOpen = (field: string): boolean => this.#latitude.isOpen(entity, key, field);
    const names = [...identity, ...fields.filter((field) => !isOpen(field))];
    const firm: JsonObject = Object.fromEntries(names.map((field) => [field, dig(item, field)]));
    const mayLack = isOpen(PRESENCE) && projection !== "session";
    return {
      ...firm,
      key,
      presence: mayLack ? "optional" : undefined,
      ...this.#eased(projection, item, firm, isOpen),
    };
  }

  /** What the protocol leaves open about every entity of a kind. */
  #eased(projection: Projection, item: object, firm: JsonObject, isOpen: (field: string) => boolean): Wanted {
    const isV1 = this.#standard.terms.version === 1;
    switch (projection) {
      case "toolCalls":
        return { mcp: undefined, ...(isV1 && { meta: undefined }) };
      case "tasks":
        return dig(item, "status") === "queued" ? { status: undefined } : {};
      case "session": {
        const { activity, stopReason, usage } = firm;
        return {
          activity: isV1 && typeof activity === "string" ? busyOrNot(activity) : activity,
          stopReason: activity === "idle" ? (stopReason ?? undefined) : undefined,
          usage: isObject(usage) ? reportedUsage(usage, isV1) : usage,
        };
      }
      case "permissions":
        return dig(item, "status") === "pending" && !isOpen("status") ? {} : { presence: "optional" };
      default:
        return isEmptyPlan(item) ? { presence: "optional" } : {};
    }
  }
}

/** Only v2 says that a cost outlives an update without one. The rest of what acp-fold keeps is its own. */
function reportedUsage({ used, size, cost }: JsonObject, mayLoseCost: boolean): Leeway {
  return new Leeway(
    { used, size, cost },
    (actual) => mayLoseCost && overlaps(actual, { used, size, cost: null }),
  );
}

function isEmptyPlan(plan: object): boolean {
  return isEqual(dig(plan, "entries"), []) && !dig(plan, "content");
}
