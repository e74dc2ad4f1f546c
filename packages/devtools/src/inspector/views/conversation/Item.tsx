import {
  diffsOf,
  getItem,
  getTerminal,
  textOf,
  type AcpState,
  type ContentBlock,
  type ConversationRow,
  type EntityRef,
  type ToolCall,
} from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection, useStepState } from "../../inspection.js";
import { isSame, labelOf } from "../../log/entities.js";
import { Clipped } from "../../parts/Clipped.js";
import { oneLine } from "../../text/format.js";

const OUTPUT_CHARS = 400;
const OUTPUT_LINES = 4;

/** What a chat window shows of a row. */
interface Look {
  /** Who speaks, or what it is. By default, its type. */
  readonly label?: string;
  readonly title?: string | null;
  readonly status?: string;
  readonly text?: string | null;
  readonly output?: string;
  /** The field whose blame its heading opens. */
  readonly field: string;
}

interface Props {
  readonly sessionId: string;
  readonly row: ConversationRow;
}

/** One row of a conversation, marked if this step changed it. */
export function Item({ sessionId, row }: Props): ReactElement | null {
  const { history, seq, blame } = useInspection();
  const look = lookOf(useStepState(), sessionId, row);
  if (!look) return null;
  const { label = labelOf(row.type), title, status, text, output, field } = look;
  const ref: EntityRef = { entity: row.type, sessionId, key: row.key };
  const isChanged = seq >= history.start && history.transitionsAt(seq).some((one) => isSame(one, ref));
  return (
    <div className="acp-item" data-label={label} data-changed={isChanged || undefined}>
      <button type="button" title={`Every change of ${field}`} onClick={() => blame(ref, field)}>
        <span className="acp-muted">{oneLine(label)}</span> <b>{oneLine(title ?? "")}</b>{" "}
        <span className="acp-status" data-status={status}>
          {oneLine(status ?? "")}
        </span>
      </button>
      {text && (
        <p>
          <Clipped text={text} />
        </p>
      )}
      {output && (
        <pre className="acp-code acp-muted">
          <Clipped text={output} />
        </pre>
      )}
    </div>
  );
}

function lookOf(state: AcpState, sessionId: string, row: ConversationRow): Look | undefined {
  switch (row.type) {
    case "message": {
      const message = getItem(state, sessionId, row);
      return message && { label: message.role, text: spoken(message.content), field: "content" };
    }
    case "prompt":
    case "rejectedPrompt": {
      const prompt = getItem(state, sessionId, row);
      return prompt && { label: "user", text: spoken(prompt.content), field: "content" };
    }
    case "toolCall": {
      const call = getItem(state, sessionId, row);
      if (!call) return undefined;
      const { kind, title, name, status } = call;
      return {
        label: kind,
        title: title ?? name,
        status,
        output: outputOf(state, sessionId, call),
        field: "status",
      };
    }
    case "plan": {
      const plan = getItem(state, sessionId, row);
      if (!plan) return undefined;
      if (plan.content !== null) return { text: plan.content, field: "content" };
      return {
        text: plan.entries.map((one) => `[${one.status}] ${one.content}`).join("\n"),
        field: "entries",
      };
    }
    case "task": {
      const task = getItem(state, sessionId, row);
      return task && { title: task.title, status: task.status, text: task.result, field: "status" };
    }
    case "compaction": {
      const compaction = getItem(state, sessionId, row);
      return (
        compaction && {
          status: compaction.status,
          text: compaction.error ?? spoken(compaction.summary),
          field: "status",
        }
      );
    }
    case "permission": {
      const permission = getItem(state, sessionId, row);
      if (!permission) return undefined;
      const { title, status, options, optionId } = permission;
      const text = options.map((one) => `${one.optionId === optionId ? "◉" : "○"} ${one.name}`).join("  ");
      return { title, status, text, field: "status" };
    }
    case "elicitation": {
      const elicitation = getItem(state, sessionId, row);
      return elicitation && { status: elicitation.status, text: elicitation.message, field: "status" };
    }
    case "notice": {
      const notice = getItem(state, sessionId, row);
      return (
        notice && { title: notice.title, status: notice.severity, text: notice.description, field: "title" }
      );
    }
  }
}

/** A block that is not text is only named: an image or a link would reach outside the page. */
function spoken(content: readonly ContentBlock[]): string {
  return content.map((block) => (block.type === "text" ? textOf([block]) : `[${block.type}]`)).join("\n");
}

/** The files that a call changed, and the end of what it printed. */
function outputOf(state: AcpState, sessionId: string, call: ToolCall): string {
  const terminalId = call.terminalIds.at(-1);
  const printed =
    (terminalId !== undefined && getTerminal(state, sessionId, terminalId)?.output) || textOf(call.content);
  const end = printed.slice(-OUTPUT_CHARS).trimEnd().split(/\r?\n/).slice(-OUTPUT_LINES).join("\n");
  const files = diffsOf(call).map(({ operation, path }) => `${operation} ${path}`);
  return [...files, end.length < printed.trimEnd().length ? `…${end}` : end].filter(Boolean).join("\n");
}
