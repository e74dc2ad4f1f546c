import { audienceOf, type Audience, type Listener } from "./audience.js";
import {
  definitionOf,
  type Describer,
  type Extension,
  type ExtensionHooks,
  type GuardedHook,
  type Keyed,
  type MessageHandler,
} from "./define.js";
import type { ChunkEvent, ResponseEvent, ToolCallEvent, UserMessageEvent } from "./events.js";

/** Extensions sorted by what they listen to, so that a message costs nothing to one that has no handler for it. */
export interface Listeners {
  readonly on: ReadonlyMap<string, Audience<MessageHandler>>;
  readonly describeToolCall: Audience<Describer<ToolCallEvent, unknown>>;
  readonly describeChunk: Audience<Describer<ChunkEvent, unknown>>;
  readonly describeOutput: readonly NonNullable<ExtensionHooks["describeOutput"]>[];
  readonly defaultOptions: readonly string[];
  readonly onToolCall: Audience<GuardedHook<ToolCallEvent>>;
  readonly onResponse: Audience<GuardedHook<ResponseEvent>>;
  readonly onUserMessage: Audience<GuardedHook<UserMessageEvent>>;
}

/** Every handler gets every key, so that the code which runs them sees one shape of object. */
function longForm<Long extends { readonly handle?: unknown }>(handler: Long | Long["handle"]): Long;
function longForm(handler: MessageHandler | MessageHandler["handle"]): MessageHandler {
  const { keys, when, params, handle, response, answer }: MessageHandler =
    typeof handler === "object" ? handler : { handle: handler };
  return { keys, when, params, handle, response, answer };
}

/** The hooks of all the extensions, and after them the `words` of those whose agent speaks. */
export function sortListeners(extensions: readonly Extension[], speaking: readonly Extension[]): Listeners {
  const sources = [
    ...extensions.map((extension) => ({ extension, hooks: definitionOf(extension), isGuess: false })),
    ...speaking.map((extension) => ({
      extension,
      hooks: definitionOf(extension).words ?? {},
      isGuess: true,
    })),
  ];
  const hook = <Long extends Keyed & { readonly handle: unknown }>(
    read: (hooks: ExtensionHooks) => NoInfer<Long | Long["handle"]> | undefined,
  ): Audience<Long> =>
    audienceOf(
      sources.flatMap(({ extension, hooks, isGuess }) => {
        const handler = read(hooks);
        return handler ? [{ extension, handler: longForm<Long>(handler), isGuess }] : [];
      }),
    );
  const on = new Map<string, Listener<MessageHandler>[]>();
  for (const { extension, hooks, isGuess } of sources) {
    for (const [name, handler] of Object.entries(hooks.on ?? {})) {
      const listener = { extension, handler: longForm<MessageHandler>(handler), isGuess };
      on.set(name, [...(on.get(name) ?? []), listener]);
    }
  }
  return {
    on: new Map([...on].map(([name, listeners]) => [name, audienceOf(listeners)])),
    describeToolCall: hook(({ describeToolCall }) => describeToolCall),
    describeChunk: hook(({ describeChunk }) => describeChunk),
    describeOutput: sources.flatMap(({ hooks }) => hooks.describeOutput ?? []),
    defaultOptions: sources.flatMap(({ hooks }) => hooks.defaultOptions ?? []),
    onToolCall: hook(({ onToolCall }) => onToolCall),
    onResponse: hook(({ onResponse }) => onResponse),
    onUserMessage: hook(({ onUserMessage }) => onUserMessage),
  };
}
