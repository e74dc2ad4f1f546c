import { getConnection, listSessions, listStoredSessions, type RequestError } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection, useStepState } from "../inspection.js";
import { CONNECTION } from "../log/entities.js";
import { Direction } from "../parts/Direction.js";
import { StepLink } from "../parts/StepLink.js";
import { Table } from "../parts/Table.js";
import { duration, oneLine } from "../text/format.js";
import { Fields } from "./state/Fields.js";

/** Where the connection stands after this step, what each side waits for, and its sessions. */
export function ConnectionView(): ReactElement {
  const { log, seq } = useInspection();
  const { outline } = log;
  const state = useStepState();
  const { agent, protocolVersion, status, error } = getConnection(state);
  const facts = [agent?.version, protocolVersion && `ACP v${protocolVersion}`].filter(Boolean).join(" · ");
  return (
    <div className="acp-pane" tabIndex={0}>
      <h3>
        {oneLine(agent?.title ?? agent?.name ?? "An unnamed agent")}{" "}
        <span className="acp-muted">{oneLine(facts)}</span>{" "}
        <span className="acp-status" data-status={status}>
          {status ?? "no handshake"}
        </span>
      </h3>
      {error && (
        <p className="acp-note" data-severity="error">
          {describe(error)}
        </p>
      )}
      <Table
        label="Unanswered requests"
        none="Neither side waits for the other."
        items={outline.unansweredAt(seq)}
        columns={{
          Method: (at) => (
            <>
              <Direction event={log.history.eventAt(at)} /> <code>{oneLine(outline.at(at).kind)}</code>
            </>
          ),
          Sent: (at) => <StepLink seq={at} />,
          Waiting: (at) => outline.timed && duration(outline.at(seq).time - outline.at(at).time),
        }}
      />
      <Table
        label="Sessions"
        none="None is open."
        items={listSessions(state)}
        columns={{
          Id: ({ id }) => <code>{oneLine(id)}</code>,
          Title: ({ title }) => oneLine(title ?? ""),
          Activity: ({ closed, activity }) => (closed ? "closed" : activity),
          Error: (session) => session.error && describe(session.error),
        }}
      />
      <Table
        label="Stored sessions"
        none="No session/list has reported any."
        items={listStoredSessions(state)}
        columns={{
          Id: ({ id }) => <code>{oneLine(id)}</code>,
          Title: ({ title }) => oneLine(title ?? ""),
          Updated: ({ updatedAt }) => oneLine(updatedAt ?? ""),
        }}
      />
      <h3>Fields</h3>
      <Fields entity={CONNECTION} />
    </div>
  );
}

function describe({ method, code, message }: RequestError): string {
  return `${oneLine(method ?? "The connection")} failed${code === null ? "" : ` with ${code}`}: ${oneLine(message)}`;
}
