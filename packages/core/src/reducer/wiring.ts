import { Editor } from "../editing/editor.js";
import { Report } from "../editing/report.js";
import { begin, type Wiring } from "../editing/transaction.js";
import { CONNECTION } from "../entities/connection.js";
import { KINDS } from "../entities/kinds.js";
import { Context } from "../extensions/context.js";
import { describeChunk, describeToolCall, onToolCall, onUserMessage } from "../extensions/run.js";
import { emptyState } from "../snapshots/empty-state.js";
import { foldMessage } from "./frames.js";

const wiring: Wiring = {
  kinds: KINDS,
  foldMessage,
  describeChunk,
  describeToolCall,
  onToolCall,
  onUserMessage,
};

/**
 * No other instance of these classes outlives its event. A full garbage collection that finds none makes V8
 * forget their shapes, and discard all the code that it had optimised for them.
 */
function specimens(): object[] {
  const tx = begin(emptyState({}), wiring);
  const editor = new Editor(tx, tx.state, CONNECTION, "", CONNECTION.blank);
  return [editor, new Report(tx, {}, ""), new Context(tx, { name: "", initial: {} }, null)];
}

export const WIRING: Wiring = Object.assign(wiring, { specimens: specimens() });
