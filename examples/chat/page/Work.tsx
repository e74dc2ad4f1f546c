import { diffsOf, isUnfinished, type FileDiff, type TranscriptItem } from "@acp-fold/core";
import { diffLines } from "diff";
import { memo, type ReactNode } from "react";
import stripAnsi from "strip-ansi";
import { Markdown } from "./Markdown.js";

interface Props<Type extends "toolCall" | "task"> {
  readonly item: TranscriptItem<Type>;
  readonly children: ReactNode;
}

/** Past this, two texts are shown whole, since finding their common lines would freeze the page. */
const LONGEST_DIFF = 2000;

function Status({ status }: { readonly status: string }): ReactNode {
  return (
    <span className="status" data-status={status}>
      {status.replaceAll("_", " ")}
    </span>
  );
}

function lineChanges(
  oldText: string,
  newText: string,
): { value: string; added: boolean; removed: boolean }[] {
  return (
    diffLines(oldText, newText, { maxEditLength: LONGEST_DIFF }) ?? [
      { value: oldText, added: false, removed: true },
      { value: newText, added: true, removed: false },
    ]
  );
}

const Diff = memo(function Diff({ diff }: { readonly diff: FileDiff }): ReactNode {
  return (
    <figure className="diff">
      <figcaption>
        {diff.oldPath && `${diff.oldPath} → `}
        {diff.path} ({diff.operation})
      </figcaption>
      {diff.hunks.map(({ oldText, newText }, hunk) => (
        <pre key={hunk} tabIndex={0}>
          {lineChanges(oldText, newText).map(({ value, added, removed }, index) => {
            const [Tag, sign] = added
              ? (["ins", "+ "] as const)
              : removed
                ? (["del", "- "] as const)
                : (["span", "  "] as const);
            return <Tag key={index}>{value.replace(/\n$/, "").replace(/^/gm, sign)}</Tag>;
          })}
        </pre>
      ))}
    </figure>
  );
});

function Call({ item: { value: call, output }, children }: Props<"toolCall">): ReactNode {
  const diffs = diffsOf(call);
  const { command, text, exitCode } = output;
  const title = call.title ?? call.name ?? call.kind;
  // The user must see what they are asked to allow.
  const isOpen = isUnfinished(call) || call.status === "failed" || command !== null || diffs.length > 0;
  const showsInput = command === null && diffs.length === 0 && call.rawInput !== null;
  return (
    <section className="card">
      <details open={isOpen}>
        <summary>
          <span className="kind">{call.mcp?.server ?? call.kind}</span>
          <span className="title">{title}</span>
          {exitCode !== null && exitCode !== 0 && (
            <span className="status" data-status="failed">
              exit {exitCode}
            </span>
          )}
          <Status status={call.status} />
        </summary>
        {command !== null && command !== title && <pre tabIndex={0}>$ {command}</pre>}
        {showsInput && (
          <pre tabIndex={0} className="input">
            {typeof call.rawInput === "string" ? call.rawInput : JSON.stringify(call.rawInput, null, 2)}
          </pre>
        )}
        {diffs.map((diff, index) => (
          <Diff key={index} diff={diff} />
        ))}
        {text !== "" && <pre tabIndex={0}>{stripAnsi(text)}</pre>}
      </details>
      <div className="inside">{children}</div>
    </section>
  );
}

function Task({ item: { value: task, children: items }, children }: Props<"task">): ReactNode {
  return (
    <details className="card" open>
      <summary>
        <span className="kind">{task.source}</span>
        <span className="title">{task.title ?? "Task"}</span>
        <Status status={task.requiresAction ? "needs you" : task.status} />
      </summary>
      <div className="inside">
        {items.length > 0 ? children : task.result && <Markdown text={task.result} />}
      </div>
    </details>
  );
}

/** A call or a task, around what happened inside it. */
export function Work({ item, children }: Props<"toolCall" | "task">): ReactNode {
  return item.type === "task" ? <Task item={item}>{children}</Task> : <Call item={item}>{children}</Call>;
}
