import {
  getItem,
  getSession,
  listMessages,
  listPendingPrompts,
  textOf,
  type AcpState,
  type Message,
  type Transition,
} from "../../index.js";
import { dig, digText } from "../../model/json.js";
import type { Frame } from "../frames.js";
import type { Wanted } from "../judging/wanted.js";
import type { Terms } from "./demands.js";

const ROLES = new Map([
  ["session/prompt", "user"],
  ["user_message_chunk", "user"],
  ["agent_message_chunk", "agent"],
  ["agent_thought_chunk", "thought"],
]);

/**
 * Keeps track of where one session's messages must begin and end. The protocol marks that with ids, and with
 * prompts, and text that goes on after a new call would read as one word with what came before it. What a thought
 * does to a message without an id is the client's choice.
 */
export class Transcript {
  readonly #sessionId: string;
  readonly #terms: Terms;
  /** The agent's messages that are the first of their role since a prompt. */
  readonly #replies = new Set<string>();
  /** Those that are the first of their role since a call was announced. */
  readonly #afterCalls = new Set<string>();
  readonly #breaks = new Map<string, number[]>();
  #rolesSincePrompt = new Set<unknown>();
  #rolesSinceCall: Set<unknown> | undefined;
  #lastRow: unknown;
  #lastSpeech: string | undefined;
  /** A client may show what acp-fold does not: a refused prompt, text for another audience, or one message for an id that came again. */
  readonly #openRoles = new Set<string | undefined>();

  constructor(sessionId: string, terms: Terms) {
    this.#sessionId = sessionId;
    this.#terms = terms;
  }

  /** Before the frame's transitions. */
  noteFrame({ method, body }: Frame): void {
    const kind = method === "session/prompt" ? method : dig(body, "params", "update", "sessionUpdate");
    if (typeof kind !== "string" || !ROLES.has(kind)) return;
    if (dig(body, "params", "update", "content", "annotations", "audience"))
      this.#openRoles.add(ROLES.get(kind));
    // Somebody else has spoken, even if acp-fold gives that no row: a queued prompt, or an empty chunk.
    if (kind !== this.#lastSpeech) this.#lastRow = undefined;
    this.#lastSpeech = kind;
  }

  note(transition: Transition, frame: Frame | undefined, before: AcpState): void {
    const { entity, key, op, rule } = transition;
    if (entity === "prompt" && op === "remove" && rule !== "prompt-bound") this.#openRoles.add("user");
    if (entity === "row" && op === "create") this.#lastRow = dig(transition.after, "key");
    if (entity === "toolCall" && op === "create" && announces(frame)) this.#rolesSinceCall = new Set();
    if (entity !== "message") return;
    if (op === "create" && rule === "reused-id") this.#openRoles.add(digText(transition.after, "role"));
    if (op === "create") this.#noteMessage(key, dig(transition.after, "role"));
    if (op !== "append") return;
    // Only v2 says that messages can interleave. And v1 may replay each block of a prompt, or each prompt, as a chunk.
    const message = getItem(before, this.#sessionId, { type: "message", key });
    const mayBreak = this.#lastRow !== key || (message?.role === "user" && message.id === null);
    if (message && this.#terms.version === 1 && mayBreak) {
      this.#breaks.set(key, [...(this.#breaks.get(key) ?? []), textOf(message.content).length]);
    }
    this.#lastRow = key;
  }

  /** The messages as the protocol demands them. `isOpen` tells those on which acp-fold made a choice. */
  list(state: AcpState, isOpen: (key: string) => boolean): Wanted[] {
    const sessionId = this.#sessionId;
    const lastOfRole = new Map<string, Message>();
    const messages = listMessages(state, sessionId).map((message): Wanted => {
      const { key, id, role, content } = message;
      const previous = lastOfRole.get(role);
      lastOfRole.set(role, message);
      const hasOwnId = id !== null && previous?.id !== null;
      const isReply = this.#replies.has(key) && this.#terms.follows("prompts");
      const mayJoin = !hasOwnId && !isReply && !this.#afterCalls.has(key);
      // How to show an image, or what to put between two blocks, is not the protocol's business.
      const isText = content.length <= 1 && content.every(({ type }) => type === "text");
      if (!isText || isOpen(key)) return { key, role, presence: "any", mayJoin };
      return { key, role, text: textOf(content), mayJoin, mayBreakAt: this.#breaks.get(key) };
    });
    // A client may show a prompt from when it is sent, from its response or from its echo.
    const isSettled =
      getSession(state, sessionId)?.activity === "idle" &&
      listPendingPrompts(state, sessionId).length === 0 &&
      listMessages(state, sessionId).at(-1)?.role !== "user";
    const open = [...this.#openRoles, ...(isSettled ? [] : ["user"])];
    return [...open.map((role): Wanted => ({ role, presence: "any" })), ...messages];
  }

  #noteMessage(key: string, role: unknown): void {
    if (role === "user") this.#rolesSincePrompt = new Set();
    else if (!this.#rolesSincePrompt.has(role)) this.#replies.add(key);
    this.#rolesSincePrompt.add(role);
    if (this.#rolesSinceCall?.has(role) === false) this.#afterCalls.add(key);
    this.#rolesSinceCall?.add(role);
  }
}

function announces(frame: Frame | undefined): boolean {
  return dig(frame?.body, "params", "update", "sessionUpdate") === "tool_call";
}
