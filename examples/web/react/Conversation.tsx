import { getItem, listConversation, type ConversationRow, type Exchange, type Store } from "@acp-fold/core";
import { memo, type ReactNode } from "react";
import { keyOf, lineOf, noteOf, WINDOW } from "../line.js";
import { useAcp } from "./use-acp.js";

interface Props {
  readonly store: Store;
  readonly sessionId: string;
}

/** The conversation holds only keys, so a streamed token renders its own row and not the list. */
export function Conversation({ store, sessionId }: Props): ReactNode {
  const exchanges = useAcp(store, (state) => listConversation(state, sessionId, WINDOW));
  return exchanges.map((exchange) => (
    <Article key={exchange.key} store={store} sessionId={sessionId} exchange={exchange} />
  ));
}

const Article = memo(function Article({
  exchange,
  ...props
}: Props & { readonly exchange: Exchange }): ReactNode {
  return (
    <article>
      <ol>
        {exchange.rows.map((row) => (
          <Row key={keyOf(row)} {...props} row={row} />
        ))}
      </ol>
      <footer>{noteOf(exchange)}</footer>
    </article>
  );
});

const Row = memo(function Row({
  store,
  sessionId,
  row,
}: Props & { readonly row: ConversationRow }): ReactNode {
  const line = lineOf(useAcp(store, (state) => getItem(state, sessionId, row)));
  return (
    line && (
      <li data-role={line.role} data-status={line.status}>
        <span>{line.text}</span>
        <small>{line.status}</small>
      </li>
    )
  );
});
