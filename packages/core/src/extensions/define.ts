import type { ToolCall } from "../entities/tool-call.js";
import type { Reply } from "../answers/reply.js";
import type { DiagnosticCode } from "../model/diagnostics.js";
import type { HostMessage, RequestId } from "../model/events.js";
import { copyAsJson, frozen } from "../model/json.js";
import { object } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import type { AcpState } from "../state/state.js";
import type {
  CallFacts,
  ChunkEvent,
  ChunkFacts,
  DelegatedTaskReport,
  DelegationReport,
  ExtensionMessage,
  ExtensionResponse,
  OutputFacts,
  ResponseEvent,
  TaskReport,
  ToolCallEvent,
  UserMessageEvent,
} from "./events.js";
import { checkDefinition, parse } from "./schemas.js";

/** What a handler can do. Nothing happens until it returns, and nothing at all if it throws. */
export interface ExtensionContext<Data = JsonObject> {
  /** An immer draft of the extension's own data in the message's session. */
  readonly draft: Data;
  /** The same for another session, or with `null` for the connection. */
  readonly draftOf: (sessionId: string | null) => Data;
  /** The session that the message names, else that of the call that it names, else the only one with a turn open. */
  readonly sessionId: string | null;
  /** For the selectors. Do not keep it. */
  readonly state: AcpState;
  /** Folds a standard session update, of either version, after the message. */
  readonly update: (update: { readonly sessionUpdate: string } & JsonObject, sessionId?: string) => void;
  readonly host: (message: HostMessage) => void;
  readonly task: (report: TaskReport | DelegatedTaskReport, sessionId?: string) => void;
  /** For a server that does not list a task's runs. The built-in `t3code` works them out. */
  readonly delegation: (report: DelegationReport) => void;
  /** Removes the turn that starts at the place which a `cursor_update` named, and all after it. */
  readonly rewind: (cursorId: string) => void;
  /** Folds this request as a standard one, such as `elicitation/create`, under the same id. */
  readonly request: (method: string, params: JsonObject) => void;
  /** In `response`: folds this as the result, in the place of what came. */
  readonly respond: (result: JsonObject) => void;
  /** Folds the client's response to an open request of the agent's, where the agent tells what it was. */
  readonly answer: (requestId: RequestId, result: JsonObject) => void;
  /** Keeps the message from the core, and from the extensions after this one. */
  readonly preventDefault: () => void;
  /** Gives a diagnostic, once for each text. */
  readonly diagnose: (code: DiagnosticCode, message: string) => void;
}

/** A zod schema, or any other Standard Schema. */
export interface ParamsSchema<Params> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Checked<Params> | Promise<Checked<Params>>;
  };
}

type Checked<Value> =
  | { readonly value: Value; readonly issues?: undefined }
  | {
      readonly issues: readonly {
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
      }[];
    };

/** What an extension does with an event. */
export type Handle<Event, Data = JsonObject> = (event: Event, context: ExtensionContext<Data>) => unknown;

/** Without a schema, nothing is inferred. */
type OrJson<Params> = unknown extends Params ? JsonObject : Params;

export interface Keyed {
  /**
   * Skips the handler unless one of these is a key of `_meta`, or of a call's `rawInput` or `rawOutput`.
   * Other traffic then costs it nothing.
   */
  readonly keys?: readonly string[];
}

/** The long form of a handler. */
export interface MessageHandler<Params = JsonObject, Data = JsonObject> extends Keyed {
  /** Whether the message is this extension's. One that is not costs no more than this test. */
  readonly when?: (params: JsonObject, message: JsonObject, state: AcpState) => boolean;
  /** Types and checks `params`. Those that do not fit give `extension-failed`. */
  readonly params?: ParamsSchema<Params>;
  readonly handle?: Handle<ExtensionMessage<OrJson<Params>>, Data>;
  /** The request's `params` are in the state until this runs, so let a schema strip any secrets. */
  readonly response?: Handle<ExtensionResponse<OrJson<Params>>, Data>;
  /**
   * Writes the JSON-RPC result for what the user did with the request, whose values have been checked against its
   * form. `undefined` leaves that to ACP's own form. Throw a `TypeError` for a reply that the agent cannot take.
   */
  readonly answer?: (reply: Reply, params: OrJson<Params>) => JsonObject | undefined;
}

/** A handler, alone or with a test of whether it has anything to do. */
export type Hook<Event, Data = JsonObject> = Handle<Event, Data> | GuardedHook<Event, Data>;

