import { textBlock } from "../builders/calls.js";
import { Actor, type Act } from "./actor.js";
import { callContent, callFields, callUpdate, text, title } from "./values.js";

const say: Act = ({ script }, { dice }) => script.say(...dice.some(4, () => text(dice)));
const think: Act = ({ script }, { dice }) => script.think(...dice.some(2, () => text(dice)));

/** What only one version has: chunks without an id in v1, and whole messages in v2. */
const sayOtherwise: Act = ({ script }, stage) => {
  const { dice } = stage;
  const messageId = script.version === 2 ? stage.newId("reply") : undefined;
  dice.some(3, () => {
    const block = textBlock(text(dice));
    if (messageId === undefined || dice.chance(0.5))
      script.update({ sessionUpdate: "agent_message_chunk", messageId, content: block });
    else script.update({ sessionUpdate: "agent_message", messageId, content: [block] });
  });
};

const startCall: Act = ({ script, calls }, stage) => {
  const { dice } = stage;
  const id = stage.newId("call");
  // Some agents' updates overtake their announcements.
  if (script.version === 1 && dice.chance(0.1)) script.updateToolCall(id, { status: "in_progress" });
  calls.push(id);
  script.toolCall(id, { title: title(dice), ...callFields(dice) });
};

/** Acts on one of the latest calls, or starts one. */
function onCall(act: (id: string, ...rest: Parameters<Act>) => unknown): Act {
  return (actor, stage) => {
    const id = stage.dice.any(actor.calls.slice(-3));
    return id === undefined ? startCall(actor, stage) : act(id, actor, stage);
  };
}

const updateCall = onCall((id, { script, isReplayed, earlierCalls, calls }, { dice }) => {
  // A replay tells how a call stands, and has nothing to clear.
  const fields = isReplayed ? callFields(dice) : callUpdate(dice, script.version);
  // Other input under an earlier turn's id would be another call.
  script.updateToolCall(id, calls.indexOf(id) < earlierCalls ? { ...fields, rawInput: undefined } : fields);
});
const appendToCall = onCall((id, { script }, { dice }) => script.appendContent(id, callContent(dice)));

const plan: Act = ({ script }, { dice }) =>
  script.plan(dice.some(3, () => [title(dice), dice.pick("pending", "in_progress", "completed")]));

/** What an agent sends both live and in a replay. */
const HISTORY = [
  say,
  say,
  think,
  sayOtherwise,
  startCall,
  startCall,
  updateCall,
  updateCall,
  appendToCall,
  plan,
];

const runCommand = onCall((id, { script, terminals }, stage) => {
  const { dice } = stage;
  const [running] = terminals;
  if (running === undefined) {
    const terminalId = stage.newId("terminal");
    terminals.push(terminalId);
    script.terminal(terminalId, "npm test").appendContent(id, { type: "terminal", terminalId });
  } else if (dice.chance(0.6)) script.terminalOutput(running, text(dice));
  else script.terminalExit(terminals.shift() ?? running, dice.pick(0, 1));
});

const permission = onCall((id, actor, { dice }) => {
  const answers = actor.permissions > 0 && dice.chance(0.7);
  actor.permissions += answers ? -1 : 1;
  if (answers) actor.script.answerPermission(dice.pick("allow", "allow", "reject"));
  else
    actor.script.askPermission(
      id,
      dice.chance(0.3) && actor.calls.indexOf(id) >= actor.earlierCalls ? { title: title(dice) } : {},
    );
});

const elicitation: Act = (actor, { dice }) => {
  const answers = actor.elicitations > 0;
  actor.elicitations += answers ? -1 : 1;
  if (answers) actor.script.answerElicitation(dice.pick("accept", "decline", "cancel"));
  else actor.script.elicit("Which one?");
};

const startSubagent: Act = ({ script }, stage) => {
  const child = new Actor(script.subagent(stage.newId("child"), title(stage.dice)), true);
  child.turns = 1;
  stage.actors.push(child);
};

const delegate: Act = ({ script }, stage) => {
  const task = { taskId: stage.newId("task"), childThreadId: stage.newId("thread") };
  const agent = stage.dice.pick("claude", "codex", "opencode");
  script.t3Tool("delegate_task", { ...task, status: "running" }, { agent });
  if (stage.dice.chance(0.6))
    script.t3Tool("task_status", { ...task, status: "completed", summary: "Done." }, { agent });
};

