import fc from "fast-check";
import { scenario, type Script } from "../../../src/testing/index.js";
import { few, json, maybe, object, pick, text } from "./values.js";

/** What a script must know of a session to write only what could happen in it. */
interface Actor {
  readonly script: Script;
  readonly children: Map<string, Actor>;
  isBusy: boolean;
  asked: number;
  calls: string[];
  terminals: string[];
}

type Act = (actor: Actor, newId: string) => unknown;

const actorOf = (script: Script): Actor => ({
  script,
  children: new Map(),
  isBusy: false,
  asked: 0,
  calls: [],
  terminals: [],
});
const familyOf = (actor: Actor): Actor[] => [actor, ...[...actor.children.values()].flatMap(familyOf)];
const oneOf = <T>(items: readonly T[], index: number) => items[index % items.length];

const fields = fc.record(
  {
    title: text,
    kind: pick("read", "execute"),
    status: pick("pending", "in_progress", "completed", "failed"),
    content: few(text),
    rawInput: fc.oneof(
      json.filter((value) => value !== null && JSON.stringify(value) !== "{}"),
      pick({ subagent_type: "Explore" }),
    ),
    _meta: object,
  },
  { requiredKeys: [] },
);

const onCall = <T>(extra: fc.Arbitrary<T>, act: (actor: Actor, id: string, extra: T) => unknown) =>
  fc.tuple(fc.nat(), extra).map(([index, drawn]): Act => (actor) => {
    const id = oneOf(actor.calls, index);
    return id !== undefined && act(actor, id, drawn);
  });

/** What an agent sends both live and in a replay. */
const history = fc.oneof(
  few(text, 3).map(
    (chunks): Act =>
      ({ script }) =>
        script.say(...chunks),
  ),
  few(text, 3).map(
    (chunks): Act =>
      ({ script }) =>
        script.think(...chunks),
  ),
  fields.map(
    (sent): Act =>
      ({ script, calls }, id) =>
        script.toolCall(calls[calls.push(id) - 1]!, { title: "Call", ...sent }),
  ),
  onCall(fields, ({ script }, id, sent) => script.updateToolCall(id, sent)),
  onCall(text, ({ script }, id, item) => script.appendContent(id, item)),
);

const inTurn = fc.oneof(
  { weight: 6, arbitrary: history },
  // What a permission request says of its call counts for less in v1.
  onCall(pick({}), (actor, id) => {
    actor.asked++;
    actor.script.askPermission(id);
  }),
  pick("allow", "reject").map((answer): Act => (actor) => {
    if (actor.asked === 0) return;
    actor.asked--;
    actor.script.answerPermission(answer);
  }),
  onCall(text, ({ script, terminals }, id, command) => {
    const terminalId = `${id}/${terminals.length}`;
    terminals.push(terminalId);
    script.terminal(terminalId, command).appendContent(id, { type: "terminal", terminalId });
  }),
  fc
    .tuple(fc.nat(), text, maybe(pick(0, 1)))
    .map(([index, output, exitCode]): Act => ({ script, terminals }) => {
      const id = oneOf(terminals, index);
      return (
        id !== undefined &&
        (exitCode === undefined ? script.terminalOutput(id, output) : script.terminalExit(id, exitCode))
      );
    }),
  pick("a", "b").map((name): Act => ({ script, children }) => {
    const childId = `${script.sessionId}/${name}`;
    const child = children.get(childId);
    if (!child?.isBusy)
      children.set(childId, { ...actorOf(script.subagent(childId, name)), ...child, isBusy: true });
  }),
  fc.tuple(pick("running", "completed"), text).map(
    ([status, summary]): Act =>
      ({ script }, taskId) =>
        script.t3Tool("delegate_task", { taskId, childThreadId: `thread of ${taskId}`, status, summary }),
  ),
  pick("end_turn", "end_turn", "cancelled", "error").map((stopReason): Act => (actor) => {
    if (stopReason === "cancelled") actor.script.cancel();
    else for (let left = actor.asked; left > 0; left--) actor.script.answerPermission("allow");
    actor.script.endTurn(stopReason);
    // An id holds within its turn.
    Object.assign(actor, { isBusy: false, asked: 0, calls: [] });
  }),
);

type Step = (root: Actor, newId: string) => unknown;

const work = fc.tuple(fc.nat(), inTurn, text).map(([index, act, prompt]): Step => (root, newId) => {
  const actor = oneOf(
    familyOf(root).filter(({ isBusy }) => isBusy),
    index,
  );
  if (actor) return act(actor, newId);
  root.isBusy = true;
  return root.script.prompt(prompt);
});

const reconnect = fc
  .tuple(few(history, 5), pick("succeeds", "fails"))
  .map(([acts, outcome]): Step => (root, newId) => {
    root.script.reconnect().replay((script) => {
      const replayed = actorOf(script.prompt("Earlier"));
      acts.forEach((act, index) => act(replayed, `${newId}.${index}`));
    }, outcome);
    for (const actor of familyOf(root))
      Object.assign(actor, { isBusy: false, asked: 0, calls: [], terminals: [] });
  });

/** A conversation that could happen, and that says nothing which only one version can: no `null`, no reused id. */
export const conversation = fc
  .array(fc.oneof({ weight: 25, arbitrary: work }, reconnect), { maxLength: 60, size: "max" })
  .map((steps) => {
    const story = scenario((script) => {
      const root = actorOf(script);
      steps.forEach((step, index) => {
        script.wait(1);
        step(root, `id${index}`);
      });
    });
    return { v1: story.events(1), v2: story.events(2) };
  });
