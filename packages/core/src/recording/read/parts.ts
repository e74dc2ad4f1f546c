import { findMessages } from "./find.js";
import { scanText, type LogRecord } from "./scanner.js";

/** The line of each message and each other item in a record that lists many, such as `{ "events": [ … ] }`. */
export function linesWithin(
  { source, line }: LogRecord,
  messageCount: number,
  itemCount: number,
): { messages: number[]; items: number[] } {
  const messages: number[] = [];
  const items: number[] = [];
  const ignore = (): void => {};
  const record = (part: LogRecord): void => {
    const found = findMessages(part.value, "", { unreadable: ignore, item: ignore });
    if (found.length === 0) items.push(part.line);
    found.forEach(() => messages.push(part.line));
  };
  if (messageCount + itemCount > 1 && source.includes("\n")) {
    scanText(source.slice(1), line, { record, problem: ignore }, 1);
  }
  // The parts are found by their text, and count only if they agree with the whole.
  return {
    messages: messages.length === messageCount ? messages : [],
    items: items.length === itemCount ? items : [],
  };
}
