import {
  fold,
  getSession,
  initialState,
  listMessages,
  listTimeline,
  listToolCalls,
  textOf,
  type AcpEvent,
  type AcpState,
  type Options,
  type Transition,
} from "../../index.js";
import { dig, digText } from "../../model/json.js";
import type { Frame } from "../frames.js";
import { groupBy } from "../judging/pairing.js";
import type { History, Wanted } from "../judging/wanted.js";
import { asksToReopen } from "./streams.js";

/**
 * Keeps track of what replays leave open in one session. A client may take a replay at any moment up to its response,
 * and may replace its history, keep it or merge the two. All that ACP asks is that nothing shows twice.
 */
export class Reloads {
  /** Whether the session has two accounts of its history, or a part of one. */
  hasReloaded = false;
  /** From a reload's request to the next prompt, since some agents answer first and replay afterwards. */
  mayBeReplayed = false;
  /** The calls that were seen before a reload, or came with one. */
  readonly callIds = new Set<string>();
  readonly #sessionId: string;
  readonly #requests = new Set<Frame>();
  #isReplaying = false;
  /** What is left of a history when its replay fails is the client's choice. */
  #hasFailed = false;
  /** Which accounts of the last reload have words of the agent's. If both do, no client can be left without any. */
  #answers = { seen: false, replayed: false };
  #liveMessages = new Set<string>();
  /** The fold that keeps the most, which is brought up to date only when it is needed. */
  #merged: AcpState;
  readonly #unmerged: AcpEvent[] = [];

  constructor(options: Options, sessionId: string) {
    this.#sessionId = sessionId;
    this.#merged = initialState({ ...options, replay: "keep" });
  }

  get isUnderWay(): boolean {
    return this.#isReplaying || this.#requests.size > 0;
  }

  /** `frames` and `transitions` are those of the event in this session. */
  note(
    event: AcpEvent,
    frames: readonly Frame[],
    transitions: readonly Transition[],
    [before, after]: readonly [AcpState, AcpState],
  ): void {
    const wasUnderWay = this.isUnderWay;
    const fails = wasUnderWay && (isClosing(event) || frames.some(cutsShort));
    this.#unmerged.push(event);
    this.#isReplaying = getSession(after, this.#sessionId)?.replaying ?? false;
    for (const frame of frames) this.#noteFrame(frame);
    if (fails) this.#requests.clear();
    this.#hasFailed ||= fails;
    if (fails || (!wasUnderWay && this.isUnderWay)) this.#setAside(before);
    for (const transition of transitions) this.#noteTransition(transition);
  }

  /** Of each call, a reducer may have as many as acp-fold has when it replaces or merges, with any fields. */
  calls(replaced: AcpState): Wanted[] {
    if (this.callIds.size === 0) return [];
    const accounts = [replaced, this.#merge()].map((state) =>
      groupBy(listToolCalls(state, this.#sessionId), ({ id }) => id),
    );
    return [...this.callIds].flatMap((id) => {
      const length = Math.max(1, ...accounts.map((calls) => calls.get(id)?.length ?? 0));
      return Array.from({ length }, (): Wanted => ({ id, presence: "optional" }));
    });
  }

  history(replaced: AcpState): History | undefined {
    if (!this.hasReloaded) return undefined;
    const said = (state: AcpState, role: string): string[] =>
      listMessages(state, this.#sessionId).flatMap((one) => (one.role === role ? textOf(one.content) : []));
    return {
      isLive: (key) => this.#liveMessages.has(key),
      mayLack: (role) =>
        role !== "agent" || this.#hasFailed || !(this.#answers.seen && this.#answers.replayed),
      accounts: (role) => (this.#hasFailed ? [] : [said(replaced, role), said(this.#merge(), role)]),
    };
  }

  #noteFrame(frame: Frame): void {
    if (asksToReopen(frame)) this.#requests.add(frame);
    else if (frame.request) this.#requests.delete(frame.request);
    else if (frame.method === "session/prompt" && !this.isUnderWay) this.mayBeReplayed = false;
    const kind = digText(frame.body, "params", "update", "sessionUpdate");
    if (this.mayBeReplayed && kind?.startsWith("agent_message")) this.#answers.replayed = true;
  }

  #noteTransition(transition: Transition): void {
    const { entity, key, op } = transition;
    if (op !== "create") return;
    if (entity === "message" && !this.mayBeReplayed) this.#liveMessages.add(key);
    if (entity === "toolCall" && this.mayBeReplayed) this.callIds.add(String(dig(transition.after, "id")));
  }

  /** All that the session has so far becomes history. */
  #setAside(state: AcpState): void {
    if (!this.hasReloaded && listTimeline(state, this.#sessionId).length === 0) return;
    this.hasReloaded = this.mayBeReplayed = true;
    const seen = listMessages(state, this.#sessionId).some(({ role }) => role === "agent");
    this.#answers = { seen, replayed: false };
    this.#liveMessages = new Set();
    for (const { id } of listToolCalls(state, this.#sessionId)) this.callIds.add(id);
  }

  #merge(): AcpState {
    return (this.#merged = fold(this.#unmerged.splice(0), this.#merged));
  }
}

function isClosing({ from, message }: AcpEvent): boolean {
  return from === "host" && dig(message, "type") === "connection.closed";
}

function cutsShort({ method, body, request }: Frame): boolean {
  return method === "initialize" || (request !== undefined && asksToReopen(request) && "error" in body);
}
