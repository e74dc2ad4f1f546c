import type { AcpEvent } from "@acp-fold/core";

const MARK = "acp-fold record did not save ";

/** Stands where traffic is missing. As an event, it stays through `redact` and shows wherever the log is folded. */
export function gapMark(from: "client" | "agent", what: string): AcpEvent {
  return { at: Date.now(), from, message: MARK + what };
}

/** What is missing, as a sentence, if the event is such a mark. */
export function gapIn({ message }: AcpEvent): string | undefined {
  return typeof message === "string" && message.startsWith(MARK) ? `${message}.` : undefined;
}
