import { eventCount, initialState, step, type AcpState } from "../../index.js";
import type { Diagnostic, DiagnosticCode } from "../../model/diagnostics.js";
import type { AcpEvent } from "../../model/events.js";
import type { Recording } from "../read/reader.js";
import { HINTS, type LintCode } from "./hints.js";
import { RULES } from "./rules.js";

/** A diagnostic of the fold, or a fault that the fold tolerates, with what to do about it. */
export interface Finding extends Omit<Diagnostic, "code"> {
  readonly code: DiagnosticCode | LintCode;
  readonly hint: string;
}

/** Judges one log, as `acp-fold check` does. Each call returns only what it found. */
export interface Linter {
  push(events: Iterable<AcpEvent>): Finding[];
  /**
   * Gives what only the end of the log shows, such as a call that never finished. Given what the reader said of the
   * log, it blames no agent for what a damaged line may hold.
   */
  end(read?: Pick<Recording, "lines" | "problems">): Finding[];
  /** The state after the events so far. */
  readonly state: AcpState;
}

/** Makes a linter that folds from `state`. */
export function createLinter(state: AcpState = initialState()): Linter {
  let latest = state;
  const findings: Finding[] = [];
  const add = (found: Omit<Finding, "hint">): void =>
    void findings.push({ ...found, hint: HINTS[found.code] });
  const rules = RULES.map((rule) =>
    rule((code, seq, message) =>
      add({ code, severity: code === "unread-outcome" ? "info" : "warning", seq, message }),
    ),
  );
  return {
    push(events) {
      for (const event of events) {
        const taken = { seq: eventCount(latest), event, ...step(latest, event) };
        latest = taken.state;
        taken.diagnostics.forEach(add);
        for (const rule of rules) rule.step?.(taken);
      }
      return findings.splice(0);
    },
    end(read) {
      const lastDamaged = read?.problems.findLast(({ text }) => text !== undefined)?.line ?? 0;
      const isLostAfter = (seq: number): boolean => (read?.lines[seq] ?? Infinity) <= lastDamaged;
      for (const rule of rules) rule.end?.(latest, isLostAfter);
      return findings.splice(0);
    },
    get state() {
      return latest;
    },
  };
}
