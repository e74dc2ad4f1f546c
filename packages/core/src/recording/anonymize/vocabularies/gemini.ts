import type { Vocabulary } from "../vocabulary.js";

export const gemini: Vocabulary = {
  keys: "input_tokens output_tokens quota token_count",
  names: ["invoke_agent__{}", "run_shell_command__{}", "mcp_{}__{}", "{} ({} MCP Server)"],
  lines: [
    "Command cancelled by user.",
    "Output before cancellation:",
    "[MODE_UPDATE] {}",
    "[Function Response: {}]",
    "<session_context>",
    "This is the Gemini CLI.{}",
  ],
};
