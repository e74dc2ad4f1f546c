import { listSessions } from "../entities/session.js";
import { listTasks } from "../entities/task-board.js";
import { TASK } from "../entities/task.js";
import { isBuiltIn, shortName } from "../extensions/built-in.js";
import { frozen } from "../model/json.js";
import type { JsonObject } from "../model/values.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import * as trie from "../state/collections/trie.js";
import { itemsOf } from "../state/growing-fields.js";
import type { AnyKind } from "../state/kind.js";
import { listUnhandled, OPEN_REQUESTS, REPORTED } from "../state/ledgers.js";
import { all, countOf, show, tableOf, type Holder } from "../state/lists.js";
import type { Transcript } from "../state/session-data.js";
import { dataOf, type AcpState } from "../state/state.js";
import {
  CONNECTION_KINDS,
  FORMAT,
  HISTORY_KINDS,
  PRIVATE_LISTS,
  SESSION_KINDS,
  type Snapshot,
} from "./format.js";

/** The state as plain data to store or print. What it shares with the state is frozen. */
export function snapshot(state: AcpState): Snapshot;
export function snapshot(state: AcpState): object {
  return {
    format: FORMAT,
    events: state.events,
    ...frozen(state.connection),
    sessions: listSessions(state).map((session) => ({
      ...session,
      ...listsOf(dataOf(state, session.id), SESSION_KINDS),
    })),
    ...listsOf(state, CONNECTION_KINDS),
    tasks: listTasks(state),
    diagnostics: frozen(state.diagnostics),
    unhandled: listUnhandled(state),
    internal: frozen(internalOf(state)),
  };
}

function listsOf(holder: Holder, kinds: readonly AnyKind[]): JsonObject {
  return Object.fromEntries(kinds.map((kind) => [kind.list, all(holder, kind)]));
}

/** `sessions` and `tasks` run parallel to the public lists. */
function internalOf(state: AcpState): JsonObject {
  const { board } = state;
  // The fold that restores it gives the agents, so a later release's new ones apply.
  const { extensions, agents: _names, ...settings } = state.settings;
  return {
    settings,
    listedAgents: extensions.filter(isBuiltIn).map(({ name }) => shortName(name)),
    facts: factsIn(state),
    requests: all(state, OPEN_REQUESTS),
    reported: table.values(tableOf(state, REPORTED)),
    sessions: listSessions(state).map(({ id }) => {
      const data = dataOf(state, id);
      const { replay, backup } = data;
      const transcript = backup && {
        ...listsOf(backup.transcript, HISTORY_KINDS),
        ...privateOf(backup.transcript),
      };
      const tasks = backup?.tasks.map(({ task, notes }) => ({ task: show(TASK, task), notes }));
      return {
        ...privateOf(data),
        replay: replay && { ...replay, held: itemsOf(replay.held) },
        backup: backup && { ...backup, transcript, tasks },
      };
    }),
    tasks: listTasks(state).flatMap(({ id }) => trie.get(board.notes, id) ?? []),
    newestTasks: trie.entries(board.newest),
    runs: groups.entries(board.runs),
    tasksCreated: board.created,
  };
}

function privateOf(transcript: Transcript): JsonObject {
  return { facts: factsIn(transcript), turnCursor: transcript.turns, openMessage: transcript.openMessage };
}

function factsIn(holder: Holder): JsonObject {
  const used = PRIVATE_LISTS.filter((list) => countOf(holder, list) > 0);
  return Object.fromEntries(used.map((list) => [list.type, all(holder, list)]));
}
