import type { AcpEvent, Options } from "../../src/index.js";

export type ChatFault =
  | "trims chunks"
  | "ignores message ids"
  | "glues replies across prompts"
  | "tears a message at any other update"
  | "drops a repeated chunk"
  | "appends a whole message"
  | "shows a v2 prompt and its echo"
  | "doubles a replay"
  | "ends the turn on any response"
  | "ends a v2 turn at its response"
  | "spins after an error"
  | "forgets the title on an update without one"
  | "holds one permission at a time"
  | "keeps an answered permission"
  | "appends a plan's entries";

type Block = { text?: string };
type Update = Record<string, unknown> & { sessionUpdate: string; messageId?: string | null };
type Frame = {
  id?: unknown;
  method?: string;
  params?: {
    update?: Update;
    prompt?: Block[];
    replayFrom?: object;
    toolCall?: { toolCallId: string };
    subject?: { toolCallId?: string; toolCall?: { toolCallId: string } };
  };
  result?: { stopReason?: string };
  error?: object;
};
type Plan = { planId: string; entries?: object[] };

const ROLES: Record<string, string> = {
  user_message: "user",
  agent_message: "agent",
  agent_thought: "thought",
};
const textOf = (blocks: Block[]) => blocks.map(({ text }) => text ?? "").join("");

/** The conversation side of a client's own reducer. It does what the protocol demands, but for the given fault. */
class Chat {
  messages: { id?: string | null | undefined; role: string; text: string }[] = [];
  session: Record<string, unknown> = { activity: "idle" };
  permissions = new Map<unknown, object>();
  plans = new Map<string, Plan>();
  private prompts = new Set<unknown>();
  private isOpen = false;
  private readonly version: Options["protocolVersion"];
  private readonly fault: ChatFault | undefined;

  constructor({ protocolVersion }: Options, fault: ChatFault | undefined) {
    this.version = protocolVersion;
    this.fault = fault;
  }

  receive({ from, message }: AcpEvent) {
    const frame = message as Frame;
    const { id, method, params } = frame;
    if (from === "host") return;
    if (method === "initialize") {
      this.prompts.clear();
      this.permissions.clear();
      this.session["activity"] = "idle";
    }
    if (params?.update) return this.update(params.update);
    if (method === "session/prompt") return this.prompt(id, textOf(params!.prompt!));
    if ((method === "session/load" || params?.replayFrom) && this.fault !== "doubles a replay")
      this.messages = [];
    if (method === "session/request_permission") {
      if (this.fault === "holds one permission at a time") this.permissions.clear();
      const { toolCallId } = params!.toolCall ?? params!.subject?.toolCall ?? params!.subject ?? {};
      this.permissions.set(id, { requestId: id, toolCallId });
    }
    if (method === "$/cancel_request" && from === "agent")
      this.permissions.delete(Reflect.get(params!, "requestId"));
    if (method !== undefined) return;
    if (from === "agent") this.response(frame);
    else if (this.fault !== "keeps an answered permission") this.permissions.delete(id);
  }

  private prompt(id: unknown, text: string) {
    this.prompts.add(id);
    if (this.version === 2 && this.fault !== "shows a v2 prompt and its echo") return;
    if (this.version === 1) this.session["activity"] = "running";
    // The reply that is being written stays last, so that a queued prompt does not tear it.
    const isBehind = this.isOpen && (this.prompts.size > 1 || this.fault === "glues replies across prompts");
    this.messages.splice(isBehind ? -1 : Infinity, 0, { role: "user", text });
    this.isOpen = isBehind;
  }

  private response({ id, result, error }: Frame) {
    const { fault, prompts } = this;
    const wasPrompt = prompts.delete(id);
    if (this.version === 2 && fault !== "ends a v2 turn at its response") return;
    if (error && fault === "spins after an error") return;
    if (fault === "ends the turn on any response" || (wasPrompt && prompts.size === 0))
      this.session["activity"] = "idle";
    if (!wasPrompt || error) return;
    this.session["stopReason"] = result!.stopReason;
    if (fault !== "glues replies across prompts") this.isOpen = false;
  }

  private update({ sessionUpdate: kind, ...update }: Update) {
    const { fault, session } = this;
    const role = ROLES[kind.replace(/_chunk$/, "")];
    if (role && kind.endsWith("_chunk"))
      return this.chunk(role, update.messageId, textOf([update["content"]!]));
    if (role) return this.whole(role, update.messageId, update["content"] as Block[] | null | undefined);
    if (kind === "tool_call" || fault === "tears a message at any other update") this.isOpen = false;
    if (fault === "tears a message at any other update")
      for (const message of this.messages) delete message.id;
    if (kind === "state_update")
      Object.assign(session, {
        activity: update["state"],
        stopReason: update["stopReason"] ?? session["stopReason"],
      });
    if (kind === "usage_update") session["usage"] = { used: update["used"], size: update["size"] };
    if (kind === "session_info_update" && fault === "forgets the title on an update without one")
      delete session["title"];
    if (/^(session_info|current_mode|available_commands|config_option)_update$/.test(kind))
      Object.assign(session, update);
    if (kind === "plan_removed") this.plans.delete(update["planId"] as string);
    if (kind === "plan") this.plan({ planId: "default", ...update });
    if (kind === "plan_update") this.plan(update["plan"] as Plan);
  }

  private plan(plan: Plan) {
    const old = this.fault === "appends a plan's entries" ? this.plans.get(plan.planId)?.entries : undefined;
    this.plans.set(plan.planId, old ? { ...plan, entries: [...old, ...(plan.entries ?? [])] } : plan);
  }

  private chunk(role: string, sentId: string | null | undefined, sent: string) {
    const { fault, messages } = this;
    const id = fault === "ignores message ids" ? undefined : sentId;
    const text = fault === "trims chunks" ? sent.trim() : sent;
    if (text === "") return;
    const last = messages.at(-1);
    const message = id
      ? messages.find((each) => each.id === id && each.role === role)
      : this.isOpen && last?.role === role && !last.id && last;
    if (!message) messages.push({ id, role, text });
    else if (fault !== "drops a repeated chunk" || !message.text.endsWith(text)) message.text += text;
    this.isOpen = true;
  }

  private whole(role: string, id: string | null | undefined, content: Block[] | null | undefined) {
    const known = this.messages.find((each) => each.id === id && each.role === role);
    const text = textOf(content ?? []);
    if (!known) this.messages.push({ id, role, text });
    else if (this.fault === "appends a whole message") known.text += text;
    else if (content !== undefined) known.text = text;
  }
}

export const chatReducer = (fault?: ChatFault) => ({
  initial: (options: Options) => new Chat(options, fault),
  reduce: (chat: Chat, event: AcpEvent) => chat.receive(event),
  messages: (chat: Chat) => chat.messages,
  session: (chat: Chat) => chat.session,
  permissions: (chat: Chat) => chat.permissions.values(),
  plans: (chat: Chat) => chat.plans.values(),
});
