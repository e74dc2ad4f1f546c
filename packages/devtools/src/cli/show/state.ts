import { snapshot, type AcpState, type Connection, type Task } from "@acp-fold/core";
import { brief, count, indent, shorten, statusWord } from "../format.js";
import { headline } from "./calls.js";
import {
  errorLines,
  extensionLines,
  factLines,
  isUsers,
  labelled,
  outputLines,
  section,
  type Lines,
} from "./layout.js";
import { sessionLines } from "./session.js";

/** A state as a person reads it: each session's timeline, then the tasks and the diagnostics. */
export function* stateLines(state: AcpState): Lines {
  const stored = snapshot(state);
  const { agent, protocolVersion, events, sessions, elicitations, tasks, extensions, diagnostics } = stored;
  const speaker = agent ? `${agent.name} ${agent.version ?? ""}`.trim() : "Unnamed agent";
  const version = protocolVersion ? `ACP v${protocolVersion}` : "ACP version not known";
  yield [["bold", speaker], `, ${version}, ${count(events, "event")}`];
  yield* indent(connectionLines(stored));
  for (const session of sessions) yield* sessionLines(state, session);
  yield* section("Stored sessions", stored.storedSessions, ({ id, title }) => [
    [id, title === null ? "" : ` ${brief(title)}`],
  ]);
  yield* section("Tasks", tasks, taskLines);
  yield* section("Elicitations", elicitations, ({ status, message }) => [
    [statusWord(status), ` ${shorten(message ?? "")}`],
  ]);
  yield* section("Extensions", extensions.filter(isUsers), extensionLines);
  yield* section("Diagnostics", diagnostics, ({ seq, severity, code, message }) => [
    [`event ${seq}: `, statusWord(severity), ` ${code}: ${message}`],
  ]);
}

/** A connection that is simply ready needs no line. */
function* connectionLines({ status, error, signingIn }: Connection): Lines {
  if (status !== null && status !== "ready")
    yield* labelled("connection", [[statusWord(status), signingIn ? ", signing in" : ""]]);
  yield* errorLines(error);
}

function taskLines(task: Task): Lines {
  const { source, workState, runs, delivery, follows } = task;
  const facts = factLines([
    workState,
    task.requiresAction && "requires action",
    count(runs.length, "run"),
    delivery && `delivery ${delivery}`,
    follows && `follows ${follows}`,
  ]);
  return [headline(task, source), ...indent([...facts, ...labelled("result", outputLines(task.result))])];
}
