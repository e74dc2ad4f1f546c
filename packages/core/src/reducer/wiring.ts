import { BUILT_IN } from "../agents/index.js";
import { asBuiltIn } from "../agents/shared/stored.js";
import { Editor } from "../editing/editor.js";
import { Report } from "../editing/report.js";
import { begin, type Transaction, type Wiring } from "../editing/transaction.js";
import { CONNECTION } from "../entities/connection/connection.js";
import { KINDS } from "../entities/kinds.js";
import { Context } from "../extensions/context.js";
import type { Extension } from "../extensions/define.js";
import { sortListeners } from "../extensions/listeners.js";
import { describeChunk, describeToolCall, onToolCall, onUserMessage } from "../extensions/run.js";
import { NONE } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import type { Options, Settings } from "../model/options.js";
import { emptyState } from "../snapshots/empty-state.js";
import { wrongOption } from "../state/settings.js";
import type { AcpState } from "../state/state.js";
import { foldMessage } from "./frames.js";

function wire(extensions: readonly Extension[], without: readonly string[]): Wiring {
  const builtIn = BUILT_IN.filter(({ name }) => !without.includes(name)).map(asBuiltIn);
  const listeners = sortListeners([...extensions, ...builtIn]);
  const wiring = {
    kinds: KINDS,
    listeners,
    foldMessage,
    describeChunk,
    describeToolCall,
    onToolCall,
    onUserMessage,
  };
  return Object.assign(wiring, { specimens: specimensOf(begin(emptyState({}), wiring)) });
}

/**
 * No other instance of these classes outlives its event. A full garbage collection that finds none makes V8
 * forget their shapes, and discard all the code that it had optimised for them.
 */
function specimensOf(tx: Transaction): object[] {
  const editor = new Editor(tx, tx.state, CONNECTION, "", CONNECTION.blank);
  return [editor, new Report(tx, {}, ""), new Context(tx, { name: "", initial: {} }, null)];
}

let standard: Wiring | undefined;

const wiringWith = memoise(({ extensions, without }: Settings) => wire(extensions, without));

export function wiringOf(settings: Settings): Wiring {
  const isStandard = settings.extensions.length + settings.without.length === 0;
  return isStandard ? (standard ??= wire(NONE, NONE)) : wiringWith(settings);
}

/** The state before any event. Throws a `TypeError` for an option that it does not know how to follow. */
export function initialState(options: Options = {}): AcpState {
  const state = emptyState(options);
  const names = BUILT_IN.map(({ name }) => name);
  const unknown = state.settings.without.find((name) => !names.includes(name));
  if (unknown !== undefined) throw wrongOption("without", unknown, `a list of some of ${names.join(", ")}`);
  return state;
}
