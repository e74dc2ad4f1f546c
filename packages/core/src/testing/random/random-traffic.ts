import type { AcpEvent, ProtocolVersion } from "../../index.js";
import { quote } from "../../model/diagnostics.js";
import { Script } from "../builders/script.js";
import { initialize, newSession } from "../builders/setup.js";
import { Wire } from "../builders/wire.js";
import { Actor, type Stage } from "./actor.js";
import { BETWEEN_TURNS, IN_TURN } from "./acts.js";
import { Dice } from "./dice.js";

/** Which random conversation to write. */
export interface RandomTrafficOptions {
  /** The same seed gives the same traffic, in one release of acp-fold. */
  readonly seed: number | string;
  readonly version: ProtocolVersion;
  /** How many events. A shorter stream is the start of a longer one. Default 100. */
  readonly length?: number | undefined;
  /** Writes traffic of your own, such as a vendor's, now and then during a turn. `random` is seeded too. */
  readonly mixIn?: ((script: Script, random: () => number) => unknown) | undefined;
}

const MIXED_IN = 0.15;
/** Older sessions are left alone, so that a step's cost does not grow with the stream. */
const ACTIVE_SESSIONS = 4;

/**
 * A conversation that could happen, valid by the SDK's JSON Schemas: several sessions with their turns, calls,
 * requests, terminals, plans, subagents, replays and lost connections. It may stop in the middle of anything.
 */
export function randomTraffic({ seed, version, length = 100, mixIn }: RandomTrafficOptions): AcpEvent[] {
  if (typeof seed !== "number" && typeof seed !== "string") throw wrong("seed", "a number or a string", seed);
  if (version !== 1 && version !== 2) throw wrong("version", "1 or 2", version);
  if (!Number.isSafeInteger(length) || length < 0) throw wrong("length", "a whole number from 0", length);

  const wire = new Wire(version, 0);
  const dice = new Dice(seed);
  initialize(wire);
  newSession(wire, "session");
  const first = new Actor(new Script(wire, new Map(), "session"), false);
  let ids = 0;
  const stage: Stage = { dice, actors: [first], newId: (prefix) => `${prefix}-${++ids}` };
  while (wire.events.length < length) {
    const { actors } = stage;
    const [oldest = first, ...others] = actors.filter(({ isChild, turns }) => !isChild || turns > 0);
    actors.splice(0, Infinity, oldest, ...others.slice(1 - ACTIVE_SESSIONS));
    const actor = dice.pick(oldest, ...actors);
    wire.now += dice.below(200);
    if (mixIn && actor.turns > 0 && dice.chance(MIXED_IN)) mixIn(actor.script, dice.next);
    else dice.any(actor.turns > 0 ? IN_TURN : BETWEEN_TURNS)?.(actor, stage);
  }
  return wire.events.slice(0, length);
}

function wrong(name: string, allowed: string, value: unknown): TypeError {
  return new TypeError(`The option ${name} must be ${allowed}, but is ${quote(value)}.`);
}
