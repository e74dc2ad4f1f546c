import type { AcpEvent, HostMessage } from "@acp-fold/core";
import { ANNOUNCEMENT, patch, SESSION } from "./patches.js";

export interface Lesson {
  readonly event: AcpEvent;
  readonly heading: string;
  readonly text: string;
}

const host = (message: HostMessage): AcpEvent => ({ from: "host", message });
const run = { type: "run.updated", childId: "child", taskId: "survey" } as const;

const UNTIMED: Lesson[] = [
  {
    event: ANNOUNCEMENT[1],
    heading: "This page draws the state after one event",
    text: "The ACP panel lists an agent's events, and says what each did. Press its › button for the next one. From then on, ← and → step too.",
  },
  {
    event: patch({ rawInput: { path: "settings.json" } }),
    heading: "A field is replaced whole",
    text: "The new rawInput has no limit, so limit is gone. The title was left out, so it stays. The panel's Step view gives the rule for each.",
  },
  {
    event: patch({ title: null }),
    heading: "v1 and v2 disagree on null",
    text: "This log is v1, which ignores the null. In v2 it clears the title. Open the Compare tab, which finds such places in any log.",
  },
  {
    event: patch({ title: "Read settings.json", status: "completed" }),
    heading: "Ask a field why it has its value",
    text: "Click title in the Step view, or press B. Its blame lists every event that changed it, and the null that did not.",
  },
  {
    event: host({
      type: "task.delegated",
      taskId: "survey",
      sessionId: SESSION,
      childId: "child",
      title: "Survey the code",
    }),
    heading: "The agent hands work to a child",
    text: "A client reports that with events of its own, which the list marks ◆. Go back to the Step tab, and step on.",
  },
  {
    event: host({ ...run, runId: "A", status: "running" }),
    heading: "The child starts run A",
    text: "A task can take several runs.",
  },
  {
    event: host({ ...run, runId: "B", status: "queued" }),
    heading: "It queues run B",
    text: "Now the task has more to do after A.",
  },
  {
    event: host({ ...run, runId: "A", status: "completed", result: "Half done" }),
    heading: "A handoff is not a result",
    text: "Run A has completed with a text, but B is still queued. So the task goes on, and has no result yet.",
  },
  {
    event: host({ ...run, runId: "B", status: "running" }),
    heading: "What if B had never been queued?",
    text: "Select event 6, press Switch off, and select event 7: the handoff passes for the result. Then press Switch all on.",
  },
  {
    event: host({ ...run, runId: "B", status: "completed", result: "Found 3 bugs" }),
    heading: "The last run gives the result",
    text: "That is the panel. Try it on the real agents under Recordings, or drop a log of your own on it.",
  },
];

/** One event each, a second apart. */
export const LESSONS: Lesson[] = UNTIMED.map((lesson, seq) => ({
  ...lesson,
  event: { ...lesson.event, at: seq * 1000 },
}));
