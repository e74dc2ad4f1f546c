import { audienceOf, type Audience, type Listener } from "./audience.js";
import type {
  Describer,
  Extension,
  ExtensionDefinition,
  GuardedHook,
  Keyed,
  MessageHandler,
} from "./define.js";
import type { ChunkEvent, ResponseEvent, ToolCallEvent, UserMessageEvent } from "./events.js";
import { checkDefinition } from "./schemas.js";

/** Extensions sorted by what they listen to, so that a message costs nothing to one that has no handler for it. */
export interface Listeners {
  readonly on: ReadonlyMap<string, Audience<MessageHandler>>;
  readonly describeToolCall: Audience<Describer<ToolCallEvent, unknown>>;
  readonly describeChunk: Audience<Describer<ChunkEvent, unknown>>;
  readonly onToolCall: Audience<GuardedHook<ToolCallEvent>>;
  readonly onResponse: Audience<GuardedHook<ResponseEvent>>;
  readonly onUserMessage: Audience<GuardedHook<UserMessageEvent>>;
}

/** Every handler gets every key, so that the code which runs them sees one shape of object. */
function longForm<Long extends { readonly handle?: unknown }>(handler: Long | Long["handle"]): Long;
function longForm(handler: MessageHandler | MessageHandler["handle"]): MessageHandler {
  const { keys, when, params, handle, response }: MessageHandler =
    typeof handler === "object" ? handler : { handle: handler };
  return { keys, when, params, handle, response };
}

export function sortListeners(extensions: readonly Extension[]): Listeners {
  const defined = extensions.map((extension) => ({ extension, definition: checkDefinition(extension) }));
  const hook = <Long extends Keyed & { readonly handle: unknown }>(
    read: (definition: ExtensionDefinition) => NoInfer<Long | Long["handle"]> | undefined,
  ): Audience<Long> =>
    audienceOf(
      defined.flatMap(({ extension, definition }) => {
        const handler = read(definition);
        return handler ? [{ extension, handler: longForm<Long>(handler) }] : [];
      }),
    );
  const on = new Map<string, Listener<MessageHandler>[]>();
  for (const { extension, definition } of defined) {
    for (const [name, handler] of Object.entries(definition.on ?? {}))
      on.set(name, [...(on.get(name) ?? []), { extension, handler: longForm<MessageHandler>(handler) }]);
  }
  return {
    on: new Map([...on].map(([name, listeners]) => [name, audienceOf(listeners)])),
    describeToolCall: hook(({ describeToolCall }) => describeToolCall),
    describeChunk: hook(({ describeChunk }) => describeChunk),
    onToolCall: hook(({ onToolCall }) => onToolCall),
    onResponse: hook(({ onResponse }) => onResponse),
    onUserMessage: hook(({ onUserMessage }) => onUserMessage),
  };
}
