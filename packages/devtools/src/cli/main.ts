#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, UserError } from "./exit.js";
import { createProgram } from "./program.js";
import { note } from "./terminal.js";

// A reader that has seen enough, such as `head`, closes the pipe. The exit status must still be the command's.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  note(`acp-fold: Cannot write the output: ${error.message}`);
  process.exit(EXIT.unusable);
});
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof UserError) note(`acp-fold: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.unusable;
}
