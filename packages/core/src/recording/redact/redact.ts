import type { AcpEvent } from "../../index.js";
import { redactorOf, type Redactor } from "../rewrite/redactor.js";
import { withGrowth } from "./growth.js";
import { Secrets } from "./secrets.js";

/** The streaming form of `redactRecording`. */
export function createRedactor(): Redactor {
  const secrets = new Secrets();
  return withGrowth(secrets, redactorOf(secrets));
}

/**
 * A log without the secrets that can be recognised, also those that are repeated or split over events, and how many there were.
 * Pass `createAnonymizer()` as `redactor` to anonymize it instead.
 */
export function redactRecording(
  events: Iterable<AcpEvent>,
  redactor: Redactor = createRedactor(),
): { events: AcpEvent[]; removed: number } {
  return { events: redactor.push(events).concat(redactor.flush()), removed: redactor.removed };
}
