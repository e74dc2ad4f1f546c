import { digText, isList, type OutputFacts, type ToolCall } from "../../toolkit.js";
import { parsed } from "../shared/json-text.js";

const [STDOUT, STDERR, EXIT] = ["\nStdout: ", "\nStderr: ", "\nExit Code: "];

/** The report that the model gets of a command: its line, both streams and how it ended. */
function readReport(report: string): OutputFacts | undefined {
  const exit = report.lastIndexOf(EXIT);
  const [out, err] = [report.indexOf(STDOUT), report.lastIndexOf(STDERR, exit)];
  if (out < 0 || err < out || exit < err) return undefined;
  const streams = [report.slice(out + STDOUT.length, err), report.slice(err + STDERR.length, exit)];
  const code = parseInt(report.slice(exit + EXIT.length));
  return {
    text: streams.filter((stream) => stream !== "(empty)").join(""),
    exitCode: Number.isNaN(code) ? null : code,
  };
}

export function describeOutput({
  meta,
  mcp,
  name,
  title,
  rawOutput,
  reportedStatus,
}: ToolCall): OutputFacts | undefined {
  if (!meta?.["codebuddy.ai/toolName"]) return undefined;
  // Until it has a title of its own, its content is the newest piece of the input.
  if (title === name && rawOutput === null && reportedStatus === "in_progress") return { text: "" };
  const text = digText(rawOutput, "text");
  if (name === "Bash") return readReport(text ?? "");
  // An MCP tool's blocks come as JSON text.
  const blocks = mcp && parsed(text);
  return isList(blocks)
    ? { text: blocks.flatMap((block) => digText(block, "text") ?? []).join("\n") }
    : undefined;
}
