import { rewrite } from "../rewrite.js";
import { printJsonText } from "../terminal.js";

export async function redactFile(file: string): Promise<void> {
  for await (const { text } of rewrite(file, { redact: true })) await printJsonText(text);
}
