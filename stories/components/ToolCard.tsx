import { diffsOf, getTerminal, textOf, type ToolCall } from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import React, { type ReactElement } from "react";
import { Status } from "./Status.js";

/** A tool call as a chat client would draw it. */
export function ToolCard({
  sessionId,
  call,
}: {
  readonly sessionId: string;
  readonly call: ToolCall;
}): ReactElement {
  const { state } = useAcpStory();
  const terminalOutput = call.terminalIds
    .map((id) => getTerminal(state, sessionId, id)?.output ?? "")
    .join("");
  const output = terminalOutput || textOf(call.content).replace(/^```\w*\n(.*)\n```$/s, "$1");
  return (
    <article className="card" aria-label="Tool call">
      <header>
        <span className="tag">{call.kind}</span>
        <h3>{call.title ?? <i>untitled</i>}</h3>
        <Status value={call.status} />
      </header>
      {diffsOf(call).map(({ path }, index) => (
        <p key={index}>
          Changes <code>{path}</code>
        </p>
      ))}
      {output !== "" && <pre>{output}</pre>}
    </article>
  );
}
