import type { BackgroundWork, JsonObject } from "../../model/values.js";
import { textBlock } from "./calls.js";
import { INTERNAL_ERROR, type Reply, type Wire } from "./wire.js";

/** Why a turn ends. In v1, `error` is an error response to the prompt. */
export type StopReason = "end_turn" | "max_tokens" | "max_turn_requests" | "refusal" | "cancelled" | "error";

/** The option that the user picks, or `cancel` for none. */
export type PermissionAnswer = "allow" | "reject" | "cancel";

const OPTIONS = [
  { optionId: "allow", name: "Allow", kind: "allow_once" },
  { optionId: "reject", name: "Reject", kind: "reject_once" },
];
const FAILURE = "The turn failed.";

/** Writes one session's turns, and the permission requests that pause them. */
export class Turns {
  /** A replay has the prompts as messages, and no turns. */
  replaying = false;
  private readonly wire: Wire;
  private readonly sessionId: string;
  private readonly parentId: string | undefined;
  private running = false;
  private openPrompt: Reply | undefined;
  private permissions: Reply[] = [];

  constructor(wire: Wire, sessionId: string, parentId: string | undefined) {
    this.wire = wire;
    this.sessionId = sessionId;
    this.parentId = parentId;
  }

  prompt(text: string): void {
    const { wire, sessionId } = this;
    const content = textBlock(text);
    const echo = {
      sessionUpdate: "user_message_chunk",
      messageId: `message-${wire.next("message")}`,
      content,
    };
    if (this.replaying) return wire.update(sessionId, echo);
    if (this.running) throw new Error(`Session "${sessionId}" is in a turn. Call endTurn() before prompt().`);
    const reply = wire.request("client", "session/prompt", { sessionId, prompt: [content] });
    this.running = true;
    if (wire.version === 1) {
      this.openPrompt = reply;
      return;
    }
    reply.resolve({ messageId: echo.messageId });
    wire.update(sessionId, echo);
    this.reportState({ state: "running" });
  }

  /** A subagent's turn is started by its parent, and not by a prompt. */
  startAsChild(title: string | undefined): void {
    this.running = true;
    this.reportState({ state: "running" }, title);
  }

  end(stopReason: StopReason, background: readonly BackgroundWork[] | undefined): void {
    if (this.replaying) return;
    if (!this.running) throw new Error(`Session "${this.sessionId}" is in no turn. Call prompt() first.`);
    const prompt = this.openPrompt;
    this.running = false;
    this.openPrompt = undefined;
    if (prompt) return stopReason === "error" ? prompt.reject(FAILURE) : prompt.resolve({ stopReason });
    this.reportState({
      state: "idle",
      stopReason,
      error: stopReason === "error" ? { code: INTERNAL_ERROR, message: FAILURE } : undefined,
      background: this.wire.version === 2 ? background : undefined,
    });
  }

  cancel(): void {
    this.wire.notify("client", "session/cancel", { sessionId: this.sessionId });
    while (this.permissions.length > 0) this.answer("cancel");
  }

  ask(toolCall: JsonObject): void {
    const { wire, sessionId } = this;
    const title = "Allow this tool call?";
    const subject = wire.version === 1 ? { toolCall } : { title, subject: { type: "tool_call", toolCall } };
    const params = { sessionId, ...subject, options: OPTIONS };
    this.permissions.push(wire.request("agent", "session/request_permission", params));
    if (this.running && this.permissions.length === 1) this.reportState({ state: "requires_action" });
  }

  answer(answer: PermissionAnswer): void {
    const request = this.permissions.shift();
    if (!request)
      throw new Error(`Session "${this.sessionId}" awaits no answer. Call askPermission() first.`);
    const outcome =
      answer === "cancel" ? { outcome: "cancelled" } : { outcome: "selected", optionId: answer };
    request.resolve({ outcome });
    if (this.running && this.permissions.length === 0) this.reportState({ state: "running" });
  }

  /** Nothing that was in flight outlives its connection. */
  abandon(): void {
    this.running = false;
    this.openPrompt = undefined;
    this.permissions = [];
  }

  /** v1 has a state only for a child. In v2 a child reports its own, and its parent mirrors that. */
  private reportState(state: JsonObject, title?: string): void {
    const { wire, sessionId, parentId } = this;
    if (parentId !== undefined)
      wire.update(parentId, { sessionUpdate: "subagent_update", sessionId, title, state });
    if (wire.version === 2) wire.update(sessionId, { sessionUpdate: "state_update", ...state });
  }
}
