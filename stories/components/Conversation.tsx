import {
  getItem,
  listPendingRequests,
  listSessions,
  listTimeline,
  textOf,
  type Session,
  type TimelineRow,
} from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import React, { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import { Status } from "./Status.js";
import { TaskCard } from "./TaskCard.js";
import { ToolCard } from "./ToolCard.js";

const ROWS_SHOWN = 40;
const SESSIONS_SHOWN = 4;

/** A small chat client: the newest rows of the newest sessions, at the panel's step. */
export function Conversation({ badge }: { readonly badge?: ReactNode }): ReactElement {
  const sessions = listSessions(useAcpStory().state).slice(-SESSIONS_SHOWN);
  return (
    <main className="sessions">
      {sessions.length === 0 && <p className="hint">No session yet. Step on in the ACP panel.</p>}
      {sessions.map((session) => (
        <SessionColumn key={session.id} session={session} badge={badge} />
      ))}
    </main>
  );
}

function SessionColumn({
  session,
  badge,
}: {
  readonly session: Session;
  readonly badge: ReactNode;
}): ReactElement {
  const { state } = useAcpStory();
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    rows.current?.scrollTo({ top: rows.current.scrollHeight });
  }, [state]);
  return (
    <section>
      <header>
        <h2>{session.title ?? session.id}</h2>
        {badge}
        <Status value={session.activity} />
      </header>
      <div ref={rows} className="rows" tabIndex={0}>
        {listTimeline(state, session.id)
          .slice(-ROWS_SHOWN)
          .map((row) => (
            <Row key={`${row.type}:${row.key}`} sessionId={session.id} row={row} />
          ))}
        {listPendingRequests(state)
          .filter(({ sessionId }) => sessionId === session.id)
          .map((request) => (
            <p key={request.key} className="warning">
              Waiting for the user: {request.type === "permission" ? request.title : request.message}
            </p>
          ))}
      </div>
    </section>
  );
}

function Row({
  sessionId,
  row,
}: {
  readonly sessionId: string;
  readonly row: TimelineRow;
}): ReactElement | null {
  const item = getItem(useAcpStory().state, sessionId, row);
  if (!item) return null;
  if ("reportedStatus" in item) return <ToolCard sessionId={sessionId} call={item} />;
  if ("runs" in item) return <TaskCard task={item} />;
  if ("role" in item) {
    return (
      <p className="message" data-role={item.role}>
        {textOf(item.content).trim()}
      </p>
    );
  }
  if (!("entries" in item)) return <p className="hint">Context compaction: {item.status}</p>;
  return (
    <article className="card" aria-label="Plan">
      {item.content}
      {item.entries.map(({ content, status }, index) => (
        <p key={index}>
          <Status value={status} /> {content}
        </p>
      ))}
    </article>
  );
}
