import type { AcpEvent } from "../../index.js";
import { redactorOf, type Redactor } from "../rewrite/redactor.js";
import { Secrets } from "./secrets.js";

/** The streaming form of `redactRecording`. */
export function createRedactor(): Redactor {
  return redactorOf(new Secrets());
}

/**
 * A log without the secrets that can be recognised, also those that are split over chunks, and how many there were.
 * Pass `createAnonymizer()` as `redactor` to anonymize it instead.
 */
export function redactRecording(
  events: Iterable<AcpEvent>,
  redactor: Redactor = createRedactor(),
): { events: AcpEvent[]; removed: number } {
  return { events: redactor.push(events).concat(redactor.flush()), removed: redactor.removed };
}

/**
 * One event without its secrets. An event that has none is returned as it is.
 * It cannot see a secret that is split over chunks: use `redactRecording` for a log.
 */
export function redact(event: AcpEvent): AcpEvent {
  return redactRecording([event]).events[0] ?? event;
}
