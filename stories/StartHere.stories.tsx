import { listTasks } from "@acp-fold/core";
import { useAcpStory, type AcpParameters } from "@acp-fold/devtools";
import type { Meta, StoryObj } from "@storybook/react-vite";
import React, { type ReactElement } from "react";
import { Conversation } from "./components/Conversation.js";
import { TaskCard } from "./components/TaskCard.js";
import { Versions } from "./components/Versions.js";
import { LESSONS } from "./scenarios/lessons.js";

const EVENTS = LESSONS.map(({ event }) => event);

function Tour(): ReactElement {
  const { state, events, seq } = useAcpStory();
  const lesson = LESSONS[seq];
  // The lessons are not about a log that the user has opened.
  if (!lesson || !events.some((event) => EVENTS.includes(event))) return <Conversation />;
  const tasks = listTasks(state);
  return (
    <main className="page">
      <section className="lesson" aria-live="polite">
        <h2>{lesson.heading}</h2>
        <p>{lesson.text}</p>
      </section>
      {tasks.length === 0 && <Versions fields={["title", "status", "rawInput"]} />}
      {tasks.map((task) => (
        <TaskCard key={task.id} task={task} />
      ))}
    </main>
  );
}

export default { title: "Start here", component: Tour } satisfies Meta;

export const StartHere: StoryObj = {
  name: "Start here",
  parameters: { acp: { events: EVENTS, options: { protocolVersion: 1 }, at: 0 } satisfies AcpParameters },
};
