import type { AcpEvent } from "@acp-fold/core";
import { redactRecording, type Problem } from "@acp-fold/core/recording";

/** A problem's text as a redactor takes it: as a line that is no JSON, which is how `record` saves one. */
export function asEvent({ text }: Problem): AcpEvent {
  return { from: "agent", message: text };
}

/** The parser's own words, in brackets, may quote a few characters of the line, which could be part of a secret. */
export function withRedacted(problem: Problem, { message: text }: AcpEvent): Problem {
  if (typeof text !== "string") return problem;
  return { ...problem, message: problem.message.replace(/ \(.*".*\)/s, ""), text };
}

/** A terminal's output may be kept, as in CI. */
export function printable(problem: Problem): Problem {
  const [redacted] = redactRecording([asEvent(problem)]).events;
  return redacted ? withRedacted(problem, redacted) : problem;
}

export function describeProblem(file: string, problem: Problem): string {
  const { line, severity, message, text } = printable(problem);
  return `${file}:${line}: ${severity}: ${message}${text === undefined ? "" : ` It reads: ${text}`}`;
}

const OUTLINE =
  /("(?:method|sessionUpdate|sessionId|toolCallId|status|kind|type)":"[\w/-]*"|(?<=[{,])"\w+":|[{}[\],]+)|[^]/g;

/** A record that has lost its start may have lost the name by which a secret is known, so only its outline is safe. */
export function withoutValues(problem: Problem): Problem {
  const { text } = problem;
  if (text === undefined || text.includes('"jsonrpc"') || !/"\s*[:,}\]]/.test(text)) return problem;
  const outline = text.replace(OUTLINE, (_, kept?: string) => kept ?? "…");
  return { ...problem, text: outline.replace(/…+/g, "…") };
}
