import type { AcpEvent } from "../../index.js";
import { redactRecording } from "../redact/redact.js";
import { redactorOf, type Redactor } from "../rewrite/redactor.js";
import { Placeholders } from "./placeholders.js";

/** The streaming form of `anonymize`. It remembers every string that it has replaced. */
export function createAnonymizer(): Redactor {
  return redactorOf(new Placeholders());
}

/**
 * A log with only its structure, kinds, statuses, counts and times. Every other string and key becomes a placeholder,
 * equal for equal values, and every other number 0. It folds to the same entities with the same statuses.
 */
export function anonymize(events: Iterable<AcpEvent>): AcpEvent[] {
  return redactRecording(events, createAnonymizer()).events;
}
