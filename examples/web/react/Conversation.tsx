import { listTranscript, type Store, type TranscriptItem } from "@acp-fold/core";
import { memo, type ReactNode } from "react";
import { lineOf, noteOf, WINDOW } from "../line.js";
import { useAcp } from "./use-acp.js";

export function Conversation({
  store,
  sessionId,
}: {
  readonly store: Store;
  readonly sessionId: string;
}): ReactNode {
  return useAcp(store, (state) => listTranscript(state, sessionId, WINDOW)).map((exchange) => (
    <article key={exchange.key}>
      <ol>
        {exchange.items.map((item) => (
          <Item key={item.key} item={item} />
        ))}
      </ol>
      <footer>{noteOf(exchange)}</footer>
    </article>
  ));
}

/** An item that has not changed is the same object, so a streamed token renders no other. */
const Item = memo(function Row({ item }: { readonly item: TranscriptItem }): ReactNode {
  const { text, role, status } = lineOf(item);
  return (
    <li>
      <p data-role={role} data-status={status}>
        <span>{text}</span>
        <small>{status}</small>
      </p>
      <ol>
        {item.children.map((child) => (
          <Item key={child.key} item={child} />
        ))}
      </ol>
    </li>
  );
});