const compact: Act = ({ script }, stage) => {
  const compactionId = stage.newId("compaction");
  script.update({ sessionUpdate: "compaction_update", compactionId, status: "in_progress" });
  script.update({ sessionUpdate: "compaction_summary_chunk", compactionId, content: textBlock("So far") });
  if (stage.dice.chance(0.8))
    script.update({ sessionUpdate: "compaction_update", compactionId, status: "completed" });
};

const describeSession: Act = ({ script }, { dice }) => {
  const command = {
    type: script.version === 2 ? "command" : undefined,
    name: dice.pick("init", "review"),
    description: "",
  };
  const update = dice.pick<Parameters<typeof script.update>[0]>(
    { sessionUpdate: "session_info_update", title: dice.pick(title(dice), null) },
    { sessionUpdate: "session_info_update", updatedAt: "2026-01-01T00:00:00Z" },
    { sessionUpdate: "usage_update", used: dice.below(1000), size: 1000 },
    { sessionUpdate: "available_commands_update", availableCommands: [command] },
    { sessionUpdate: "notice", severity: dice.pick("info", "warning"), title: "Slow down" },
    { sessionUpdate: "plan_update", plan: { type: "markdown", planId: "notes", content: title(dice) } },
    { sessionUpdate: "plan_removed", planId: "notes" },
  );
  script.update(update);
};

const promptAgain: Act = (actor, { dice }) => {
  if (actor.isChild) return;
  if (dice.chance(0.3)) actor.script.refusePrompt("And this");
  else {
    actor.turns++;
    actor.script.queuePrompt("And this");
  }
};

const endTurn: Act = (actor, { dice }) => {
  const { script } = actor;
  const cancels = !actor.isChild && dice.chance(0.25);
  if (cancels) script.cancel();
  else for (; actor.permissions > 0; actor.permissions--) script.answerPermission("allow");
  for (; actor.elicitations > 0; actor.elicitations--) script.answerElicitation("cancel");
  const background = actor.terminals.map((terminalId) => ({ type: "terminal", terminalId }));
  // Some agents answer a cancel with `end_turn`.
  const stopReason = cancels
    ? dice.pick("cancelled", "cancelled", "end_turn")
    : dice.pick("end_turn", "end_turn", "max_tokens", "error");
  script.endTurn(stopReason, background);
  actor.permissions = 0;
  actor.earlierCalls = actor.calls.length;
  actor.turns = cancels ? 0 : actor.turns - 1;
};

const prompt: Act = (actor, { dice }) => {
  actor.turns = 1;
  actor.script.prompt(dice.pick("Fix the test", "Go on"));
};

const pickOption: Act = ({ script }, { dice }) => {
  const id = dice.pick("model", "mode");
  script.offer(id, ["first", "second"]).pick(id, "second", dice.pick("succeeds", "succeeds", "fails"));
};

const openSession: Act = ({ script }, stage) => {
  if (stage.dice.chance(0.5))
    script
      .demandSignIn()
      .signIn("key")
      .listSessions({ [script.sessionId]: "Earlier" });
  stage.actors.push(new Actor(script.session(stage.newId("session")), false));
};

const replay: Act = (actor, stage) => {
  const { dice } = stage;
  const replayed = new Actor(actor.script, false);
  replayed.isReplayed = true;
  const history = (): unknown => {
    actor.script.prompt("Earlier");
    return dice.some(4, () => dice.any(HISTORY)?.(replayed, stage));
  };
  actor.script.replay(history, dice.pick("succeeds", "succeeds", "fails"));
  // A replay covers a session's children too, and may take the place of what they had.
  for (const covered of stage.actors.filter((other) => other === actor || other.isChild)) {
    covered.calls = [];
    covered.earlierCalls = 0;
    covered.terminals = [];
  }
};

/** Whatever was in flight is lost, and the client opens one session again. */
const reconnect: Act = ({ script, isChild }, stage) => {
  if (isChild) return;
  const reopened = new Actor(script.reconnect(), false);
  stage.actors.splice(0, Infinity, reopened);
  replay(reopened, stage);
};

/** Acts by how often they happen. */
function weighted(...groups: readonly (readonly [weight: number, ...acts: Act[]])[]): Act[] {
  return groups.flatMap(([weight, ...acts]) => Array.from({ length: weight }, () => acts).flat());
}

export const IN_TURN: readonly Act[] = weighted(
  [3, ...HISTORY],
  [7, endTurn, permission],
  [4, runCommand, describeSession],
  [2, startSubagent, elicitation, promptAgain],
  [1, delegate, compact, reconnect],
);

export const BETWEEN_TURNS: readonly Act[] = weighted(
  [8, prompt],
  [1, pickOption, describeSession, openSession, replay],
);
