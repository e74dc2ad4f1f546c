import { Unusable } from "../editing/report.js";
import { diagnose, type Transaction } from "../editing/transaction.js";
import { hasSession } from "../editing/sessions.js";
import { paramsForExtension } from "../model/credentials.js";
import { causeOf, quote } from "../model/diagnostics.js";
import { copyAsJson } from "../model/json.js";
import { conforms, object, type Schema } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import type { OpenRequest, ResponseListener } from "../state/ledgers.js";
import { listenersFor, type Listener } from "./audience.js";
import { Context, sessionOfMessage } from "./context.js";
import type { Describer, Extension, GuardedHook, Handle, MessageHandler } from "./define.js";
import type {
  CallFacts,
  ChunkEvent,
  ChunkFacts,
  ExtensionMessage,
  ToolCallEvent,
  UserMessageEvent,
} from "./events.js";
import { listenersOf, responderOf } from "./roster.js";
import { callFacts, chunkFacts, parse } from "./schemas.js";

/** What the extensions that know a message made of it. */
export interface Hearing {
  isPrevented: boolean;
  replacement: Context["replacement"];
  readonly listeners: ResponseListener[];
  /** To run once the core has folded the message. */
  readonly effects: (() => void)[];
}

function newHearing(): Hearing {
  return { isPrevented: false, replacement: undefined, listeners: [], effects: [] };
}

function fail(tx: Transaction, { name }: Extension, subject: string, error: unknown, isWhole = true): void {
  const outcome = isWhole ? "that had no effect" : "one thing that it asked for was left out";
  const message = `The extension ${quote(name)} failed on ${quote(subject)}, so ${outcome}: ${causeOf(error)}.`;
  diagnose(tx, "extension-failed", message);
}

/** Runs a handler, and adds what it asked for to the hearing. Returns whether it said anything to the core. */
function run<Event>(
  tx: Transaction,
  hearing: Hearing,
  { extension, handler }: Listener<object>,
  subject: string,
  session: string | null | JsonObject,
  handle: Handle<Event>,
  event: Event,
  mayRepeat = false,
): boolean {
  const context = new Context(tx, extension, session);
  const returned = handle(event, context);
  if (returned instanceof Promise) {
    returned.catch(() => {});
    throw new Error("a handler cannot be async, since the fold does not wait");
  }
  context.rehearse();
  context.saveDrafts(mayRepeat);
  hearing.isPrevented ||= context.isPrevented;
  hearing.replacement ??= context.replacement;
  for (const effect of context.effects)
    hearing.effects.push(() => runEffect(tx, extension, handler, subject, effect, context.asksOneThing));
  return context.effects.length > 0 || context.replacement !== undefined;
}

function runEffect(
  tx: Transaction,
  extension: Extension,
  handler: object,
  subject: string,
  effect: () => void,
  isWhole: boolean,
): void {
  const { running } = tx;
  tx.running = [...running, handler];
  try {
    effect();
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    fail(tx, extension, subject, error, isWhole);
  } finally {
    tx.running = running;
  }
}

export function finish(hearing: Hearing | undefined): void {
  if (hearing) for (const effect of hearing.effects) effect();
}

/**
 * Gives a message to the handlers for its method or update kind. A message that the core does not know
 * belongs to the first that says something of it. No handler hears what it has itself sent.
 */
export function hearMessage(
  tx: Transaction,
  name: string,
  event: ExtensionMessage,
  session: JsonObject,
  isStandard: boolean,
): Hearing | undefined {
  const audience = listenersOf(tx.state).on.get(name);
  const listeners = audience && listenersFor(audience, event.params["_meta"]);
  return listeners && listeners.length > 0
    ? hearAll(tx, listeners, name, event, session, isStandard)
    : undefined;
}

function hearAll(
  tx: Transaction,
  listeners: readonly Listener<MessageHandler>[],
  name: string,
  event: ExtensionMessage,
  session: JsonObject,
  isStandard: boolean,
): Hearing | undefined {
  let hearing: Hearing | undefined;
  for (const listener of listeners) {
    const { extension, handler } = listener;
    try {
      if (
        (handler.when && !handler.when(event.params, event.message, tx.state)) ||
        tx.running.includes(handler)
      )
        continue;
      hearing ??= newHearing();
      const params = handler.params ? parse(handler.params, event.params, "params") : event.params;
      const kept =
        (handler.response ?? handler.answer) &&
        parse(
          object,
          paramsForExtension({ from: event.from, method: name, params: copyAsJson(params) }),
          "params",
        );
      const spoke =
        handler.handle &&
        run(
          tx,
          hearing,
          listener,
          name,
          session,
          handler.handle,
          { ...event, params },
          event.from === "agent" && event.message["id"] === undefined,
        );
      if (kept) {
        const sessionId = sessionOfMessage(tx.state, session);
        hearing.listeners.push({ extension: extension.name, method: name, sessionId, params: kept });
      }
      if (hearing.isPrevented || (spoke && !isStandard)) break;
    } catch (error) {
      fail(tx, extension, name, error);
    }
  }
  return hearing;
}

