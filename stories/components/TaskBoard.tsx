import { listDiagnostics, listOwedDeliveries, listTasks } from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import React, { type ReactElement } from "react";
import { TaskCard } from "./TaskCard.js";
import { useClock } from "./useClock.js";

/** Every task at the panel's step, with what the fold doubts and the wakes that are owed. */
export function TaskBoard(): ReactElement {
  const { state, seq } = useAcpStory();
  const { label } = useClock();
  const tasks = listTasks(state);
  const doubts = listDiagnostics(state).filter(({ severity }) => severity !== "info");
  return (
    <main className="page">
      <p className="hint">
        <b>Now: {label(seq)}</b>
      </p>
      {doubts.map(({ code, message, seq: at }, index) => (
        <p key={index} className="warning">
          <b>
            At {label(at)}, event {at}:
          </b>{" "}
          <code>{code}</code> {message}
        </p>
      ))}
      {tasks.length === 0 && <p className="hint">No task yet.</p>}
      {tasks.map((task) => (
        <TaskCard key={task.id} task={task} />
      ))}
      {listOwedDeliveries(state).map(({ id, result }) => (
        <p key={id} className="hint">
          The parent is owed a wake with <b>{result}</b>.
        </p>
      ))}
    </main>
  );
}
