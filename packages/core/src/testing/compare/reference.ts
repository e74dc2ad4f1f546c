import {
  getConnection,
  getEntity,
  getSession,
  initialState,
  listMessages,
  listPermissions,
  listPlans,
  listTasks,
  listTimeline,
  listToolCalls,
  step,
  textOf,
  type AcpState,
  type JsonObject,
  type Options,
  type Rule,
  type Transition,
} from "../../index.js";
import { dig, isEqual } from "../../model/json.js";
import { SHAPES, type Projection } from "../judging/projections.js";
import { busyOrNot, type Expectation, type Wanted } from "../judging/wanted.js";
import type { Terms } from "./demands.js";
import { Latitude, PRESENCE } from "./latitude.js";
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

/** acp-fold's own fold of one session, as what another reducer must show after each event. */
export class Reference {
  #state: AcpState;
  #transitions: readonly Transition[] = [];
  /** Whether the session had a timeline when a replay was asked for. */
  #hadHistory = false;
  /** What is left of a history when its replay fails is the client's choice. */
  #hasLostReplay = false;
  readonly #sessionId: string;
  readonly #terms: Terms;
  readonly #strict: boolean;
  readonly #latitude: Latitude;
  readonly #transcript: Transcript;
  /** The rule that last touched each field. */
  readonly #rules = new Map<string, Rule>();

  constructor(options: Options, sessionId: string, terms: Terms, strict: boolean) {
    this.#state = initialState(options);
    this.#sessionId = sessionId;
    this.#terms = terms;
    this.#strict = strict;
    this.#latitude = new Latitude(sessionId, terms);
    this.#transcript = new Transcript(sessionId, terms);
  }

  /** Folds an event, and gives its transitions in this session. */
  take({ event, frames }: Entry): readonly Transition[] {
    const before = this.#state;
    const { state, transitions } = step(before, event);
    const isReplaying = (at: AcpState): boolean => getSession(at, this.#sessionId)?.replaying ?? false;
    this.#state = state;
    this.#transitions = transitions.filter(
      ({ entity, sessionId }) => entity === "task" || sessionId === this.#sessionId,
    );
    for (const frame of frames) this.#transcript.noteFrame(frame);
    for (const transition of this.#transitions) {
      const { entity, key, field = PRESENCE, rule } = transition;
      this.#rules.set(`${entity} ${field} ${key}`, rule);
      if (rule === "replay-started") this.#hadHistory ||= listTimeline(before, this.#sessionId).length > 0;
      this.#latitude.note(transition, frames[0]);
      this.#transcript.note(transition, before);
    }
    if (isReplaying(before) && !isReplaying(state)) {
      this.#hasLostReplay =
        event.from === "host" ||
        frames.some(({ method, body }) => method === "initialize" || "error" in body);
    }
    for (const frame of frames) this.#latitude.noteFrame(frame, before, state);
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
    const strict = this.#strict;
    const session = getSession(this.#state, this.#sessionId);
    // The other reducer is told the version that the stream proves to be, which a handshake may not have said.
    const { version } = this.#terms;
    if ((getConnection(this.#state).protocolVersion ?? version) !== version) return undefined;
    if (!session && projection === "session") return undefined;
    // A client may drop the old history when it asks for a replay, when that starts or when it ends.
    if (session?.replaying && this.#hadHistory && !strict) return undefined;
    if (this.#hasLostReplay && !strict && (projection === "messages" || projection === "plans"))
      return undefined;
    if (projection === "messages") return { strict, items: this.#messages() };
    const { entity } = SHAPES[projection];
    const sessionId = this.#sessionId;
    const found = only
      ? [...only].flatMap((key) => getEntity(this.#state, { entity, sessionId, key }) ?? [])
      : LISTS[projection](this.#state, sessionId);
    const items = found.map((item): Wanted => {
      const key = String(dig(item, "key") ?? dig(item, "id"));
      return strict ? { ...item, key } : this.#demandedOf(projection, item, key);
    });
    // Replays often lack plans, so a client may keep those that it has.
    const mayHaveMore = projection === "tasks" || (projection === "plans" && this.#hadHistory);
    const partial = only !== undefined || (mayHaveMore && !strict);
    if (strict || projection !== "toolCalls") return { strict, items, partial };
    const loose = this.#latitude.looseCallIds;
    const firm = items.filter(({ id }) => !loose.has(String(id)));
    if (only) return { strict, items: firm, partial };
    return { strict, items: [...firm, ...Array.from(loose, (id): Wanted => ({ id, presence: "any" }))] };
  }

  #messages(): Wanted[] {
    if (this.#strict) {
      const messages = listMessages(this.#state, this.#sessionId);
      return messages.map(({ key, role, content }) => ({ key, role, text: textOf(content) }));
    }
    return this.#transcript.list(this.#state, (key) => this.#latitude.isOpen("message", key, "content"));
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
    const isV1 = this.#terms.version === 1;
    switch (projection) {
      case "toolCalls":
        return { mcp: undefined, ...(isV1 && { meta: undefined }) };
      case "tasks":
        return dig(item, "status") === "queued" ? { status: undefined } : {};
      case "session": {
        const { activity, stopReason } = firm;
        return {
          activity: isV1 && typeof activity === "string" ? busyOrNot(activity) : activity,
          stopReason: activity === "idle" ? (stopReason ?? undefined) : undefined,
        };
      }
      case "permissions":
        return dig(item, "status") === "pending" && !isOpen("status") ? {} : { presence: "optional" };
      default:
        return isEmptyPlan(item) ? { presence: "optional" } : {};
    }
  }
}

function isEmptyPlan(plan: object): boolean {
  return isEqual(dig(plan, "entries"), []) && !dig(plan, "content");
}
