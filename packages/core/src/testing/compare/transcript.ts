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
import { dig } from "../../model/json.js";
import type { Wanted } from "../judging/wanted.js";
import type { Terms } from "./demands.js";

/**
 * Keeps track of where one session's messages must begin and end. The protocol marks that with ids, and with
 * prompts. What a tool call or a thought does to a message without an id is the client's choice.
 */
export class Transcript {
  readonly #sessionId: string;
  readonly #terms: Terms;
  /** The agent's messages that are the first of their role since a prompt. */
  readonly #replies = new Set<string>();
  readonly #breaks = new Map<string, number[]>();
  #rolesSincePrompt = new Set<unknown>();
  #lastRow: unknown;
  /** A client may keep showing a prompt that acp-fold drops. */
  #lostPrompt = false;

  constructor(sessionId: string, terms: Terms) {
    this.#sessionId = sessionId;
    this.#terms = terms;
  }

  note(transition: Transition, before: AcpState): void {
    const { entity, key, op, rule } = transition;
    if (entity === "prompt" && op === "remove" && rule !== "prompt-bound") this.#lostPrompt = true;
    if (entity === "row" && op === "create") this.#lastRow = dig(transition.after, "key");
    if (entity !== "message") return;
    if (op === "create") this.#noteMessage(key, dig(transition.after, "role"));
    if (op !== "append") return;
    // Only v2 says that chunks of different messages can interleave.
    const message = getItem(before, this.#sessionId, { type: "message", key });
    if (message && this.#terms.version === 1 && this.#lastRow !== key) {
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
      const mayJoin = !hasOwnId && !(this.#replies.has(key) && this.#terms.follows("prompts"));
      // How to show an image, or what to put between two blocks, is not the protocol's business.
      const isText = content.length <= 1 && content.every(({ type }) => type === "text");
      if (!isText || isOpen(key)) return { role, presence: "any", mayJoin };
      return { key, role, text: textOf(content), mayJoin, mayBreakAt: this.#breaks.get(key) };
    });
    // A client may show a v2 prompt from when it is sent, from its response or from its echo.
    const isSettled =
      !this.#lostPrompt &&
      getSession(state, sessionId)?.activity === "idle" &&
      listPendingPrompts(state, sessionId).length === 0 &&
      listMessages(state, sessionId).at(-1)?.role !== "user";
    const isOurs = this.#terms.version === 1 || isSettled;
    return isOurs ? messages : [{ role: "user", presence: "any" }, ...messages];
  }

  #noteMessage(key: string, role: unknown): void {
    if (role === "user") this.#rolesSincePrompt = new Set();
    else if (!this.#rolesSincePrompt.has(role)) this.#replies.add(key);
    this.#rolesSincePrompt.add(role);
  }
}
