import { textOf, type Permission, type Plan, type TranscriptItem } from "@acp-fold/core";
import type { ReactNode } from "react";
import { permissions } from "./acp.js";
import { Markdown } from "./Markdown.js";
import { Question } from "./Question.js";

export function PermissionCard({ request }: { readonly request: Permission }): ReactNode {
  const { status, title, description, subject, options, optionId } = request;
  if (status !== "pending") {
    const chosen = options.find((option) => option.optionId === optionId);
    return <p className="note">{chosen ? `You chose: ${chosen.name}` : "Permission was not given."}</p>;
  }
  return (
    <div className="request" role="group" aria-label="Permission">
      <p>{title ? `Allow ${title}?` : "Allow this?"}</p>
      {description && <p className="note">{description}</p>}
      {subject?.type === "command" && <pre>{subject.command}</pre>}
      <div className="actions">
        {options.map((option) => (
          <button
            key={option.optionId}
            className={option.kind === "allow_once" ? "primary" : undefined}
            // The second click of a double click could land on the next request's button.
            onClick={({ detail }) => detail < 2 && permissions.select(request, option.optionId)}
          >
            {option.name}
          </button>
        ))}
      </div>
    </div>
  );
}

function PlanCard({ plan }: { readonly plan: Plan }): ReactNode {
  return (
    <section className="card plan" aria-label="Plan">
      {plan.content !== null && <Markdown text={plan.content} />}
      <ol>
        {plan.entries.map(({ content, status }, index) => (
          <li key={index} data-status={status} title={status}>
            {content}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What assistant-ui has no part of its own for. */
export function Item({ item }: { readonly item: TranscriptItem }): ReactNode {
  switch (item.type) {
    case "permission":
      return <PermissionCard request={item.value} />;
    case "elicitation":
      return <Question request={item.value} />;
    case "plan":
      return <PlanCard plan={item.value} />;
    case "notice":
      return (
        <p className={item.value.severity === "error" ? "problem" : "note"}>
          {item.value.title} {item.value.description}
        </p>
      );
    case "compaction":
      return (
        <p className="note">
          Compaction of the context: {item.value.error ?? item.value.status.replace("_", " ")}
        </p>
      );
    case "message":
      return item.value.role === "session" ? (
        <blockquote>
          <Markdown text={textOf(item.value.content)} />
        </blockquote>
      ) : (
        <p className="note">Content of an unknown kind.</p>
      );
    default:
      return null;
  }
}
