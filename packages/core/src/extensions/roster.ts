import type { Connection } from "../entities/connection.js";
import { NONE } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import type { Settings } from "../model/options.js";
import type { ResponseListener } from "../state/ledgers.js";
import type { AcpState } from "../state/state.js";
import type { Listener } from "./audience.js";
import { findLoaded, isBuiltIn, shortName, withIncluded } from "./built-in.js";
import { definitionOf, type Extension, type MessageHandler } from "./define.js";
import { sortListeners, type Listeners } from "./listeners.js";
import { isAnonymous, showsAgent } from "./signs.js";

/** A program meets few combinations of agents, but a stream could show any. */
const COMBINATIONS_KEPT = 64;

/** The extensions of a state, and which of their hooks apply to a connection. */
class Roster {
  /** Also those that are switched off, since their signs still say whose a stream is. */
  readonly all: readonly Extension[];
  readonly marks: ReadonlySet<string>;
  /** Those whose `words` apply whatever the connection shows. */
  private readonly given: readonly Extension[];
  private readonly without: readonly string[];
  private readonly sorted = new Map<string, Listeners>();

  constructor(agents: readonly string[], extensions: readonly Extension[], without: readonly string[]) {
    this.all = withIncluded([...extensions, ...agents.flatMap((name) => findLoaded(name) ?? [])]);
    this.marks = new Set(this.all.flatMap((extension) => definitionOf(extension).agent?.marks ?? NONE));
    this.given = extensions.filter((extension) => isBuiltIn(extension) || !definitionOf(extension).agent);
    this.without = without;
  }

  readonly listenersFor = memoise((connection: Connection): Listeners => {
    if (isAnonymous(connection)) return this.listenersOf(this.all);
    const shown = this.all.filter((extension) => showsAgent(connection, definitionOf(extension).agent ?? {}));
    return this.listenersOf(withIncluded([...this.given, ...shown]));
  });

  listenersOf(speaking: readonly Extension[]): Listeners {
    const names = speaking.map(({ name }) => name);
    const key = JSON.stringify(names);
    let listeners = this.sorted.get(key);
    if (!listeners) {
      const active = this.all.filter((one) => !isBuiltIn(one) || !this.without.includes(shortName(one.name)));
      listeners = sortListeners(
        active,
        active.filter(({ name }) => names.includes(name)),
      );
      if (this.sorted.size >= COMBINATIONS_KEPT) this.sorted.clear();
      this.sorted.set(key, listeners);
    }
    return listeners;
  }
}

const plainRoster = memoise((agents: readonly string[]) => new Roster(agents, NONE, NONE));

export const rosterOf = memoise(({ agents, extensions, without }: Settings) =>
  extensions.length + without.length === 0 ? plainRoster(agents) : new Roster(agents, extensions, without),
);

interface Lookup extends Pick<AcpState, "settings" | "connection"> {
  readonly marks: ReadonlySet<string>;
  readonly listeners: Listeners;
}

/** Every event asks several times, and nearly always for the same as the last. */
let last: Lookup | undefined;

function lookUp({ settings, connection }: AcpState): Lookup {
  if (last?.connection === connection && last.settings === settings) return last;
  const { marks, listenersFor } = rosterOf(settings);
  return (last = { settings, connection, marks, listeners: listenersFor(connection) });
}

/** The hooks that apply in a state. It is the same object for as long as they are the same. */
export function listenersOf(state: AcpState): Listeners {
  return lookUp(state).listeners;
}

/** The marks of all the agents that a state knows. */
export function marksOf(state: AcpState): ReadonlySet<string> {
  return lookUp(state).marks;
}

/** The hooks of every extension, whichever agent the connection shows. */
export function everyListener({ settings }: AcpState): Listeners {
  const roster = rosterOf(settings);
  return roster.listenersOf(roster.all);
}

/** The handler that heard a request. It gets the response too, whatever the stream has shown itself to be since. */
export function responderOf(
  state: AcpState,
  { extension: name, method }: Pick<ResponseListener, "extension" | "method">,
): Listener<MessageHandler> | undefined {
  const heard = everyListener(state).on.get(method);
  return heard?.all.find(
    ({ extension, handler }) => extension.name === name && (handler.response ?? handler.answer),
  );
}
