import type { Extension, ExtensionDefinition, GuardedHook, Hook, MessageHandler } from "./define.js";
import type { ResponseEvent, ToolCallEvent, UserMessageEvent } from "./events.js";
import { checkDefinition } from "./schemas.js";

/** One handler of one extension. */
export interface Listener<Handler> {
  readonly extension: Extension;
  readonly handler: Handler;
}

type Defined<Name extends keyof ExtensionDefinition> = readonly Listener<
  NonNullable<ExtensionDefinition[Name]>
>[];

/** Extensions sorted by what they listen to, so that a message costs nothing to one that has no handler for it. */
export interface Listeners {
  readonly on: ReadonlyMap<string, readonly Listener<MessageHandler>[]>;
  readonly describeToolCall: Defined<"describeToolCall">;
  readonly describeChunk: Defined<"describeChunk">;
  readonly onToolCall: readonly Listener<GuardedHook<ToolCallEvent>>[];
  readonly onResponse: readonly Listener<GuardedHook<ResponseEvent>>[];
  readonly onUserMessage: readonly Listener<GuardedHook<UserMessageEvent>>[];
}

function guarded<Event>({ extension, handler }: Listener<Hook<Event>>): Listener<GuardedHook<Event>> {
  return { extension, handler: typeof handler === "function" ? { handle: handler } : handler };
}

export function sortListeners(extensions: readonly Extension[]): Listeners {
  const defined = extensions.map((extension) => ({ extension, definition: checkDefinition(extension) }));
  const hook = <Name extends keyof ExtensionDefinition>(name: Name): Defined<Name> =>
    defined.flatMap(({ extension, definition: { [name]: handler } }) =>
      handler ? [{ extension, handler }] : [],
    );
  const on = new Map<string, Listener<MessageHandler>[]>();
  for (const { extension, handler: handlers } of hook("on")) {
    for (const [key, handler] of Object.entries(handlers))
      on.set(key, [
        ...(on.get(key) ?? []),
        { extension, handler: typeof handler === "function" ? { handle: handler } : handler },
      ]);
  }
  return {
    on,
    describeToolCall: hook("describeToolCall"),
    describeChunk: hook("describeChunk"),
    onToolCall: hook("onToolCall").map(guarded),
    onResponse: hook("onResponse").map(guarded),
    onUserMessage: hook("onUserMessage").map(guarded),
  };
}