/** A handler that runs only where its `keys` and `when` allow. */
export interface GuardedHook<Event, Data = JsonObject> extends Keyed {
  readonly when?: (event: Event, state: AcpState) => boolean;
  readonly handle: Handle<Event, Data>;
}

/** A reader of private fields, alone or with the `keys` that it reads. */
export type Describe<Event, Facts> = Describer<Event, Facts>["handle"] | Describer<Event, Facts>;

export interface Describer<Event, Facts> extends Keyed {
  readonly handle: (event: Event) => Facts | undefined;
}

/** The handlers that read an agent's forms. */
export interface ExtensionHooks<Data = JsonObject, Params = Record<string, JsonObject>> {
  /** By JSON-RPC method or update kind. */
  readonly on?: {
    readonly [Key in keyof Params]:
      Handle<ExtensionMessage, NoInfer<Data>> | MessageHandler<Params[Key], NoInfer<Data>>;
  };
  /** Reads a call's private fields, such as `_meta`, before its status is derived. */
  readonly describeToolCall?: Describe<ToolCallEvent, CallFacts>;
  /** Reads a chunk's private fields. Without `keys` it is asked for every chunk, so keep it quick. */
  readonly describeChunk?: Describe<ChunkEvent, ChunkFacts>;
  /** Reads a call's output for `getOutput`, when that is asked. Nothing is stored. */
  readonly describeOutput?: (call: ToolCall) => OutputFacts | undefined;
  /** The ids of the options that `answer` and `decline` choose where a permission has several of one kind. */
  readonly defaultOptions?: readonly string[];
  /** Runs after a report on a call has been applied. */
  readonly onToolCall?: Hook<ToolCallEvent, NoInfer<Data>>;
  /** Sees each response without its request's `params`, so that nothing need be kept for it. */
  readonly onResponse?: Hook<ResponseEvent, NoInfer<Data>>;
  readonly onUserMessage?:
    Handle<UserMessageEvent, NoInfer<Data>> | Omit<GuardedHook<UserMessageEvent, NoInfer<Data>>, "keys">;
}

/** How a connection shows itself to be an agent's. */
export interface AgentSigns {
  /** Whole words of the name in its handshake, in any case: `"gemini"` knows `gemini-cli`. */
  readonly names?: readonly string[];
  /**
   * What it alone sends: methods, update kinds, keys of `_meta` and ids of sign-in methods.
   * One that ends in `/` stands for all that start with it.
   */
  readonly marks?: readonly string[];
}

/** What `defineExtension` takes. Its own hooks are for forms in a vendor's namespace, and hear every agent. */
export interface ExtensionDefinition<
  Data = JsonObject,
  Params = Record<string, JsonObject>,
  WordParams = Record<string, JsonObject>,
> extends ExtensionHooks<Data, Params> {
  readonly name: string;
  /** Its own data, as a JSON object. Each session has a copy. */
  readonly initial?: Data;
  /** Whose it is. Without this, it is that of the extensions which include it, or else every agent's. */
  readonly agent?: AgentSigns;
  /** Hooks for forms in ordinary words: a text, a title, an id, a tool's name or input. They hear its agent alone. */
  readonly words?: ExtensionHooks<Data, WordParams>;
  /** Other extensions whose forms its agent uses too. */
  readonly includes?: readonly Extension[];
}

/** What the fold has been taught of one vendor's traffic. Give it to `initialState` and `restore`. */
export interface Extension<Data extends object = object> {
  readonly name: string;
  readonly initial: Data;
}

/** Teaches the fold a vendor's own methods, updates and `_meta`. Throws a `TypeError` for a wrong definition. */
export function defineExtension<
  Data extends object = Record<string, unknown>,
  Params = Record<string, unknown>,
  WordParams = Record<string, unknown>,
>(definition: ExtensionDefinition<Data, Params, WordParams>): Extension<Data>;
export function defineExtension(definition: unknown): Extension {
  const checked = checkDefinition(definition);
  const initial = frozen(parse(object, copyAsJson(checked.initial ?? {}), "initial"));
  const extension = { ...checked, initial };
  definitions.set(extension, extension);
  return extension;
}

const definitions = new WeakMap<Extension, ExtensionDefinition>();

/** One that another copy of this package has made is checked here. */
export function definitionOf(extension: Extension): ExtensionDefinition {
  return definitions.get(extension) ?? checkDefinition(extension);
}
