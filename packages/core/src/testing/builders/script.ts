import type { HostMessage, ProtocolVersion } from "../../model/events.js";
import type { BackgroundWork, JsonObject } from "../../model/values.js";
import { Calls, textBlock, type CallContent, type CallFields, type CallUpdate } from "./calls.js";
import { Pickers } from "./pickers.js";
import {
  demandSignIn,
  forkSession,
  initialize,
  listSessions,
  newSession,
  requestReplay,
  signIn,
} from "./setup.js";
import { t3Reports, wakePrompt, type T3CallOptions, type T3Results, type WakeEntry } from "./t3code.js";
import { Terminals } from "./terminals.js";
import { Turns, type ElicitationAction, type PermissionAnswer, type StopReason } from "./turns.js";
import type { Wire } from "./wire.js";

type RunFields = Omit<Extract<HostMessage, { type: "run.updated" }>, "type" | "childId" | "runId">;

/** Writes what happens in one session of a scenario. Its methods chain. */
export class Script {
  /** The version that is being written, for the rare step that differs. */
  readonly version: ProtocolVersion;
  readonly sessionId: string;
  readonly #wire: Wire;
  readonly #sessions: Map<string, Script>;
  readonly #turns: Turns;
  readonly #calls: Calls;
  readonly #terminals: Terminals;
  readonly #pickers: Pickers;

  /** @internal `scenario` makes the scripts. */
  constructor(wire: Wire, sessions: Map<string, Script>, sessionId: string, parentId?: string) {
    this.version = wire.version;
    this.sessionId = sessionId;
    this.#wire = wire;
    this.#sessions = sessions.set(sessionId, this);
    this.#turns = new Turns(wire, sessionId, parentId);
    this.#calls = new Calls(wire, sessionId);
    this.#terminals = new Terminals(wire, sessionId);
    this.#pickers = new Pickers(wire, sessionId);
  }

  /** Moves the clock that gives each event its `at`. Nothing else does. */
  wait(milliseconds: number): this {
    this.#wire.now += milliseconds;
    return this;
  }

  /** The user sends a prompt, and a turn starts. */
  prompt(text: string): this {
    this.#turns.prompt(text);
    return this;
  }

  /** The user sends a prompt during a turn. Its own turn starts when those before it have ended. */
  queuePrompt(text: string): this {
    this.#turns.queue(text);
    return this;
  }

  /** The user sends a prompt, in a turn or not, and the agent answers it with an error at once. */
  refusePrompt(text: string, reason = "The prompt was refused."): this {
    this.#turns.refuse(text, reason);
    return this;
  }

  /** The user adds to the running turn, through Claude's and Codex's `_session/steering`. */
  steer(text: string): this {
    this.#turns.steer(text);
    return this;
  }

  /** The turn ends, or a subagent's run. `background` is what goes on after it, which only v2 can say. */
  endTurn(stopReason: StopReason = "end_turn", background?: readonly BackgroundWork[]): this {
    this.#turns.end(stopReason, background);
    return this;
  }

  /** The client cancels, which ends open permission requests and queued prompts. `endTurn("cancelled")` usually follows. */
  cancel(): this {
    this.#turns.cancel();
    return this;
  }

  /** One message of the agent, in these chunks. */
  say(...chunks: string[]): this {
    return this.#message("agent_message_chunk", chunks);
  }

  /** One thought of the agent, in these chunks. */
  think(...chunks: string[]): this {
    return this.#message("agent_thought_chunk", chunks);
  }

  /** The whole plan, as each step's text and status. */
  plan(steps: readonly (readonly [string, "pending" | "in_progress" | "completed"])[]): this {
    const entries = steps.map(([content, status]) => ({ content, status, priority: "medium" }));
    if (this.version === 1) return this.update({ sessionUpdate: "plan", entries });
    return this.update({ sessionUpdate: "plan_update", plan: { type: "items", planId: "default", entries } });
  }

  /** The first report of a tool call. */
  toolCall(id: string, fields: CallFields): this {
    this.#calls.announce(id, fields);
    return this;
  }

  /** A later report of a tool call, with only these fields. */
  updateToolCall(id: string, fields: CallUpdate): this {
    this.#calls.update(id, fields);
    return this;
  }

  /** One more item of a call's content: a chunk in v2, and the whole list again in v1. */
  appendContent(id: string, item: CallContent): this {
    this.#calls.append(id, item);
    return this;
  }

  /** The agent asks whether a call may run. The request can also report fields of the call. */
  askPermission(toolCallId: string, fields: CallUpdate = {}): this {
    this.#turns.ask(this.#calls.describe(toolCallId, fields));
    return this;
  }

  /** The user answers the oldest open permission request. */
  answerPermission(answer: PermissionAnswer): this {
    this.#turns.answer(answer);
    return this;
  }

  /** The agent asks the user to fill in a form. */
  elicit(message: string): this {
    this.#turns.elicit(message);
    return this;
  }

  /** The user deals with the oldest open form. */
  answerElicitation(action: ElicitationAction): this {
    this.#turns.answerElicitation(action);
    return this;
  }

  /** The agent offers a choice as a config option, or changes it. `id` is its category too, such as `"model"`. */
  offer(id: string, choices: readonly [string, ...string[]], value: string = choices[0]): this {
    this.#pickers.offer(id, choices, value);
    return this;
  }

