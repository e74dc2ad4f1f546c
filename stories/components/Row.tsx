import { textOf, type Permission, type Plan, type TranscriptItem } from "@acp-fold/core";
import React, { Fragment, type ReactElement, type ReactNode } from "react";
import { Status } from "./Status.js";
import { TaskCard } from "./TaskCard.js";
import { ToolCard } from "./ToolCard.js";

const ROWS_SHOWN = 40;

/** The newest items. What happened inside a call or a task is set in below it. */
export function Rows({ items }: { readonly items: readonly TranscriptItem[] }): ReactNode {
  return items.slice(-ROWS_SHOWN).map((item) => (
    <Fragment key={item.key}>
      <Row item={item} />
      {item.children.length > 0 && (
        <div className="nested">
          <Rows items={item.children} />
        </div>
      )}
    </Fragment>
  ));
}

function Row({ item }: { readonly item: TranscriptItem }): ReactElement {
  switch (item.type) {
    case "message":
    case "prompt":
    case "rejectedPrompt":
      return (
        <p className="message" data-role={item.type === "message" ? item.value.role : "user"}>
          {textOf(item.value.content).trim()}
        </p>
      );
    case "toolCall":
      return <ToolCard item={item} />;
    case "task":
      return <TaskCard task={item.value} />;
    case "plan":
      return <PlanCard plan={item.value} />;
    case "permission":
      return <PermissionLine permission={item.value} />;
    case "elicitation":
      return (
        <p className="warning">
          {item.value.message} <Status value={item.value.status} />
        </p>
      );
    case "notice":
      return <p className="warning">{item.value.title}</p>;
    case "compaction":
      return <p className="hint">Context compaction: {item.value.status}</p>;
  }
}

function PlanCard({ plan }: { readonly plan: Plan }): ReactElement {
  return (
    <article className="card" aria-label="Plan">
      {plan.content}
      {plan.entries.map(({ content, status }, index) => (
        <p key={index}>
          <Status value={status} /> {content}
        </p>
      ))}
    </article>
  );
}

function PermissionLine({ permission }: { readonly permission: Permission }): ReactElement {
  const { status, title, options, optionId } = permission;
  if (status === "pending") return <p className="warning">Waiting for the user: {title}</p>;
  const chosen = options.find((option) => option.optionId === optionId)?.name ?? optionId;
  return (
    <p className="hint outcome">
      {status === "cancelled" ? "The request was cancelled" : `The user chose: ${chosen}`}
    </p>
  );
}
