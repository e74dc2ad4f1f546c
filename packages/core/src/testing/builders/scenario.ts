import { quote } from "../../model/diagnostics.js";
import type { AcpEvent, ProtocolVersion } from "../../model/events.js";
import { Script } from "./script.js";
import { initialize, newSession } from "./setup.js";
import { Wire } from "./wire.js";

/** How a scenario begins. */
export interface ScenarioOptions {
  /** Default `"session"`. */
  readonly sessionId?: string;
  /** The first event's `at`. Default 0. */
  readonly startAt?: number;
  /** Whether `initialize` and `session/new` come first. Default `true`. */
  readonly handshake?: boolean;
}

/** A conversation that can be written out in either version. */
export interface Scenario {
  /** Runs the script, and gives its traffic as new objects. */
  events(version: ProtocolVersion): AcpEvent[];
}

/** Describes a conversation once, for both versions of ACP. */
export function scenario(write: (script: Script) => unknown, options: ScenarioOptions = {}): Scenario {
  const { sessionId = "session", startAt = 0, handshake = true } = options;
  return {
    events(version) {
      if (version !== 1 && version !== 2) {
        throw new TypeError(`events() needs the protocol version, 1 or 2, but got ${quote(version)}.`);
      }
      const wire = new Wire(version, startAt);
      if (handshake) {
        initialize(wire);
        newSession(wire, sessionId);
      }
      if (write(new Script(wire, new Map(), sessionId)) instanceof Promise) {
        throw new TypeError("A scenario's script cannot be async. Let time pass with wait().");
      }
      return wire.events;
    },
  };
}