  /** The user picks a value of an option that has been offered. */
  pick(id: string, value: string, outcome: "succeeds" | "fails" = "succeeds"): this {
    this.#pickers.pick(id, value, outcome === "succeeds");
    return this;
  }

  /** A command starts. A call shows it with the content `{ type: "terminal", terminalId }`. */
  terminal(terminalId: string, command: string): this {
    this.#terminals.start(terminalId, command);
    return this;
  }

  /** The command prints more text. */
  terminalOutput(terminalId: string, text: string): this {
    this.#terminals.write(terminalId, text);
    return this;
  }

  /** The command ends. */
  terminalExit(terminalId: string, exitCode = 0): this {
    this.#terminals.exit(terminalId, exitCode);
    return this;
  }

  /** Starts a run of a child session, or a follow-up if it has had one, and gives the child's script. */
  subagent(childId: string, title?: string): Script {
    const child =
      this.#sessions.get(childId) ?? new Script(this.#wire, this.#sessions, childId, this.sessionId);
    child.#turns.startAsChild(title);
    return child;
  }

  /** Gives the script of another session on this connection, and opens that session if it is new. */
  session(sessionId: string): Script {
    const known = this.#sessions.get(sessionId);
    if (known) return known;
    newSession(this.#wire, sessionId);
    return new Script(this.#wire, this.#sessions, sessionId);
  }

  /** The client forks this session, and gets the fork's script. */
  fork(sessionId: string): Script {
    forkSession(this.#wire, this.sessionId, sessionId);
    return new Script(this.#wire, this.#sessions, sessionId);
  }

  /** The client closes this session. */
  close(): this {
    return this.request("client", "session/close", { sessionId: this.sessionId }, {});
  }

  /** The client lists the agent's stored sessions, and gets these titles, by session id. */
  listSessions(titles: Readonly<Record<string, string>>): this {
    listSessions(this.#wire, titles);
    return this;
  }

  /** The client asks for a new session, and is told to sign in first. */
  demandSignIn(): this {
    demandSignIn(this.#wire);
    return this;
  }

  /** The client signs in with one of the agent's methods. */
  signIn(methodId: string, outcome: "succeeds" | "fails" = "succeeds"): this {
    signIn(this.#wire, methodId, outcome === "succeeds");
    return this;
  }

  /** The host hands a task from this session to a child. */
  delegate(taskId: string, childId: string, title?: string): this {
    return this.host({ type: "task.delegated", taskId, sessionId: this.sessionId, childId, title });
  }

  /** The host queues, starts, holds or ends one of a child's runs. */
  run(childId: string, runId: string, fields: RunFields): this {
    return this.host({ type: "run.updated", childId, runId, ...fields });
  }

  /** The agent calls one of T3 Code's task tools, and gets this result. */
  t3Tool<Tool extends keyof T3Results>(
    tool: Tool,
    result: T3Results[Tool],
    options: T3CallOptions = {},
  ): this {
    const id = `t3-call-${this.#wire.next("call")}`;
    const [announcement, outcome] = t3Reports(tool, result, options);
    return this.toolCall(id, announcement).updateToolCall(id, outcome);
  }

  /** T3 Code wakes this session with the results of its tasks. Like any prompt, it starts a turn. */
  wake(...tasks: WakeEntry[]): this {
    return this.prompt(wakePrompt(tasks));
  }

  /** The client asks for the session's history, and the agent sends what `history` writes. */
  replay(history: (script: this) => unknown, outcome: "succeeds" | "fails" = "succeeds"): this {
    const reply = requestReplay(this.#wire, this.sessionId);
    this.#turns.replaying = true;
    history(this);
    this.#turns.replaying = false;
    if (outcome === "fails") reply.reject("The session could not be loaded.");
    else {
      if (this.version === 2) this.update({ sessionUpdate: "replay_complete" });
      reply.resolve({});
    }
    return this;
  }

  /** The connection drops, and a new one shakes hands. */
  reconnect(): this {
    for (const script of this.#sessions.values()) script.#turns.abandon();
    this.host({ type: "connection.closed" });
    initialize(this.#wire);
    return this;
  }

  /** Any host message. */
  host(message: HostMessage): this {
    this.#wire.host(message);
    return this;
  }

  /** Any `session/update`, sent unchecked and the same in both versions. */
  update(update: JsonObject & { readonly sessionUpdate: string }): this {
    this.#wire.update(this.sessionId, update);
    return this;
  }

  /** Any notification, such as a vendor's own, sent unchecked. */
  notify(from: "client" | "agent", method: string, params: JsonObject): this {
    this.#wire.notify(from, method, params);
    return this;
  }

  /** Any request, sent unchecked, and its response if there is a `result`. An `Error` gives an error response. */
  request(from: "client" | "agent", method: string, params: JsonObject, result?: JsonObject | Error): this {
    const reply = this.#wire.request(from, method, params);
    if (result instanceof Error) reply.reject(result.message);
    else if (result) reply.resolve(result);
    return this;
  }

  #message(sessionUpdate: string, chunks: readonly string[]): this {
    const messageId = this.#wire.nextMessageId();
    for (const chunk of chunks) this.update({ sessionUpdate, messageId, content: textBlock(chunk) });
    return this;
  }
}
