import { listTasks, type Run, type Task } from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import React, { type ReactElement } from "react";
import { Status } from "./Status.js";
import { seconds, useClock } from "./useClock.js";

/** A task, with its runs on a time line. */
export function TaskCard({ task }: { readonly task: Task }): ReactElement {
  const { state, events } = useAcpStory();
  // A settled task never changes, so it goes on listing a held run that has since become a follow-up.
  const hasMoved = ({ id, held }: Run): boolean =>
    held &&
    listTasks(state).findLast(
      ({ childId, runs }) => childId === task.childId && runs.some((run) => run.id === id),
    )?.id !== task.id;
  // A task server's reports tell when the parent heard of a run, and not when it ran.
  const isTimed = ({ startSeq, endSeq, status }: Run): boolean =>
    startSeq !== endSeq &&
    status !== "unknown" &&
    (task.source !== "delegated" || events[startSeq ?? -1]?.from === "host");
  return (
    <article className="card" aria-label="Task" data-task={task.id}>
      <header>
        <span className="tag">{task.source}</span>
        <h3>{task.title ?? task.id}</h3>
        <span className="tag">{describeWork(task)}</span>
        <Status value={task.status} />
      </header>
      <ol className="runs">
        {task.runs
          .filter((run) => !hasMoved(run))
          .map((run) => (
            <RunLine key={run.id} run={run} isTimed={isTimed(run)} />
          ))}
      </ol>
      <footer>
        <span className="result">
          {task.result === null ? <i>{lackOfResult(task)}</i> : <b>{task.result}</b>}
        </span>
        {task.hasPendingRuns && <span className="tag">has pending runs</span>}
        {task.follows !== null && <span className="tag">follows {task.follows}</span>}
        {task.delivery !== null && <span className="tag">delivery {task.delivery}</span>}
      </footer>
    </article>
  );
}

// `result_available` means that the work is over, also for a task that never said what came of it.
function describeWork({ workState }: Task): string {
  return { working: "working", waiting_for_children: "waiting for children", result_available: "settled" }[
    workState
  ];
}

function lackOfResult({ workState }: Task): string {
  return workState === "result_available" ? "Ended without reporting a result" : "No result yet";
}

function RunLine({ run, isTimed }: { readonly run: Run; readonly isTimed: boolean }): ReactElement {
  const clock = useClock();
  const percent = (ms: number): string => `${(100 * ms) / (clock.end - clock.start || 1)}%`;
  const removed = run.status === "cancelled" && run.startSeq === null;
  const status = removed ? "removed" : run.held && run.status === "queued" ? "held" : run.status;
  const length = run.startedAt === null ? null : (run.endedAt ?? clock.now) - run.startedAt;
  return (
    <li data-status={status}>
      <code title={run.id}>{run.id}</code>
      <div className="track">
        {run.startedAt !== null && length !== null && (
          <span
            className="bar"
            data-untimed={!isTimed || undefined}
            style={{ left: percent(run.startedAt - clock.start), width: percent(length) }}
          />
        )}
        <span className="now" style={{ left: percent(clock.now - clock.start) }} />
      </div>
      <span title={run.result ?? undefined}>
        <Status value={status} /> {isTimed && length !== null && seconds(length)} {run.result}
      </span>
    </li>
  );
}
