import { KINDS } from "../../../entities/kinds.js";
import { LANES, REPLAY } from "../../../entities/replay.js";
import { USAGE } from "../../../entities/session.js";
import { RUN, TASK_NOTES } from "../../../entities/task.js";
import { TURN_CURSOR } from "../../../entities/turn.js";
import { initialState, snapshot } from "../../../index.js";
import type { AnyFields } from "../../../model/shape.js";
import { PRIVATE_LISTS } from "../../../snapshots/format.js";
import type { Vocabulary } from "../vocabulary.js";

/** What formats 1 and 2 called a session's private facts. */
const OLDER = {
  keys: `absorbsEcho cursor enclosing hasArrived hasSubagents head lateReplay memos openPrompts owedTurn ownTask phase
    promptSeq reload replayRoot reply restored turnOpen turnsAfter`,
  words: `asked callKey callTask cancelRequested cursor early ignoring jobTask mcpSources messageKey none openMessage
    partialCharacter possible rebuilding rejected seen terminalCall terminalTask unannounced unechoed waiting workCall yes`,
};

const ROWS = ["toolCall", "plan", "task", "compaction"].map((type) => `${type}:{word}`);
const MESSAGES = ["agent:{word}", "thought:{word}", "user:{word}", "{word}#{number}", "{number}"];

/** The snapshot in a `session.restored` message. Most of its words come from the definitions that write it. */
export function savedSession(): Vocabulary {
  const parts = [USAGE, RUN, TASK_NOTES, TURN_CURSOR, REPLAY];
  const shapes: readonly { readonly fields: AnyFields }[] = [
    ...KINDS,
    ...PRIVATE_LISTS.map(({ definition }) => ({ fields: definition })),
    ...parts,
  ];
  const fields = shapes.flatMap((shape) => Object.entries(shape.fields));
  const literals = fields.flatMap(([, { schema }]) => [...(schema._zod.values ?? [])]);
  const blank = JSON.stringify(snapshot(initialState())).replace(/\W+/g, " ");
  const lists = [...KINDS.map(({ list }) => list), ...PRIVATE_LISTS.map(({ type }) => type)];
  return {
    keys: `${blank} ${lists.join(" ")} ${fields.map(([name]) => name).join(" ")} ${OLDER.keys}
      ${LANES.join(" ")} end index input isNested items lane mayLack offset row text
      backup messageKey notes openMessage transcript turnCursor`,
    words: `${blank} ${KINDS.map(({ type }) => type).join(" ")} ${literals.join(" ")} ${OLDER.words} ${LANES.join(" ")} prompt
      acknowledged adopt clear declined delivered disposed replace unresolved`,
    names: [...MESSAGES, ...MESSAGES.map((key) => `message:${key}`), ...ROWS, "built-in:{word}"],
  };
}
