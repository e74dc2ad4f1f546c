import { getItem, listTimeline, textOf, type Store, type TimelineRow } from "@acp-fold/core";
import { memo, type ReactNode } from "react";
import { useAcp } from "./use-acp.js";

interface Props {
  readonly store: Store;
  readonly sessionId: string;
}

/** The timeline holds only keys, so a streamed token renders its own row and not the list. */
export function Timeline({ store, sessionId }: Props): ReactNode {
  const rows = useAcp(store, (state) => listTimeline(state, sessionId));
  return (
    <ol>
      {rows.map((row) => (
        <Row key={`${row.type}:${row.key}`} store={store} sessionId={sessionId} row={row} />
      ))}
    </ol>
  );
}

const Row = memo(function Row({ store, sessionId, row }: Props & { readonly row: TimelineRow }): ReactNode {
  const item = useAcp(store, (state) => getItem(state, sessionId, row));
  if (item && "role" in item) return <li data-role={item.role}>{textOf(item.content)}</li>;
  if (item && "title" in item) {
    return (
      <li data-status={item.status}>
        <span>{item.title}</span>
        <small>{item.status}</small>
      </li>
    );
  }
  return null;
});
