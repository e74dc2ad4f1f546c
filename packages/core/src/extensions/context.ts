import { enablePatches, Immer, original, type Patch } from "immer";
import { writeExtensionData } from "../editing/extension-data.js";
import { diagnose, type Transaction } from "../editing/transaction.js";
import { getExtension } from "../entities/extension-data.js";
import { isRepeating } from "../entities/replay.js";
import { listSessions } from "../entities/session.js";
import { findToolCall } from "../entities/tool-call.js";
import { DIAGNOSTIC } from "../model/diagnostics.js";
import type { AcpEvent } from "../model/events.js";
import { copyAsJson, dig, isDeeperThan, isJson, isObject } from "../model/json.js";
import { object, text } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import * as groups from "../state/collections/groups.js";
import { dataOf, type AcpState } from "../state/state.js";
import type { Extension, ExtensionContext } from "./define.js";
import type { DelegatedTaskReport, TaskReport } from "./events.js";
import { listenersOf } from "./roster.js";
import { delegatedTaskReport, parse, taskReport } from "./schemas.js";

let instance: Immer | undefined;

function immer(): Immer {
  if (!instance) enablePatches();
  // Freezing would reach the events whose values a handler has written.
  return (instance ??= new Immer({ autoFreeze: false }));
}

function finishDraft(draft: JsonObject, depth: number): { after: JsonObject; written: Set<string> } {
  const written = new Set<string>();
  const before = original(draft);
  let changes: readonly Patch[] = [];
  const finished = immer().finishDraft(draft, (patches) => {
    changes = patches;
    for (const { path, value } of patches) {
      if (isDeeperThan(value, depth - path.length))
        throw new Error(`its data nests deeper than limits.depth (${depth})`);
      written.add(String(path[0]));
    }
  });
  // A state is JSON, so such a value as `undefined` or a `Date` becomes what a snapshot would make of it.
  if (!changes.every(({ op, value }) => op === "remove" || isJson(value)))
    return { after: parse(object, copyAsJson(finished), "draft"), written };
  // Applying a patch copies its value, which may be part of an event.
  const isShared = changes.some(({ value }) => typeof value === "object");
  return { after: before && isShared ? immer().applyPatches(before, changes) : finished, written };
}

/** What a handler asks the fold to do. */
export type Effect =
  | { readonly type: "message"; readonly from: AcpEvent["from"]; readonly message: unknown }
  | { readonly type: "task"; readonly sessionId: string; readonly report: TaskReport | DelegatedTaskReport }
  | { readonly type: "rewind"; readonly sessionId: string; readonly cursorId: string };

/** One run of one handler. It collects what the handler asks for, so that a throw can undo it all. */
export class Context implements ExtensionContext {
  readonly effects: (() => void)[] = [];
  isPrevented = false;
  /** What to fold in the message's place. */
  replacement: { readonly method?: string; readonly value: JsonObject } | undefined;

  private readonly tx: Transaction;
  private readonly extension: Extension;
  /** The session's id, or the params to find it by when it is first needed. */
  private session: string | null | JsonObject;
  private messages: Effect[] | undefined;
  private drafts: Map<string | null, { readonly before: JsonObject; readonly draft: JsonObject }> | undefined;

  constructor(tx: Transaction, extension: Extension, session: string | null | JsonObject) {
    this.tx = tx;
    this.extension = extension;
    this.session = session;
  }

  get state(): AcpState {
    return this.tx.state;
  }

  get sessionId(): string | null {
    if (isObject(this.session)) this.session = sessionOfMessage(this.tx.state, this.session);
    return this.session;
  }

  get asksOneThing(): boolean {
    return this.effects.length === 1 && !this.drafts && !this.isPrevented && !this.replacement;
  }

  get draft(): JsonObject {
    return this.draftOf(this.sessionId);
  }

  readonly draftOf: ExtensionContext["draftOf"] = (sessionId) => {
    let drafted = this.drafts?.get(sessionId);
    if (!drafted) {
      if (sessionId !== null) parse(text, sessionId, "sessionId");
      const before = parse(object, getExtension(this.state, this.extension, sessionId), "initial");
      drafted = { before, draft: immer().createDraft(before) };
      (this.drafts ??= new Map()).set(sessionId, drafted);
    }
    return drafted.draft;
  };

