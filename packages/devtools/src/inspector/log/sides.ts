import { initialState, type AcpEvent, type Options, type ProtocolVersion } from "@acp-fold/core";
import { optionsOf } from "@acp-fold/core/recording";
import { stateBefore } from "./entities.js";
import { dig, isObject } from "./frame.js";
import type { Log } from "./log.js";
import type { Recipe } from "./refold.js";
import { switchOff } from "./position.js";

/** One way to read a stream. `null` leaves a setting as the log has it. */
export interface Side {
  readonly version: ProtocolVersion | null;
  readonly dialect: Options["dialect"] | null;
}

/** How to fold a log from nothing as one side of a comparison. */
export function recipeFor(side: Side, { history }: Log, off: readonly number[]): Recipe {
  const options = optionsOf(stateBefore(history));
  const without = switchOff(off);
  return {
    from: initialState({
      ...options,
      protocolVersion: side.version ?? options.protocolVersion,
      dialect: side.dialect ?? options.dialect,
    }),
    rewrite: (event, seq) => withVersion(without(event, seq), side.version),
  };
}

// A handshake outranks the protocolVersion option, so the handshake itself has to say the other version.
function withVersion(event: AcpEvent, protocolVersion: ProtocolVersion | null): AcpEvent {
  if (protocolVersion === null || dig(event, "from") !== "agent") return event;
  const rewrite = (message: unknown): unknown => {
    if (!isObject(message) || !isObject(message.result) || !("protocolVersion" in message.result))
      return message;
    return { ...message, result: { ...message.result, protocolVersion } };
  };
  const message = Array.isArray(event.message) ? event.message.map(rewrite) : rewrite(event.message);
  return message === event.message ? event : { ...event, from: "agent", message };
}
