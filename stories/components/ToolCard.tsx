import { diffsOf, type TranscriptItem } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { Status } from "./Status.js";

/** A tool call as a chat client would draw it. */
export function ToolCard({ item }: { readonly item: TranscriptItem<"toolCall"> }): ReactElement {
  const { value: call, output } = item;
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
      {output.text !== "" && <pre>{output.text}</pre>}
    </article>
  );
}
