import {
  listPickers,
  listSessions,
  listTranscript,
  type Session,
  type TranscriptExchange,
} from "@acp-fold/core";
import React, { useState, type ReactElement } from "react";
import { useInspection, useStepState } from "../../inspection.js";
import type { Log } from "../../log/log.js";
import { Choice } from "../../parts/Choice.js";
import { Empty } from "../../parts/Empty.js";
import { duration, oneLine, visible } from "../../text/format.js";
import { Item, type Row } from "./Item.js";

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
  const { shown, hasMore } = lastRows(listTranscript(state, session.id, { last: limit + 1 }), limit);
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
          {shown.map(({ exchange, rows }, place) => (
            <div key={shown.length - place} className="acp-exchange">
              {rows.map((row, index) => (
                <Item key={index} {...row} />
              ))}
              <Outcome exchange={exchange} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

function Outcome({ exchange }: { readonly exchange: TranscriptExchange }): ReactElement {
  const { status, stopReason, cancelled, error, startedAt, endedAt } = exchange;
  const lasted = startedAt !== null && endedAt !== null ? duration(endedAt - startedAt) : null;
  const facts = [cancelled ? "cancelled" : status, stopReason === "cancelled" ? null : stopReason, lasted];
  return (
    <>
      {error && (
        <p className="acp-note" data-severity="error">
          {visible(error.message)}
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

interface Shown {
  readonly exchange: TranscriptExchange;
  readonly rows: readonly Row[];
}

/** An exchange's last rows, each item above its children. It walks backwards, and so visits no others. */
function endOf({ items }: TranscriptExchange, limit: number): Row[] {
  const rows: Row[] = [];
  const path = [{ items, index: items.length - 1 }];
  for (let level = path.at(-1); level && rows.length < limit; level = path.at(-1)) {
    const inner = level.items[level.index]?.children;
    if (inner) path.push({ items: inner, index: inner.length - 1 });
    else {
      path.pop();
      const outer = path.at(-1);
      const item = outer?.items[outer.index--];
      if (item) rows.push({ item, depth: path.length - 1 });
    }
  }
  return rows.toReversed();
}

/** One exchange can have thousands of rows, so the limit counts those. */
function lastRows(
  exchanges: readonly TranscriptExchange[],
  limit: number,
): { shown: Shown[]; hasMore: boolean } {
  const shown: Shown[] = [];
  let room = limit;
  for (const exchange of exchanges.toReversed()) {
    if (room <= 0) return { shown, hasMore: true };
    const rows = endOf(exchange, room + 1);
    shown.unshift({ exchange, rows: rows.slice(-room) });
    room -= Math.max(rows.length, 1);
  }
  return { shown, hasMore: room < 0 };
}
