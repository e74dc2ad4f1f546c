import { KINDS } from "../../../entities/kinds.js";
import { USAGE } from "../../../entities/session.js";
import { RUN, TASK_NOTES } from "../../../entities/task.js";
import { initialState, snapshot } from "../../../index.js";
import type { AnyFields } from "../../../model/shape.js";
import { CURSOR, NOTES } from "../../../state/session-data.js";
import type { Vocabulary } from "../vocabulary.js";

/** The snapshot in a `session.restored` message. Most of its words come from the definitions that write it. */
export function savedSession(): Vocabulary {
  const shapes: readonly { readonly fields: AnyFields }[] = [...KINDS, USAGE, RUN, TASK_NOTES, CURSOR, NOTES];
  const fields = shapes.flatMap((shape) => Object.entries(shape.fields));
  const literals = fields.flatMap(([, { schema }]) => [...(schema._zod.values ?? [])]);
  const blank = JSON.stringify(snapshot(initialState())).replace(/\W+/g, " ");
  return {
    keys: `${blank} ${KINDS.map(({ list }) => list).join(" ")} ${fields.map(([name]) => name).join(" ")}
      backup cursor hasArrived head memos messageKey next notes phase prompts requestIds seq takesCalls transcript`,
    words: `${blank} ${KINDS.map(({ type }) => type).join(" ")} ${literals.join(" ")}
      callKey messageKey unechoed openMessage mcpSources unannounced workCall asked rejected partialCharacter cancelRequested terminalCall 
      callTask cursor early jobTask terminalTask
      acknowledged adopt clear declined delivered disposed ignoring rebuilding unresolved waiting yes`,
    names: [
      "{word}#{number}",
      "agent:{word}",
      "thought:{word}",
      "user:{word}",
      "built-in:{word}",
      "{number}",
    ],
  };
}
