import { Editor } from "../editing/editor.js";
import { Report } from "../editing/report.js";
import { openSession } from "../editing/sessions.js";
import { begin, type Transaction, type Wiring } from "../editing/transaction.js";
import { CONNECTION } from "../entities/connection.js";
import { Context, type Effect } from "../extensions/context.js";
import { rewind } from "../flows/history/rewind.js";
import { foldTaskReport } from "../flows/task-reports.js";
import { emptyState } from "../snapshots/empty-state.js";
import { foldMessage } from "./frames.js";

function perform(tx: Transaction, effect: Effect): void {
  if (effect.type === "message") return foldMessage(tx, effect.from, effect.message);
  const data = openSession(tx, effect.sessionId);
  if (effect.type === "task") foldTaskReport(tx, data, effect.report);
  else rewind(tx, data, effect.cursorId);
}

const BLANK = emptyState({});

/** The fold cannot take a change back, so they are tried on a state that is thrown away. */
function rehearse({ state }: Transaction, effects: readonly Effect[]): void {
  const trial = begin({ ...BLANK, connection: state.connection }, wiring);
  trial.running = [rehearse];
  for (const effect of effects) perform(trial, effect);
}

const wiring: Wiring = { perform, rehearse };

/**
 * No other instance of these classes outlives its event. A full garbage collection that finds none makes V8
 * forget their shapes, and discard all the code that it had optimised for them.
 */
function specimens(): object[] {
  const tx = begin(BLANK, wiring);
  const editor = new Editor(tx, tx.state, CONNECTION, "", CONNECTION.blank);
  return [editor, new Report(tx, {}, ""), new Context(tx, { name: "", initial: {} }, null)];
}

export const WIRING: Wiring = Object.assign(wiring, { specimens: specimens() });
