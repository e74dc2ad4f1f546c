import type { BackgroundWork, JsonObject } from "../../model/values.js";
import { textBlock } from "./calls.js";
import { CANCELLED, INTERNAL_ERROR, type Reply, type Wire } from "./wire.js";

/** Why a turn ends. In v1, `error` is an error response to the prompt. */
export type StopReason = "end_turn" | "max_tokens" | "max_turn_requests" | "refusal" | "cancelled" | "error";

/** The option that the user picks, or `cancel` for none. */
export type PermissionAnswer = "allow" | "reject" | "cancel";

/** What the user does with a form. */
export type ElicitationAction = "accept" | "decline" | "cancel";

interface SentPrompt {
  readonly text: string;
  readonly reply: Reply;
}

const FORM = { type: "object", properties: { answer: { type: "string" } } };
const OPTIONS = [
  { optionId: "allow", name: "Allow", kind: "allow_once" },
  { optionId: "reject", name: "Reject", kind: "reject_once" },
];
const FAILURE = "The turn failed.";

/** Writes one session's turns, and the requests to the user that pause them. */
export class Turns {
  /** A replay has the prompts as messages, and no turns. */
  replaying = false;
  private readonly wire: Wire;
  private readonly sessionId: string;
  private readonly parentId: string | undefined;
  private running = false;
  private openPrompt: Reply | undefined;
  private queued: SentPrompt[] = [];
  private permissions: Reply[] = [];
  private elicitations: Reply[] = [];

  constructor(wire: Wire, sessionId: string, parentId: string | undefined) {
    this.wire = wire;
    this.sessionId = sessionId;
    this.parentId = parentId;
  }

  prompt(text: string): void {
    if (this.replaying) return this.echo(text, this.wire.nextMessageId());
    if (this.running) {
      throw new Error(
        `Session "${this.sessionId}" is in a turn. Call endTurn() before prompt(), or use queuePrompt().`,
      );
    }
    this.start(this.send(text));
  }

  queue(text: string): void {
    this.requireTurn();
    this.queued.push(this.send(text));
  }

  refuse(text: string, reason: string): void {
    this.send(text).reply.reject(reason);
  }

  /** Claude and Codex have this method, and only Codex in v2 echoes the text. */
  steer(text: string): void {
    const { wire, sessionId } = this;
    this.requireTurn();
    const reply = wire.request("client", "_session/steering", { sessionId, prompt: [textBlock(text)] });
    if (wire.version === 2) this.echo(text, wire.nextMessageId());
    reply.resolve({ outcome: "injected" });
  }

  /** A subagent's turn is started by its parent, and not by a prompt. */
  startAsChild(title: string | undefined): void {
    this.running = true;
    this.reportState({ state: "running" }, title);
  }

  end(stopReason: StopReason, background: readonly BackgroundWork[] | undefined): void {
    if (this.replaying) return;
    this.requireTurn();
    const prompt = this.openPrompt;
    this.running = false;
    this.openPrompt = undefined;
    if (!prompt) {
      this.reportState({
        state: "idle",
        stopReason,
        error: stopReason === "error" ? { code: INTERNAL_ERROR, message: FAILURE } : undefined,
        background: this.wire.version === 2 ? background : undefined,
      });
    } else if (stopReason === "error") prompt.reject(FAILURE);
    else prompt.resolve({ stopReason });
    const next = this.queued.shift();
    if (next) this.start(next);
  }

  cancel(): void {
    this.wire.notify("client", "session/cancel", { sessionId: this.sessionId });
    while (this.permissions.length > 0) this.answer("cancel");
    for (const { reply } of this.queued.splice(0)) {
      if (this.wire.version === 1) reply.resolve({ stopReason: "cancelled" });
      else reply.reject("The prompt was cancelled.", CANCELLED);
    }
  }

  ask(toolCall: JsonObject): void {
    const { wire, sessionId } = this;
    const title = "Allow this tool call?";
    const subject = wire.version === 1 ? { toolCall } : { title, subject: { type: "tool_call", toolCall } };
    const params = { sessionId, ...subject, options: OPTIONS };
    this.pause(this.permissions, wire.request("agent", "session/request_permission", params));
  }

  elicit(message: string): void {
    const params = { sessionId: this.sessionId, mode: "form", message, requestedSchema: FORM };
    this.pause(this.elicitations, this.wire.request("agent", "elicitation/create", params));
  }

  answer(answer: PermissionAnswer): void {
    const outcome =
      answer === "cancel" ? { outcome: "cancelled" } : { outcome: "selected", optionId: answer };
    this.settle(this.permissions, "askPermission", { outcome });
  }

  answerElicitation(action: ElicitationAction): void {
    this.settle(this.elicitations, "elicit", {
      action,
      content: action === "accept" ? { answer: "Yes" } : undefined,
    });
  }

  /** Nothing that was in flight outlives its connection. */
  abandon(): void {
    this.running = false;
    this.openPrompt = undefined;
    this.queued = [];
    this.permissions = [];
    this.elicitations = [];
  }

  private requireTurn(): void {
    if (!this.running) throw new Error(`Session "${this.sessionId}" is in no turn. Call prompt() first.`);
  }

  private send(text: string): SentPrompt {
    const params = { sessionId: this.sessionId, prompt: [textBlock(text)] };
    return { text, reply: this.wire.request("client", "session/prompt", params) };
  }

  private start({ text, reply }: SentPrompt): void {
    const messageId = this.wire.nextMessageId();
    this.running = true;
    if (this.wire.version === 1) {
      this.openPrompt = reply;
      return;
    }
    reply.resolve({ messageId });
    this.echo(text, messageId);
    this.reportState({ state: "running" });
  }

  private echo(text: string, messageId: string): void {
    this.wire.update(this.sessionId, {
      sessionUpdate: "user_message_chunk",
      messageId,
      content: textBlock(text),
    });
  }

  private get waiting(): number {
    return this.permissions.length + this.elicitations.length;
  }

  private pause(requests: Reply[], request: Reply): void {
    requests.push(request);
    if (this.running && this.waiting === 1) this.reportState({ state: "requires_action" });
  }

  private settle(requests: Reply[], step: string, result: JsonObject): void {
    const request = requests.shift();
    if (!request) throw new Error(`Session "${this.sessionId}" awaits no answer. Call ${step}() first.`);
    request.resolve(result);
    if (this.running && this.waiting === 0) this.reportState({ state: "running" });
  }

  /** v1 has a state only for a child. In v2 a child reports its own, and its parent mirrors that. */
  private reportState(state: JsonObject, title?: string): void {
    const { wire, sessionId, parentId } = this;
    if (parentId !== undefined)
      wire.update(parentId, { sessionUpdate: "subagent_update", sessionId, title, state });
    if (wire.version === 2) wire.update(sessionId, { sessionUpdate: "state_update", ...state });
  }
}
