import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "input_tokens output_tokens quota token_count",
  words: "invoke_agent run_shell_command",
  names: ["{word}__{word}", "mcp_{word}", "{word} ({} MCP Server)"],
  lines: [
    "Command cancelled by user.",
    "Output before cancellation:",
    "[MODE_UPDATE] {word}",
    "<session_context>",
    "This is the Gemini CLI.{}",
    "[Function Response: {}]",
  ],
};
