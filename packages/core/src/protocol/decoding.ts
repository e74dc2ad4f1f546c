import type { DiagnosticCode } from "../model/diagnostics.js";
import type { ProtocolVersion } from "../model/events.js";
import type { Settings } from "../model/options.js";
import type { Rule } from "../model/transitions.js";
import type { Wire } from "../state/wire.js";
import type { Change } from "./changes.js";

/** One event's decoding: what it reads, and what it has produced so far. */
export interface Decoding {
  readonly settings: Settings;
  wire: Wire;
  readonly changes: Change[];
}

/** Ends the decoding of a frame that cannot be used at all. It becomes an `invalid-event`. */
export class Unusable extends Error {}

export function report(decoding: Decoding, code: DiagnosticCode, message: string, once?: string): void {
  decoding.changes.push({ type: "diagnostic", code, message, once });
}

/** Until the version is known, v1's rules apply. */
export function isV2(decoding: Decoding): boolean {
  return decoding.wire.version === 2;
}

export function setVersion(decoding: Decoding, version: ProtocolVersion, rule: Rule): void {
  const adoptsOrphans = decoding.wire.version === null && version === 2;
  decoding.wire = { ...decoding.wire, version };
  decoding.changes.push({ type: "version", version, rule, adoptsOrphans });
}

export function inferVersion(decoding: Decoding, version: ProtocolVersion | undefined): void {
  if (decoding.wire.version === null && version !== undefined)
    setVersion(decoding, version, "version-inferred");
}

/** The message for the first time that not knowing the version decides something. */
export function versionAssumed(what: string): string {
  return `The protocol version is not known, so ${what}, as in ACP v1. Pass the option protocolVersion, or fold the handshake too.`;
}
