import { listTranscript, listTree, type Session, type TranscriptExchange } from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import React, { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import { Rows } from "./Row.js";
import { Status } from "./Status.js";

const EXCHANGES_SHOWN = 4;
const SESSIONS_SHOWN = 4;

/** A small chat client: the newest exchanges of the newest sessions, at the panel's step. */
export function Conversation({ badge }: { readonly badge?: ReactNode }): ReactElement {
  const sessions = listTree(useAcpStory().state)
    .flatMap(({ session }) => session ?? [])
    .slice(-SESSIONS_SHOWN);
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
        {listTranscript(state, session.id, { last: EXCHANGES_SHOWN }).map((exchange) => (
          <ExchangeRows key={exchange.key} exchange={exchange} />
        ))}
      </div>
    </section>
  );
}

function ExchangeRows({ exchange }: { readonly exchange: TranscriptExchange }): ReactElement {
  const outcome = outcomeOf(exchange);
  return (
    <>
      <Rows items={exchange.items} />
      {outcome !== undefined && <p className="hint outcome">{outcome}</p>}
    </>
  );
}

/** Nothing for an exchange that runs, or that ended as usual. */
function outcomeOf({ status, stopReason, cancelled, error }: TranscriptExchange): string | undefined {
  const cause = error ? `: ${error.message}` : "";
  if (status === "queued") return "Queued";
  if (status === "rejected") return `Refused${cause}`;
  if (cancelled) return "Cancelled";
  return stopReason === null || stopReason === "end_turn" ? undefined : `Stopped by ${stopReason}${cause}`;
}
