import { quote, type Diagnostic } from "../model/diagnostics.js";
import type { AcpEvent } from "../model/events.js";
import { isObject } from "../model/json.js";
import type { Transition } from "../model/transitions.js";
import { decode, isBatch } from "../protocol/decode.js";
import { initialState, type AcpState } from "../state/state.js";
import { apply } from "./apply.js";
import { begin, diagnose, type Transaction } from "./transaction.js";

/** The state after one event, what the event changed, and what was wrong with it. */
export interface Step {
  readonly state: AcpState;
  readonly transitions: readonly Transition[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The state after one more event. It never throws, and never mutates or freezes the event. */
export function reduce(state: AcpState, event: AcpEvent): AcpState {
  const tx = begin(state);
  applyEvent(tx, event);
  return tx.state;
}

/** Like `reduce`, and also says what changed and why. */
export function step(state: AcpState, event: AcpEvent): Step {
  const transitions: Transition[] = [];
  const diagnostics: Diagnostic[] = [];
  const tx = begin(state, transitions, diagnostics);
  applyEvent(tx, event);
  return { state: tx.state, transitions, diagnostics };
}

/** The same result as `reduce` event by event, without the states in between. */
export function fold(events: Iterable<AcpEvent>, state: AcpState = initialState()): AcpState {
  const tx = begin(state);
  for (const event of events) applyEvent(tx, event);
  return tx.state.events === state.events ? state : tx.state;
}

function applyEvent(tx: Transaction, event: unknown): void {
  tx.seq = tx.state.events++;
  try {
    if (!isObject(event)) {
      return diagnose(
        tx,
        "invalid-event",
        `An event is an object with from and message, but this is ${quote(event)}.`,
      );
    }
    const { from, message, at } = event;
    tx.at = typeof at === "number" && Number.isFinite(at) ? at : null;
    if (isBatch(from, message)) for (const frame of message) applyMessage(tx, from, frame);
    else applyMessage(tx, from, message);
  } catch (error) {
    // Only what JSON cannot express gets here, such as a getter that throws, or text too long for a string.
    const cause = error instanceof Error ? error.message : "an unknown error";
    diagnose(tx, "invalid-event", `The event could not be read to its end: ${quote(cause)}.`);
  }
}

function applyMessage(tx: Transaction, from: unknown, message: unknown): void {
  const { state } = tx;
  const { wire, changes } = decode(state.settings, state.wire, from, message);
  state.wire = wire;
  for (const change of changes) apply(tx, change);
}
