import { getItem, textOf, type ConversationRow, type Permission, type Plan } from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import React, { type ReactElement, type ReactNode } from "react";
import { Status } from "./Status.js";
import { TaskCard } from "./TaskCard.js";
import { ToolCard } from "./ToolCard.js";

interface Props {
  readonly sessionId: string;
  readonly row: ConversationRow;
}

/** One row of a conversation. What a subagent did is set in. */
export function Row({ sessionId, row }: Props): ReactElement {
  const item = getItem(useAcpStory().state, sessionId, row);
  const drawn = <Item sessionId={sessionId} row={row} />;
  return item && "parentId" in item && item.parentId !== null ? <div className="nested">{drawn}</div> : drawn;
}

function Item({ sessionId, row }: Props): ReactNode {
  const { state } = useAcpStory();
  switch (row.type) {
    case "message":
    case "prompt":
    case "rejectedPrompt": {
      const said = getItem(state, sessionId, row);
      return (
        said && (
          <p className="message" data-role={"role" in said ? said.role : "user"}>
            {textOf(said.content).trim()}
          </p>
        )
      );
    }
    case "toolCall": {
      const call = getItem(state, sessionId, row);
      return call && <ToolCard sessionId={sessionId} call={call} />;
    }
    case "task": {
      const task = getItem(state, sessionId, row);
      return task && <TaskCard task={task} />;
    }
    case "plan": {
      const plan = getItem(state, sessionId, row);
      return plan && <PlanCard plan={plan} />;
    }
    case "permission": {
      const permission = getItem(state, sessionId, row);
      return permission && <PermissionLine permission={permission} />;
    }
    case "elicitation": {
      const question = getItem(state, sessionId, row);
      return (
        question && (
          <p className="warning">
            {question.message} <Status value={question.status} />
          </p>
        )
      );
    }
    case "notice":
      return <p className="warning">{getItem(state, sessionId, row)?.title}</p>;
    default:
      return <p className="hint">Context compaction: {getItem(state, sessionId, row)?.status}</p>;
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
