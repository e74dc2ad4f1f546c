import type { OutputFacts } from "../../toolkit.js";

/** Parts a command's output from the last line, in which its agent gives the exit code. `note` captures that code. */
export function readExitNote(output: string, note: RegExp): OutputFacts | undefined {
  const start = output.lastIndexOf("\n") + 1;
  const code = note.exec(output.slice(start))?.[1];
  if (code === undefined) return undefined;
  const text = output.slice(0, start);
  return { text: text.endsWith("\n\n") ? text.slice(0, -1) : text, exitCode: Number(code) };
}
