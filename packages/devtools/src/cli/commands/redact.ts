import { createAnonymizer, createRedactor } from "@acp-fold/core/recording";
import { count, redactionSummary } from "../format.js";
import { rewrite } from "../rewrite.js";
import { note, printJsonText } from "../terminal.js";

export async function redactFile(file: string, { all }: { all?: boolean }): Promise<void> {
  const redactor = all ? createAnonymizer() : createRedactor();
  for await (const { text } of rewrite(file, redactor)) await printJsonText(text);
  const { removed } = redactor;
  note(all ? `Replaced ${count(removed, "value")} with placeholders.` : redactionSummary(removed));
}
