import { begin } from "../editing/transaction.js";
import { findLoaded, isBuiltIn, load, shortName } from "../extensions/built-in.js";
import type { Extension } from "../extensions/define.js";
import { noteMissingExtensions } from "../extensions/missing.js";
import { rosterOf } from "../extensions/roster.js";
import { digList } from "../model/json.js";
import type { Options } from "../model/options.js";
import { emptyState } from "../snapshots/empty-state.js";
import { restore } from "../snapshots/restore.js";
import { wrongOption } from "../state/settings.js";
import type { AcpState } from "../state/state.js";
import { WIRING } from "./wiring.js";

/** The two ways to a first state. All that folds differ in is the agents that these put in it. */
export interface Origins {
  readonly initialState: (options?: Options) => AcpState;
  readonly restore: (snapshot: unknown, options?: Pick<Options, "extensions">) => AcpState;
}

export function compose(given: readonly Extension[]): Origins {
  const agents = load(given.filter(isBuiltIn));
  const own = given.filter((extension) => !isBuiltIn(extension));
  const withAgents = (state: AcpState, listed: readonly Extension[] = []): AcpState => {
    const extensions = [...new Set([...state.settings.extensions, ...listed, ...own])];
    return { ...state, settings: { ...state.settings, agents, extensions } };
  };
  return {
    initialState: (options = {}) => checkWithout(withAgents(emptyState(options))),
    restore(snapshot, options) {
      const names = digList(snapshot, "internal", "listedAgents");
      const listed = agents.flatMap((name) => (names.includes(name) && findLoaded(name)) || []);
      const tx = begin(withAgents(restore(snapshot, options), listed), WIRING);
      noteMissingExtensions(tx, snapshot);
      return tx.state;
    },
  };
}

function checkWithout(state: AcpState): AcpState {
  const { settings } = state;
  if (settings.without.length === 0) return state;
  const names = rosterOf(settings)
    .all.filter(isBuiltIn)
    .map(({ name }) => shortName(name));
  const unknown = settings.without.find((name) => !names.includes(name));
  if (unknown !== undefined) throw wrongOption("without", unknown, `a list of some of ${names.join(", ")}`);
  return state;
}