/** Gives a response to the handlers that heard its request, and then to those that hear every response. */
export function hearResponse(
  tx: Transaction,
  request: OpenRequest,
  result: JsonObject | null,
  error: JsonObject | null,
): Hearing | undefined {
  let hearing: Hearing | undefined;
  const hear = <Event>(
    listener: Listener<object>,
    hook: GuardedHook<Event>,
    sessionId: string | null,
    event: Event,
  ): void => {
    try {
      if (hearing?.isPrevented || (hook.when && !hook.when(event, tx.state))) return;
      // A response brings back no session that was removed while it was on its way.
      if (sessionId !== null && !hasSession(tx, sessionId)) return;
      const session = typeof result?.["sessionId"] === "string" ? result : sessionId;
      run(tx, (hearing ??= newHearing()), listener, request.method, session, hook.handle, event);
    } catch (thrown) {
      fail(tx, listener.extension, request.method, thrown);
    }
  };
  for (const heard of request.listeners) {
    const { sessionId, params } = heard;
    const listener = responderOf(tx.state, heard);
    const handle = listener?.handler.response;
    if (handle) hear(listener, { handle }, sessionId, { params, result, error });
  }
  const event = { method: request.method, sessionId: request.sessionId, result, error };
  for (const listener of listenersFor(listenersOf(tx.state).onResponse, result?.["_meta"]))
    hear(listener, listener.handler, event.sessionId, event);
  return hearing;
}

const NO_FACTS = {};

/** Of each fact, the first answer counts. */
function withFacts<Facts extends object>(known: Partial<Facts>, said: Facts): Facts {
  const merged = { ...said };
  for (const name in known) merged[name] = known[name] ?? merged[name];
  return merged;
}

/** Asks each extension for its facts. */
function describe<Event, Facts extends object>(
  tx: Transaction,
  listeners: readonly Listener<Describer<Event, unknown>>[],
  subject: string,
  schema: Schema<Facts>,
  event: Event,
  /** What the wire has said itself, which no guess replaces. */
  sent: Partial<Facts> = NO_FACTS,
): Partial<Facts> {
  let facts: Partial<Facts> = NO_FACTS;
  for (const { extension, handler, isGuess } of listeners) {
    try {
      const said = handler.handle(event);
      if (said === undefined) continue;
      const checked = conforms(schema, said) ? said : parse(schema, said, subject);
      const allowed = isGuess && sent !== NO_FACTS ? withFacts(sent, checked) : checked;
      facts = facts === NO_FACTS ? allowed : withFacts(facts, allowed);
    } catch (error) {
      fail(tx, extension, subject, error);
    }
  }
  return facts;
}

export function describeToolCall(tx: Transaction, event: ToolCallEvent): CallFacts {
  const { name, meta, rawInput, rawOutput } = event.call;
  const listeners = listenersFor(listenersOf(tx.state).describeToolCall, meta, rawInput, rawOutput);
  return describe(tx, listeners, "describeToolCall", callFacts, event, name === null ? NO_FACTS : { name });
}

export function describeChunk(tx: Transaction, event: ChunkEvent): ChunkFacts {
  const listeners = listenersFor(listenersOf(tx.state).describeChunk, event.update["_meta"]);
  return listeners.length === 0 ? NO_FACTS : describe(tx, listeners, "describeChunk", chunkFacts, event);
}

/** Runs the handlers of something that the core has already folded, so their effects follow at once. */
function notify<Event>(
  tx: Transaction,
  listeners: readonly Listener<GuardedHook<Event>>[],
  subject: string,
  sessionId: string,
  event: Event,
): void {
  for (const listener of listeners) {
    const { extension, handler } = listener;
    let hearing: Hearing | undefined;
    try {
      if ((handler.when && !handler.when(event, tx.state)) || tx.running.includes(handler)) continue;
      run(
        tx,
        (hearing = newHearing()),
        listener,
        subject,
        sessionId,
        handler.handle,
        event,
        subject === "onUserMessage",
      );
    } catch (error) {
      fail(tx, extension, subject, error);
    }
    finish(hearing);
    if (hearing?.isPrevented) return;
  }
}

export function onToolCall(tx: Transaction, sessionId: string, event: ToolCallEvent): void {
  const { meta, rawInput, rawOutput } = event.call;
  const listeners = listenersFor(listenersOf(tx.state).onToolCall, meta, rawInput, rawOutput);
  notify(tx, listeners, "onToolCall", sessionId, event);
}

export function onUserMessage(tx: Transaction, event: UserMessageEvent): void {
  notify(tx, listenersOf(tx.state).onUserMessage.all, "onUserMessage", event.sessionId, event);
}
