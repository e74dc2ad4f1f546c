import * as z from "zod/mini";
import type { ProtocolVersion } from "../model/events.js";
import { frozen } from "../model/json.js";
import { flag, object, protocolVersion, text, type Schema } from "../model/schemas.js";
import { field, listOf, oneOf, orNull } from "../model/shape.js";
import type { Open } from "../model/values.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import type { AcpState } from "../state/state.js";
import { account, authMethod, capabilities } from "./handshake.js";
import { ERROR } from "./request-error.js";

const agent: Schema<{
  readonly name: string;
  readonly title: string | null;
  readonly version: string | null;
}> = z.object({
  name: text,
  title: z.nullable(text),
  version: z.nullable(text),
});

export const CONNECTION = defineEntity({
  type: "connection",
  list: "",
  scope: "own",
  fields: {
    /** `null` until a handshake, an option or a message shows it. */
    protocolVersion: orNull<ProtocolVersion>(protocolVersion),
    /** What the agent said of itself in the handshake. */
    agent: orNull(agent),
    /** As the agent sent them. `supports` reads those of either version. */
    capabilities: orNull(capabilities),
    /** The ways to sign in. */
    authMethods: listOf(authMethod),
    /** The `_meta` of the handshake's result. */
    meta: orNull(object, { since: 2 }),
    /** The `marks` of extensions that the agent has sent on this connection. With its name, they say whose word forms apply. */
    marks: listOf(text, { since: 3, compared: false }),
    /** `null` until a handshake begins. One that fails gives `closed`. */
    status: orNull(oneOf(["connecting", "ready", "auth_required", "closed"]).schema, {
      since: 2,
      compared: false,
    }),
    /** Why the connection ended, or the last failure of a request that opens a session or has none. */
    error: ERROR,
    /** What requests to sign in or out, and `auth/status`, have shown. */
    authState: orNull<Open<"authenticated" | "unauthenticated" | "not_required" | "unknown">>(text, {
      since: 2,
    }),
    /** Whether a request to sign in waits for its answer. */
    signingIn: field(flag, false, { since: 2 }),
    /** The method of the last request to sign in. */
    authMethodId: orNull(text, { since: 2 }),
    /** Who is signed in, from `auth/status`. */
    accounts: listOf(account, { since: 2 }),
    /** For the next page of `session/list`, if there is one. */
    nextCursor: orNull(text, { since: 2, compared: false }),
  },
  keyOf: () => "",
  find: (state): object => state.connection,
});

/** Where the connection stands, and what the handshake said. `capabilities` are as sent; `supports` reads both versions. */
export interface Connection extends EntityOf<typeof CONNECTION> {}

/** The connection's status and version, and what the agent said of itself in the handshake. */
export function getConnection(state: AcpState): Connection {
  return frozen(state.connection);
}
