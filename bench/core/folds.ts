import { initialState, reduce, type AcpEvent, type AcpState } from "@acp-fold/core";

/** The workloads are our own, and checking them here would be timed as parsing. */
export const parse: (line: string) => AcpEvent = JSON.parse;

export function parseOnly(lines: readonly string[]): unknown {
  let last;
  for (const line of lines) last = parse(line);
  return last;
}

export function withReduce(lines: Iterable<string>, start: AcpState = initialState()): AcpState {
  let state = start;
  for (const line of lines) state = reduce(state, parse(line));
  return state;
}

export function updateLine(update: object, sessionId: string = "s"): string {
  return JSON.stringify({
    from: "agent",
    message: { method: "session/update", params: { sessionId, update } },
  });
}
