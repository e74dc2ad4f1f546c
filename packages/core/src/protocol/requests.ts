import { joinPlainText } from "../model/content.js";
import type { RequestId } from "../model/events.js";
import { dig, isList, NONE } from "../model/json.js";
import { contentBlock, requestId as anyRequestId, text } from "../model/schemas.js";
import type { OpenRequest } from "../state/wire.js";
import type { Change } from "./changes.js";
import { isV2 } from "./decoding.js";
import type { Fields } from "./fields.js";
import { decodeElicitation, decodePermission } from "./user-requests.js";

export interface Request {
  readonly from: "client" | "agent";
  /** `null` for a notification. */
  readonly id: RequestId;
  readonly params: Fields;
}

/** Emits a request's changes, and returns what its response will need. */
type RequestDecoder = (
  request: Request,
  emit: (change: Change) => void,
) => Omit<OpenRequest, "method"> | void;

const sessionIdOf = (params: Fields): string => params.required("sessionId", text);

function setupOf(params: Fields): Pick<OpenRequest, "cwd" | "additionalDirectories" | "mcpServers"> {
  const servers = params.source["mcpServers"];
  return {
    cwd: params.optional("cwd", text),
    additionalDirectories: params.optionalList("additionalDirectories", text) ?? NONE,
    // Names alone: a server's `env` and `headers` hold secrets.
    mcpServers: isList(servers)
      ? servers.map((server) => dig(server, "name")).filter((name) => typeof name === "string")
      : NONE,
  };
}

function reopen(replays: (params: Fields) => boolean): RequestDecoder {
  return ({ id, params }, emit) => {
    const sessionId = sessionIdOf(params);
    const { mcpServers = NONE, ...setup } = setupOf(params);
    // Replayed calls arrive before the response, and need the names to be identified.
    emit({ type: "mcpServers", sessionId, names: mcpServers });
    if (replays(params)) emit({ type: "replayRequested", sessionId, requestId: id });
    return setup;
  };
}

const DECODERS: Readonly<Record<string, RequestDecoder>> = {
  "session/new": ({ params }) => setupOf(params),
  "session/fork": ({ params }) => setupOf(params),
  "session/load": reopen(() => true),
  "session/resume": reopen((params) => params.within("replayFrom") !== undefined),
  "session/set_mode": ({ params }) => ({ modeId: params.optional("modeId", text) }),

  "session/prompt"({ id, params }, emit) {
    const sessionId = sessionIdOf(params);
    const content = joinPlainText(params.optionalList("prompt", contentBlock) ?? NONE);
    const waits = isV2(params.decoding);
    emit({ type: "prompt", sessionId, requestId: id, content, placement: waits ? "wait" : "show" });
    return waits ? { prompt: content } : {};
  },

  // In v2 a request may belong to background work, which a cancel does not stop.
  "session/cancel": ({ params }, emit) =>
    emit({ type: "cancel", sessionId: sessionIdOf(params), endsRequests: !isV2(params.decoding) }),

  "session/request_permission": ({ id, params }, emit) =>
    emit(decodePermission(params, sessionIdOf(params), id)),

  "elicitation/create": ({ id, params }, emit) =>
    emit(decodeElicitation(params, params.optional("sessionId", text) ?? null, id)),

  "elicitation/complete": ({ params }, emit) =>
    emit({ type: "elicitationComplete", elicitationId: params.required("elicitationId", text) }),

  "$/cancel_request"({ from, params }, emit) {
    const requestId = params.required("requestId", anyRequestId);
    // A side can withdraw only its own requests, and only the agent's are records.
    if (from === "agent")
      emit({ type: "answer", requestId, answer: { status: "cancelled" }, rule: "request-withdrawn" });
  },

  "terminal/cancel"({ params }, emit) {
    const terminalId = params.required("terminalId", text);
    emit({ type: "terminalCancel", sessionId: sessionIdOf(params), id: terminalId, requested: true });
    return { terminalId };
  },

  "terminal/create": ({ params }) => ({
    command: [params.optional("command", text) ?? "", ...(params.optionalList("args", text) ?? NONE)].join(
      " ",
    ),
    cwd: params.optional("cwd", text),
  }),
  "terminal/output": ({ params }) => ({ terminalId: params.optional("terminalId", text) }),
  "terminal/wait_for_exit": ({ params }) => ({ terminalId: params.optional("terminalId", text) }),
};

/** Decodes a request or notification other than `session/update`, and returns what to remember of it. */
export function decodeRequest(method: string, request: Request): OpenRequest {
  const { decoding, source } = request.params;
  const emit = (change: Change): void => void decoding.changes.push(change);
  const { sessionId } = source;
  const namesSession = typeof sessionId === "string" && !method.startsWith("_");
  if (namesSession) emit({ type: "session", sessionId, fields: {} });
  const needed = Object.hasOwn(DECODERS, method) ? DECODERS[method]?.(request, emit) : undefined;
  const remembered = { method, sessionId: namesSession ? sessionId : undefined, ...needed };
  // JSON has no `undefined`, and a state is plain JSON.
  return {
    ...Object.fromEntries(Object.entries(remembered).filter(([, value]) => value !== undefined)),
    method,
  };
}