  readonly update: ExtensionContext["update"] = (sent, sessionId = this.requireSession()) => {
    // The copy also frees it from the draft, which ends with the handler.
    const params = { sessionId, update: copyAsJson(sent) };
    this.ask({ type: "message", from: "agent", message: { method: "session/update", params } });
  };

  readonly host: ExtensionContext["host"] = (sent) =>
    this.ask({ type: "message", from: "host", message: copyAsJson(sent) });

  readonly task: ExtensionContext["task"] = (report, sessionId = this.requireSession()) =>
    this.ask({
      type: "task",
      report:
        dig(report, "source") === "delegated"
          ? parse(delegatedTaskReport, report, "task")
          : parse(taskReport, report, "task"),
      sessionId: parse(text, sessionId, "sessionId"),
    });

  readonly delegation: ExtensionContext["delegation"] = (report) => {
    const method = "_acp-fold/delegation";
    const schema = listenersOf(this.state).on.get(method)?.all[0]?.handler.params;
    if (!schema) throw new Error("delegation needs t3code among the fold's agents");
    const params = { ...parse(schema, report, "delegation"), sessionId: this.requireSession() };
    this.ask({ type: "message", from: "client", message: { method, params } });
  };

  readonly rewind: ExtensionContext["rewind"] = (cursorId) =>
    this.ask({
      type: "rewind",
      cursorId: parse(text, cursorId, "cursorId"),
      sessionId: this.requireSession(),
    });

  readonly request: ExtensionContext["request"] = (method, params) => {
    const value = parse(object, copyAsJson({ sessionId: this.sessionId, ...params }), "params");
    this.replacement = { method: parse(text, method, "method"), value };
  };

  readonly respond: ExtensionContext["respond"] = (result) => {
    this.replacement = { value: parse(object, copyAsJson(result), "result") };
  };

  readonly answer: ExtensionContext["answer"] = (id, result) =>
    this.ask({ type: "message", from: "client", message: copyAsJson({ id, result }) });

  readonly preventDefault = (): void => {
    this.isPrevented = true;
  };

  readonly diagnose: ExtensionContext["diagnose"] = (code, message) => {
    const checked = parse(DIAGNOSTIC.schema, { ...DIAGNOSTIC.blank, code, message }, "diagnose");
    this.effects.push(() => diagnose(this.tx, checked.code, message, message));
  };

  /** Throws if a message that the handler sent is unusable, while nothing else that it asked for has happened. */
  rehearse(): void {
    if (this.messages && !this.asksOneThing) this.tx.wiring.rehearse(this.tx, this.messages);
  }

  /** Stores what the handler wrote to its drafts, or none of it. `mayRepeat` is for what a replay can hold. */
  saveDrafts(mayRepeat: boolean): void {
    if (!this.drafts) return;
    const { tx, extension } = this;
    const { depth } = tx.state.settings.limits;
    const finished = [...this.drafts].map(([id, { before, draft }]) => ({
      id,
      before,
      ...finishDraft(draft, depth),
    }));
    const isRepeat = mayRepeat && isRepeating(dataOf(tx.state, this.sessionId ?? ""));
    // It has counted this once, and what it asks for would follow from counting it twice.
    if (isRepeat && finished.some(({ written }) => written.size > 0)) this.effects.length = 0;
    for (const { id, before, after, written } of isRepeat ? [] : finished)
      writeExtensionData(tx, id, extension.name, before, after, written);
  }

  private requireSession(): string {
    if (this.sessionId !== null) return this.sessionId;
    throw new Error("the message names no session or known call, and not exactly one turn is open");
  }

  private ask(effect: Effect): void {
    if (effect.type === "message") (this.messages ??= []).push(effect);
    this.effects.push(() => this.tx.wiring.perform(this.tx, effect));
  }
}

export function sessionOfMessage(state: AcpState, params: JsonObject): string | null {
  if (typeof params["sessionId"] === "string") return params["sessionId"];
  const inTurn = groups.keys(state.index, "inTurn");
  const callId = params["toolCallId"] ?? dig(params, "toolCall", "toolCallId");
  if (typeof callId === "string") {
    const hasCall = (id: string): boolean => findToolCall(dataOf(state, id), callId) !== undefined;
    const owner = inTurn.find(hasCall) ?? listSessions(state).findLast(({ id }) => hasCall(id))?.id;
    if (owner !== undefined) return owner;
  }
  return inTurn.length === 1 ? (inTurn[0] ?? null) : null;
}
