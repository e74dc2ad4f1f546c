import { digList, digText, textOf, type OutputFacts, type ToolCall } from "../../toolkit.js";

function textOfItem(item: unknown): string {
  const blocks = digList(item, "Json", "content").map((block) => digText(block, "text"));
  return (
    digText(item, "Text") ??
    [digText(item, "Json", "stdout"), digText(item, "Json", "stderr"), ...blocks].join("")
  );
}

/** The older engine lists a result's items. The newer one repeats its whole result as JSON in the content. */
export function describeOutput({ content, rawOutput }: ToolCall): OutputFacts | undefined {
  const items = digList(rawOutput, "items");
  if (items.length > 0) {
    const code = /^exit (?:status|code): (\d+)$/.exec(
      digText(items.at(-1), "Json", "exit_status") ?? "",
    )?.[1];
    return {
      text: items.map(textOfItem).join("\n") || undefined,
      exitCode: code === undefined ? undefined : Number(code),
    };
  }
  const text =
    digText(rawOutput, "output") ?? digText(rawOutput, "message") ?? digText(rawOutput, "response");
  return text !== undefined && textOf(content).startsWith('{"') ? { text } : undefined;
}
