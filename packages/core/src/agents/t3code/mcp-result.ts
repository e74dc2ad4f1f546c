import { dig, isList, isObject, type JsonObject, type ToolCall } from "../../toolkit.js";
import { parsed } from "../shared/json-text.js";

/**
 * The structured result of an MCP call, wherever the agent put it. Codex passes MCP's result on,
 * Claude gives its JSON as text, opencode wraps that text, and CodeBuddy gives the blocks as JSON text.
 * Prose and errors give `undefined`.
 */
export function mcpResultOf({
  rawOutput,
  content,
}: Pick<ToolCall, "rawOutput" | "content">): JsonObject | "broken" | undefined {
  const result = dig(rawOutput, "result") ?? rawOutput;
  if (dig(result, "isError") === true) return undefined;
  const structured = dig(result, "structuredContent");
  if (isObject(structured)) return structured;

  const blocks = [
    rawOutput,
    parsed(dig(rawOutput, "text")),
    dig(result, "content"),
    content.map((item) => item.content),
  ]
    .filter(isList)
    .flat();
  const texts = [rawOutput, dig(rawOutput, "output"), ...blocks.map((block) => dig(block, "text"))];
  let found: "broken" | undefined;
  for (const text of texts) {
    // Claude fences a tool's output in its content.
    const json = typeof text === "string" ? text.trim().replace(/^```\w*\n|\n```$/g, "") : "";
    if (!json.startsWith("{")) continue;
    const value = parsed(json);
    if (isObject(value)) return value;
    found = "broken";
  }
  return found;
}
