import type { Connection } from "../entities/connection.js";
import { NONE } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import type { Settings } from "../model/options.js";
import type { ResponseListener } from "../state/ledgers.js";
import type { AcpState } from "../state/state.js";
import type { Listener } from "./audience.js";
import { findLoaded, isBuiltIn, isSwitchedOff, withIncluded } from "./built-in.js";
import { definitionOf, type Extension, type MessageHandler } from "./define.js";
import { sortListeners, type Listeners } from "./listeners.js";
import { findMark, isAnonymous, showsAgent } from "./signs.js";

/** A program meets few agents, but a stream could show any number. */
const KEPT = 64;

function cached<T>(cache: Map<string, T>, key: string, build: (key: string) => T): T {
  let value = cache.get(key);
  if (value !== undefined) return value;
  if (cache.size >= KEPT) cache.clear();
  cache.set(key, (value = build(key)));
  return value;
}

/** The extensions of a state, and which of their hooks apply to a connection. */
class Roster {
  /** Also those that are switched off, since their signs still say whose a stream is. */
  readonly all: readonly Extension[];
  private readonly marks: ReadonlySet<string>;
  private readonly marksByWord = new Map<string, string | null>();
  /** Those whose `words` apply whatever the connection shows. */
  private readonly given: readonly Extension[];
  private readonly without: readonly string[];
  private readonly bySigns = new Map<string, Listeners>();
  private readonly bySpeakers = new Map<string, Listeners>();
  private unfiltered: Listeners | undefined;

  constructor(agents: readonly string[], extensions: readonly Extension[], without: readonly string[]) {
    this.all = withIncluded([...extensions, ...agents.flatMap((name) => findLoaded(name) ?? [])]);
    this.marks = new Set(this.all.flatMap((extension) => definitionOf(extension).agent?.marks ?? NONE));
    this.given = extensions.filter((extension) => isBuiltIn(extension) || !definitionOf(extension).agent);
    this.without = without;
  }

  get every(): Listeners {
    return (this.unfiltered ??= this.sort(this.all));
  }

  private readonly findMark = (word: string): string | null => findMark(word, this.marks) ?? null;

  markOf(word: string): string | null {
    return cached(this.marksByWord, word, this.findMark);
  }

  readonly listenersFor = memoise((connection: Connection): Listeners => {
    if (isAnonymous(connection)) return this.every;
    return cached(this.bySigns, JSON.stringify([connection.agent?.name, connection.marks]), () => {
      const shown = this.all.filter((one) => showsAgent(connection, definitionOf(one).agent ?? {}));
      return this.sort(withIncluded([...this.given, ...shown]));
    });
  });

  private sort(speaking: readonly Extension[]): Listeners {
    const names = speaking.map(({ name }) => name);
    return cached(this.bySpeakers, JSON.stringify(names), () => {
      const active = this.all.filter((one) => !isSwitchedOff(one, this.without));
      return sortListeners(
        active,
        active.filter(({ name }) => names.includes(name)),
      );
    });
  }
}

const plainRoster = memoise((agents: readonly string[]) => new Roster(agents, NONE, NONE));

export const rosterOf = memoise(({ agents, extensions, without }: Settings) =>
  extensions.length + without.length === 0 ? plainRoster(agents) : new Roster(agents, extensions, without),
);

interface Lookup extends Pick<AcpState, "settings" | "connection"> {
  readonly roster: Roster;
  readonly listeners: Listeners;
}

/** Every event asks several times, and nearly always for the same as the last. */
let last: Lookup | undefined;

function lookUp({ settings, connection }: AcpState): Lookup {
  if (last?.connection === connection && last.settings === settings) return last;
  const roster = rosterOf(settings);
  return (last = { settings, connection, roster, listeners: roster.listenersFor(connection) });
}

/** The hooks that apply in a state. It is the same object for as long as they are the same. */
export function listenersOf(state: AcpState): Listeners {
  return lookUp(state).listeners;
}

/** The mark of a known agent that a method, a kind or a key bears, if any. */
export function markOf(state: AcpState, word: string): string | null {
  return lookUp(state).roster.markOf(word);
}

/** The hooks of every extension, whichever agent the connection shows. */
export function everyListener({ settings }: AcpState): Listeners {
  return rosterOf(settings).every;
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
