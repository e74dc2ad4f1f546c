import type { Session } from "../model/entities.js";
import type { RequestId } from "../model/events.js";
import { NONE } from "../model/json.js";
import { flag, named, number, object, protocolVersion, text } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import type { OpenRequest } from "../state/wire.js";
import type { Answer, Change, Patch } from "./changes.js";
import { inferVersion, isV2, setVersion } from "./decoding.js";
import { mapEdit, replaceWith, type Fields } from "./fields.js";
import { decodeOutcome } from "./updates/state.js";
import { editExitStatus } from "./updates/terminals.js";
import { decodeElicitationAnswer, decodePermissionAnswer } from "./user-requests.js";

export interface Response {
  readonly requestId: RequestId;
  readonly request: OpenRequest;
  readonly result: Fields;
}

function decodeHandshake(result: Fields): Change {
  const version = result.optional("protocolVersion", protocolVersion);
  if (version) setVersion(result.decoding, version, "replace");
  const info = result.within("info") ?? result.within("agentInfo");
  const name = info?.optional("name", text);
  const capabilities =
    result.optional("capabilities", object) ?? result.optional("agentCapabilities", object);
  const fields = {
    agent: replaceWith(
      name === undefined ? null : { name, version: info?.optional("version", text) ?? null },
    ),
    capabilities: replaceWith(capabilities ?? {}),
    authMethods: replaceWith(result.optionalList("authMethods", named) ?? NONE),
  };
  return { type: "handshake", fields };
}

function decodeSetup({ request, result }: Response, sessionId: string, more: Patch<Session> = {}): Change {
  const { cwd, additionalDirectories, modeId } = request;
  const modes = result.within("modes");
  const fields = {
    cwd: cwd === undefined ? undefined : replaceWith(cwd),
    additionalDirectories: additionalDirectories && replaceWith(additionalDirectories),
    modes: modes?.editList("availableModes", named),
    modeId: modeId === undefined ? modes?.edit("currentModeId", text) : replaceWith(modeId),
    configOptions: result.editList("configOptions", named),
    commands: result.editList("availableCommands", named),
    ...more,
  };
  return { type: "session", sessionId, fields };
}

function decodePromptResult({ requestId, request, result }: Response, sessionId: string): Change {
  const messageId =
    result.source["stopReason"] === undefined ? result.optional("messageId", text) : undefined;
  if (messageId === undefined)
    return { type: "promptEnded", sessionId, requestId, outcome: decodeOutcome(result) };
  inferVersion(result.decoding, 2);
  return { type: "promptAccepted", sessionId, requestId, messageId, content: request.prompt ?? NONE };
}

function decodeTerminalResult({ request, result }: Response, sessionId: string): Change {
  const id = request.terminalId ?? result.required("terminalId", text);
  const terminal = { type: "terminal", sessionId, id } as const;
  if (request.method === "terminal/create") {
    return {
      ...terminal,
      fields: { command: replaceWith(request.command ?? null), cwd: replaceWith(request.cwd ?? null) },
    };
  }
  if (request.method === "terminal/output") {
    const fields = { truncated: result.edit("truncated", flag), exitStatus: editExitStatus(result) };
    return {
      ...terminal,
      fields,
      output: mapEdit(result.edit("output", text), (output) => ({ text: output })),
    };
  }
  const exitCode = result.optional("exitCode", number) ?? null;
  return {
    ...terminal,
    fields: { exitStatus: replaceWith({ exitCode, signal: result.optional("signal", text) ?? null }) },
  };
}

/** What a successful response changes. */
export function decodeResult(response: Response): Change[] {
  const { requestId, request, result } = response;
  const answered = (answer: Answer): Change[] => [
    { type: "answer", requestId, answer, rule: "request-answered" },
  ];
  switch (request.method) {
    case "initialize":
      return [decodeHandshake(result)];
    case "session/request_permission":
      return answered(decodePermissionAnswer(result));
    case "elicitation/create":
      return answered(decodeElicitationAnswer(result));
    case "session/new":
    case "session/fork": {
      const sessionId = result.required("sessionId", text);
      return [
        decodeSetup(response, sessionId),
        { type: "mcpServers", sessionId, names: request.mcpServers ?? NONE },
      ];
    }
    default:
      return request.sessionId === undefined ? [] : decodeSessionResult(response, request.sessionId);
  }
}

function decodeSessionResult(response: Response, sessionId: string): Change[] {
  const { requestId, request, result } = response;
  switch (request.method) {
    case "session/prompt":
      return [decodePromptResult(response, sessionId)];
    case "session/load":
    case "session/resume":
      return [
        decodeSetup(response, sessionId, { closed: replaceWith(false, "session-opened") }),
        // Some v1 agents answer first and replay afterwards.
        { type: "replayAnswered", sessionId, requestId, ifEmpty: isV2(result.decoding) ? "end" : "wait" },
      ];
    case "session/set_mode":
    case "session/set_config_option":
      return [decodeSetup(response, sessionId)];
    case "session/close":
      return [{ type: "sessionClosed", sessionId }];
    case "session/delete":
      return [{ type: "session.evicted", sessionId }];
    case "terminal/create":
    case "terminal/output":
    case "terminal/wait_for_exit":
      return [decodeTerminalResult(response, sessionId)];
    default:
      return [];
  }
}

/** What an error response changes. */
export function decodeFailure(
  requestId: RequestId,
  request: OpenRequest,
  error: JsonObject | null,
): Change[] {
  const { method, sessionId, terminalId } = request;
  if (method === "session/request_permission" || method === "elicitation/create") {
    return [{ type: "answer", requestId, answer: { status: "cancelled" }, rule: "request-withdrawn" }];
  }
  if (sessionId === undefined) return [];
  if (method === "session/prompt") {
    return [
      { type: "promptEnded", sessionId, requestId, outcome: { stopReason: "error", error, usage: null } },
    ];
  }
  if (method === "terminal/cancel" && terminalId !== undefined) {
    return [{ type: "terminalCancel", sessionId, id: terminalId, requested: false }];
  }
  return method === "session/load" || method === "session/resume"
    ? [{ type: "replayFailed", sessionId, requestId }]
    : [];
}

/** Many logs hold the agent's side alone, so three results are recognised without their requests. */
export function decodeStrayResult(requestId: RequestId, result: Fields): Change[] {
  const { protocolVersion: version, sessionId, stopReason, messageId } = result.source;
  if (typeof version === "number") return [{ type: "connection.closed" }, decodeHandshake(result)];
  if (typeof stopReason === "string") return [{ type: "strayTurnEnd", outcome: decodeOutcome(result) }];
  if (typeof sessionId === "string")
    return [decodeSetup({ requestId, request: { method: "session/new" }, result }, sessionId)];
  if (typeof messageId === "string") inferVersion(result.decoding, 2);
  return [];
}
