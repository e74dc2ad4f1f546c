// Never run: `tsc` checks this file, in `npm run lint`.
import { createPermissionHandler, createStore, sessionUpdate, tap, textOf } from "@acp-fold/core";
import type {
  AcpEvent,
  Connection,
  ContentBlock,
  Feature,
  FormField,
  Session,
  ToolCall,
  Turn,
} from "@acp-fold/core";
import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import * as v2Unstable from "@agentclientprotocol/sdk/experimental/v2/unstable";
import * as v1Unstable from "@agentclientprotocol/sdk/unstable";
import { expectTypeOf } from "vitest";

const store = createStore();
const { handle, register } = createPermissionHandler(store);
declare const output: WritableStream<Uint8Array>;
declare const input: ReadableStream<Uint8Array>;

// Each entry's stream, notification and permission handler fit without a cast.
v1.client()
  .onRequest("session/request_permission", handle)
  .onNotification("session/update", ({ params }) => store.dispatch(sessionUpdate(params)))
  .connect(tap(v1.ndJsonStream(output, input), store));
v1Unstable
  .client()
  .onRequest("session/request_permission", handle)
  .onNotification("session/update", ({ params }) => store.dispatch(sessionUpdate(params)))
  .connect(tap(v1Unstable.ndJsonStream(output, input), store));
v2.client()
  .onRequest("session/request_permission", handle)
  .onNotification("session/update", ({ params }) => store.dispatch(sessionUpdate(params)))
  .connect(tap(v2.ndJsonStream(output, input), store));
v2Unstable
  .client()
  .onRequest("session/request_permission", handle)
  .onNotification("session/update", ({ params }) => store.dispatch(sessionUpdate(params)))
  .connect(tap(v2Unstable.ndJsonStream(output, input), store));

register(v1.client().onRequest("elicitation/create", handle)).connect(v1.ndJsonStream(output, input));
register(v2.client().onRequest("elicitation/create", handle)).connect(v2.ndJsonStream(output, input));
expectTypeOf(register(v1Unstable.client())).toEqualTypeOf<v1Unstable.ClientApp>();
expectTypeOf(register(v2Unstable.client())).toEqualTypeOf<v2Unstable.ClientApp>();

// `tap` keeps the type of the messages, and any message is an event.
expectTypeOf(tap(v1.ndJsonStream(output, input), store).readable).toEqualTypeOf<v1.Stream["readable"]>();
expectTypeOf(tap(v2.ndJsonStream(output, input), store).writable).toEqualTypeOf<v2.Stream["writable"]>();
expectTypeOf<{ from: "agent"; message: v2.AnyMessage }>().toExtend<AcpEvent>();

// The signatures are not so loose that the lines above prove nothing.
declare const update: v2.SessionUpdate;
// @ts-expect-error An update alone does not name its session.
sessionUpdate(update);
// @ts-expect-error A stream has two directions.
tap(input, store);
// @ts-expect-error Bytes do not become messages by being tapped.
v1.client().connect(tap({ readable: input, writable: output }, store));

// ACP's values narrow by `type`, and what the SDK types can be given to `textOf`.
declare const call: ToolCall;
for (const item of call.content) {
  if (item.type === "terminal") expectTypeOf(item.terminalId).toEqualTypeOf<string>();
  if (item.type !== "content") continue;
  expectTypeOf(item.content.text).toEqualTypeOf<string | undefined>();
  if (item.content.type === "text") expectTypeOf(item.content.text).toEqualTypeOf<string>();
  if (item.content.type === "image") expectTypeOf(item.content.data).toEqualTypeOf<string>();
  if (item.content.type === "resource") expectTypeOf(item.content.resource.uri).toEqualTypeOf<string>();
}
declare const field: FormField;
if (field.type === "integer") expectTypeOf(field.minimum).toEqualTypeOf<number | null | undefined>();
expectTypeOf<Connection["authMethods"][number]["id"]>().toEqualTypeOf<string>();
expectTypeOf<Session["commands"][number]["description"]>().toEqualTypeOf<string>();
expectTypeOf<NonNullable<Turn["error"]>["message"]>().toEqualTypeOf<string>();
expectTypeOf<NonNullable<Turn["usage"]>["inputTokens"]>().toEqualTypeOf<number>();
expectTypeOf<"logout" | "session/set_title">().toExtend<Feature>();
expectTypeOf<v1.ContentBlock>().toExtend<ContentBlock>();
declare const blocks: v2.ContentBlock[];
textOf(blocks);
