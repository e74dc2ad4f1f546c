import { createStore, fold } from "@acp-fold/core";
import { mockAgent, scenario } from "@acp-fold/core/testing";

const [remove, run] = [{ title: "rm -r build" }, { title: "npm test" }];

const live = scenario(
  (s) =>
    s
      .prompt("Clean up and test")
      .askPermission("rm", remove)
      .answerPermission("reject")
      .toolCall("test", { ...run, status: "in_progress" }),
  { sessionId: "s" },
);

const reload = scenario(
  (s) =>
    s.replay(() =>
      s
        .prompt("Clean up and test")
        .toolCall("rm", { ...remove, status: "completed" })
        .toolCall("test", { ...run, status: "completed" }),
    ),
  { sessionId: "s" },
);

export const crashing = () => createStore(fold(live.events(1)));
// Its third and fourth events make the session, which this agent has already.
export const stream = () => mockAgent(reload.events(1).toSpliced(2, 2));
