import type { JsonObject } from "../../model/values.js";
import { dig, isObject } from "../../model/json.js";

export type Side = "client" | "agent";

export function otherSide(side: Side): Side {
  return side === "client" ? "agent" : "client";
}

const CLIENT_METHODS = [
  "initialize",
  "authenticate",
  "logout",
  "auth/login",
  "auth/logout",
  "auth/status",
  "providers/disable",
  "providers/list",
  "providers/set",
  "session/archive",
  "session/cancel",
  "session/close",
  "session/delete",
  "session/fork",
  "session/list",
  "session/load",
  "session/new",
  "session/options",
  "session/prompt",
  "session/resume",
  "session/set_config_option",
  "session/set_mode",
  "session/set_model",
  "session/set_title",
  "session/status",
  "session/unarchive",
  "terminal/cancel",
  "tool_call/cancel",
];

const AGENT_METHODS = [
  "auth/status_update",
  "elicitation/complete",
  "elicitation/create",
  "fs/read_text_file",
  "fs/write_text_file",
  "session/request_permission",
  "session/update",
  "terminal/create",
  "terminal/kill",
  "terminal/output",
  "terminal/release",
  "terminal/wait_for_exit",
];

const NOTIFICATIONS = new Set([
  "session/cancel",
  "session/update",
  "elicitation/complete",
  "auth/status_update",
]);

const SENDERS = new Map<string, Side>([
  ...CLIENT_METHODS.map((method) => [method, "client"] as const),
  ...AGENT_METHODS.map((method) => [method, "agent"] as const),
]);

/** The keys of which a method's result has at least one. */
const RESULT_KEYS = new Map([
  ["initialize", ["protocolVersion"]],
  ["session/new", ["sessionId"]],
  ["session/prompt", ["stopReason", "messageId"]],
  ["session/request_permission", ["outcome"]],
  ["session/set_config_option", ["configOptions"]],
  ["elicitation/create", ["action"]],
  ["fs/read_text_file", ["content"]],
  ["terminal/create", ["terminalId"]],
  ["terminal/output", ["output"]],
]);

/** Who sends a method, if it is one of ACP's and only one side does. */
export function senderOf(method: string | undefined): Side | undefined {
  return method === undefined ? undefined : SENDERS.get(method);
}

export function isNotification(method: string): boolean {
  return NOTIFICATIONS.has(method);
}

export function isRequest(method: string): boolean {
  return SENDERS.has(method) && !NOTIFICATIONS.has(method);
}

function wordsOf(name: string): string {
  const words = name.split(/[/_.]|(?=[A-Z])/).map((word) => word.toLowerCase());
  return words
    .filter((word) => !["session", "fs", "unstable"].includes(word))
    .sort()
    .join();
}

const METHODS_BY_WORDS = new Map([...SENDERS.keys()].map((method) => [wordsOf(method), method]));

/** The wire's name for a method that a log calls by an SDK's name, such as `newSession` or `read_text_file`. */
export function wireName(name: string): string | undefined {
  return SENDERS.has(name) ? name : METHODS_BY_WORDS.get(wordsOf(name));
}

/** Whether a result could be the answer to a method. */
export function couldAnswer(method: string, result: unknown): boolean {
  return RESULT_KEYS.get(method)?.some((key) => isObject(result) && key in result) ?? true;
}

function hasOnly(object: JsonObject, keys: readonly string[]): boolean {
  return Object.keys(object).every((key) => key === "_meta" || keys.includes(key));
}

/** The method whose result this unmistakably is. A log's own notes often borrow a key, so others rule it out. */
export function methodOfResult(result: unknown): string | undefined {
  if (!isObject(result)) return undefined;
  const { protocolVersion, stopReason, outcome, sessionId } = result;
  if (
    typeof protocolVersion === "number" &&
    (result.agentCapabilities ?? result.agentInfo ?? result.authMethods)
  ) {
    return "initialize";
  }
  if (typeof stopReason === "string" && hasOnly(result, ["stopReason", "usage", "userMessageId"])) {
    return "session/prompt";
  }
  if (isObject(outcome) && "outcome" in outcome && hasOnly(result, ["outcome"])) {
    return "session/request_permission";
  }
  const settings = ["modes", "models", "configOptions"];
  if (typeof sessionId === "string" && settings.some((key) => key in result)) {
    return hasOnly(result, ["sessionId", "availableCommands", ...settings]) ? "session/new" : undefined;
  }
  return undefined;
}

/** Whether what a log holds beside a method's name is its result, and not its parameters. */
export function isResultOf(method: string, payload: unknown): boolean {
  if (method === "initialize") return methodOfResult(payload) === method;
  if (!RESULT_KEYS.has(method) || !couldAnswer(method, payload)) return false;
  return method === "session/new" || dig(payload, "sessionId") === undefined;
}

/** The method, other than `session/update`, whose parameters these unmistakably are. */
export function methodOfParams(params: JsonObject): string | undefined {
  if (typeof params.protocolVersion === "number" && isObject(params.clientCapabilities)) return "initialize";
  if (typeof params.sessionId !== "string") return undefined;
  if (Array.isArray(params.prompt)) return "session/prompt";
  const asksPermission = Array.isArray(params.options) && isObject(params.toolCall ?? params.subject);
  return asksPermission ? "session/request_permission" : undefined;
}
