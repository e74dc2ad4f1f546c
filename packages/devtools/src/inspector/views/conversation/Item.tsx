import { diffsOf, type ContentBlock, type EntityRef, type TranscriptItem } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { isSame, labelOf } from "../../log/entities.js";
import { Clipped } from "../../parts/Clipped.js";
import { oneLine } from "../../text/format.js";

const OUTPUT_CHARS = 400;
const OUTPUT_LINES = 4;
const DEEPEST_INDENT = 8;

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

export interface Row {
  readonly item: TranscriptItem;
  /** How many calls and tasks it is inside. */
  readonly depth: number;
}

/** One row of a conversation, marked if this step changed it. */
export function Item({ item, depth }: Row): ReactElement {
  const { history, seq, blame } = useInspection();
  const { type, sessionId, value } = item;
  const { label = labelOf(type), title, status, text, output, field } = lookOf(item);
  const ref: EntityRef = { entity: type, sessionId, key: "key" in value ? value.key : value.id };
  const isChanged = seq >= history.start && history.transitionsAt(seq).some((one) => isSame(one, ref));
  return (
    <div
      className="acp-item"
      data-label={label}
      data-changed={isChanged || undefined}
      style={depth > 0 ? { marginLeft: `${Math.min(depth, DEEPEST_INDENT)}em` } : undefined}
    >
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

function lookOf(item: TranscriptItem): Look {
  const { type, value } = item;
  switch (type) {
    case "message":
      return { label: value.role, text: spoken(value.content), field: "content" };
    case "prompt":
    case "rejectedPrompt":
      return { label: "user", text: spoken(value.content), field: "content" };
    case "toolCall": {
      const { kind, title, name, status } = value;
      return { label: kind, title: title ?? name, status, output: outputOf(item), field: "status" };
    }
    case "plan":
      if (value.content !== null) return { text: value.content, field: "content" };
      return {
        text: value.entries.map((one) => `[${one.status}] ${one.content}`).join("\n"),
        field: "entries",
      };
    case "task":
      return { title: value.title, status: value.status, text: value.result, field: "status" };
    case "compaction":
      return { status: value.status, text: value.error ?? spoken(value.summary), field: "status" };
    case "permission": {
      const { title, status, options, optionId } = value;
      const text = options.map((one) => `${one.optionId === optionId ? "◉" : "○"} ${one.name}`).join("  ");
      return { title, status, text, field: "status" };
    }
    case "elicitation":
      return { status: value.status, text: value.message, field: "status" };
    case "notice":
      return { title: value.title, status: value.severity, text: value.description, field: "title" };
  }
}

/** A block that is not text is only named: an image or a link would reach outside the page. */
function spoken(content: readonly ContentBlock[]): string {
  return content.map((block) => (block.type === "text" ? block.text : `[${block.type}]`)).join("\n");
}

/** The files that a call changed, and the end of what it printed. */
function outputOf({ value: call, output: { text: printed } }: TranscriptItem<"toolCall">): string {
  const end = printed.slice(-OUTPUT_CHARS).trimEnd().split(/\r?\n/).slice(-OUTPUT_LINES).join("\n");
  const files = diffsOf(call).map(({ operation, path }) => `${operation} ${path}`);
  return [...files, end.length < printed.trimEnd().length ? `…${end}` : end].filter(Boolean).join("\n");
}
