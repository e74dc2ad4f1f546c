import { Unusable } from "../editing/report.js";
import { begin, diagnose, type Transaction } from "../editing/transaction.js";
import { causeOf, quote, type Diagnostic } from "../model/diagnostics.js";
import type { AcpEvent } from "../model/events.js";
import { isList, isObject } from "../model/json.js";
import type { Transition } from "../model/transitions.js";
import { checkState } from "../state/settings.js";
import type { AcpState } from "../state/state.js";
import { foldMessage } from "./frames.js";
import { WIRING } from "./wiring.js";

/** The state after one event, what the event changed, and what was wrong with it. */
export interface Step {
  readonly state: AcpState;
  readonly transitions: readonly Transition[];
  readonly diagnostics: readonly Diagnostic[];
}

export function reduce(state: AcpState, event: AcpEvent): AcpState {
  const tx = begin(state, WIRING);
  applyEvent(tx, event);
  return tx.state;
}

export function step(state: AcpState, event: AcpEvent): Step {
  const transitions: Transition[] = [];
  const diagnostics: Diagnostic[] = [];
  const tx = begin(state, WIRING, transitions, diagnostics);
  applyEvent(tx, event);
  return { state: tx.state, transitions, diagnostics };
}

export function fold(events: Iterable<AcpEvent>, state: AcpState): AcpState {
  checkState(state, "fold");
  const tx = begin(state, WIRING);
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
    const isBatch = isList(message) && message.length > 0 && (from === "agent" || from === "client");
    if (isBatch) for (const frame of message) applyMessage(tx, from, frame);
    else applyMessage(tx, from, message);
  } catch (error) {
    diagnoseThrow(tx, event, error);
  }
}

function applyMessage(tx: Transaction, from: unknown, message: unknown): void {
  try {
    foldMessage(tx, from, message);
  } catch (error) {
    if (error instanceof Unusable) diagnose(tx, "invalid-event", error.message);
    else diagnoseThrow(tx, message, error);
  }
}

/** What JSON cannot express, such as a getter that throws, is the event's fault. Any other throw is ours. */
function diagnoseThrow(tx: Transaction, input: unknown, error: unknown): void {
  try {
    JSON.stringify(input);
  } catch {
    return diagnose(tx, "invalid-event", `The event could not be read to its end: ${causeOf(error)}.`);
  }
  const message = `acp-fold itself failed on this event, which may be applied in part: ${causeOf(error)}. The agent is not at fault. Please report this bug, with the log.`;
  diagnose(tx, "internal-error", message);
}
