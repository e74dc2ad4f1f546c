import * as z from "zod/mini";
import type { ProtocolVersion } from "../../model/events.js";
import { named, object, protocolVersion, text, type Schema } from "../../model/schemas.js";
import { listOf, orNull } from "../../model/shape.js";
import { defineEntity, type EntityOf } from "../../state/kind.js";
import type { AcpState } from "../../state/state.js";

const agent: Schema<{ readonly name: string; readonly version: string | null }> = z.object({
  name: text,
  version: z.nullable(text),
});

export const CONNECTION = defineEntity({
  type: "connection",
  list: "",
  scope: "own",
  fields: {
    protocolVersion: orNull<ProtocolVersion>(protocolVersion),
    agent: orNull(agent),
    capabilities: orNull(object),
    authMethods: listOf(named),
  },
  keyOf: () => "",
  find: (state): object => state.connection,
});

/** What the handshake said. `capabilities` are as sent; `supports` reads both versions. */
export interface Connection extends EntityOf<typeof CONNECTION> {}

/** The protocol version, and what the agent said of itself in the handshake. */
export function getConnection(state: AcpState): Connection {
  return state.connection;
}
