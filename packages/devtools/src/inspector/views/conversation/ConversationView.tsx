import { listConversation, listPickers, listSessions, type Exchange, type Session } from "@acp-fold/core";
import React, { useState, type ReactElement } from "react";
import { useInspection, useStepState } from "../../inspection.js";
import { digText } from "../../log/frame.js";
import type { Log } from "../../log/log.js";
import { Choice } from "../../parts/Choice.js";
import { Empty } from "../../parts/Empty.js";
import { duration, oneLine, visible } from "../../text/format.js";
import { Item } from "./Item.js";

const FIRST_ROWS = 16;
const GROWTH = 4;
const LOOK_BACK = 500;
const MAX_SESSIONS_OFFERED = 400;

/** One session after this step, as a chat window would draw it. */
export function ConversationView(): ReactElement {
  const { log, seq } = useInspection();
  const state = useStepState();
  const [chosenId, choose] = useState<string>();
  const [limit, setLimit] = useState(FIRST_ROWS);
  const sessions = listSessions(state);
  const named = sessionNear(log, seq);
  const chosen = sessions.find(({ id }) => id === chosenId);
  const session = chosen ?? sessions.find(({ id }) => id === named) ?? sessions.at(-1);
  if (!session) return <Empty title="No session yet">Its conversation will be here.</Empty>;

  // One more than is drawn tells whether there are earlier ones.
  const { shown, hasMore } = lastRows(listConversation(state, session.id, { last: limit + 1 }), limit);
  const offered = [...new Set([...sessions.slice(-MAX_SESSIONS_OFFERED), session])];
  return (
    <div className="acp-stack">
      <div className="acp-bar">
        <Choice
          label="Session of the conversation"
          value={chosen?.id}
          options={[
            [undefined, chosen ? "Auto: follow the step" : `Auto: ${nameOf(session)}`],
            ...offered.map((one) => [one.id, nameOf(one)] as const),
          ]}
          onChange={choose}
        />
        <span className="acp-status" data-status={session.activity}>
          {session.closed ? "closed" : session.activity}
        </span>
        {listPickers(state, session.id).map(({ id, name, value, choices }) => (
          <span key={id}>
            <span className="acp-muted">{oneLine(name)}</span>{" "}
            {oneLine(choices.find((choice) => choice.value === value)?.name ?? String(value))}
          </span>
        ))}
      </div>
      <div className="acp-pane acp-chat" role="log" aria-label="Conversation" aria-live="off" tabIndex={0}>
        <div>
          {hasMore && (
            <button type="button" className="acp-link" onClick={() => setLimit(limit * GROWTH)}>
              Show earlier rows
            </button>
          )}
          {shown.length === 0 && <p className="acp-muted">Nothing has been said yet.</p>}
          {/* Keyed by place, so that a seek fills the same elements. */}
          {shown.map((exchange, place) => (
            <div key={shown.length - place} className="acp-exchange">
              {exchange.rows.map((row, index) => (
                <Item key={index} sessionId={session.id} row={row} />
              ))}
              <Outcome exchange={exchange} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

function Outcome({ exchange }: { readonly exchange: Exchange }): ReactElement {
  const { status, stopReason, cancelled, error, startedAt, endedAt } = exchange;
  const lasted = startedAt !== null && endedAt !== null ? duration(endedAt - startedAt) : null;
  const facts = [cancelled ? "cancelled" : status, stopReason === "cancelled" ? null : stopReason, lasted];
  return (
    <>
      {error && (
        <p className="acp-note" data-severity="error">
          {visible(digText(error, "message") ?? "The request failed.")}
        </p>
      )}
      <p className="acp-rule">{oneLine(facts.filter(Boolean).join(" · "))}</p>
    </>
  );
}

function nameOf({ id, title }: Session): string {
  return oneLine(title ?? id);
}

/** The session that was named last, up to this step. */
function sessionNear({ history, outline }: Log, seq: number): string | undefined {
  for (let at = seq; at >= Math.max(history.start, seq - LOOK_BACK); at--) {
    const { sessionId } = outline.at(at);
    if (sessionId !== undefined) return sessionId;
  }
  return undefined;
}

/** One exchange can have thousands of rows, so the limit counts those. */
function lastRows(exchanges: readonly Exchange[], limit: number): { shown: Exchange[]; hasMore: boolean } {
  const shown: Exchange[] = [];
  let room = limit;
  for (const exchange of exchanges.toReversed()) {
    if (room <= 0) return { shown, hasMore: true };
    shown.unshift({ ...exchange, rows: exchange.rows.slice(-room) });
    room -= Math.max(exchange.rows.length, 1);
  }
  return { shown, hasMore: room < 0 };
}
