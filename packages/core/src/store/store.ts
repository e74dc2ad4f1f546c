import { concatMap, distinctUntilChanged, type Observable } from "rxjs";
import { getConnection, type Connection } from "../entities/connection.js";
import { listConversation, type Exchange } from "../views/conversation/conversation.js";
import { listTranscript, type TranscriptExchange } from "../views/conversation/transcript.js";
import { getExtension } from "../entities/extension-data.js";
import { getItem, type ConversationItems } from "../entities/lookup.js";
import { listPendingRequests, type PendingRequest } from "../entities/pending-request.js";
import { listPickers, type Picker } from "../views/pickers.js";
import { listPendingPrompts, type PendingPrompt } from "../entities/pending-prompt.js";
import { getSession, listSessions, SESSION, type Session } from "../entities/session.js";
import { listStoredSessions, type StoredSession } from "../entities/stored-session.js";
import { getTask, listTasks } from "../entities/task-board.js";
import type { Task } from "../entities/task.js";
import { listTree, type TreeNode } from "../views/tree.js";
import { getTerminal, type Terminal } from "../entities/terminal.js";
import { listTimeline, ROW, type TimelineRow } from "../entities/row.js";
import { getToolCall, listToolCalls, type ToolCall } from "../entities/tool-call.js";
import { listTurns, type Turn } from "../entities/turn.js";
import type { Extension } from "../extensions/define.js";
import type { AcpEvent } from "../model/events.js";
import type { Transition } from "../model/transitions.js";
import { countOf } from "../state/lists.js";
import { checkOptionNames, checkState } from "../state/settings.js";
import { dataOf, type AcpState } from "../state/state.js";
import { isSameList, type ListWindow } from "../state/windows.js";
import { owedDeliveries } from "./deliveries.js";
import { Hub, type StoreStep } from "./hub.js";
import { letsGo } from "./tap.js";
import type { Topic } from "./watchers.js";

/**
 * A state that events are dispatched to. Its functions need no `this`, so they can be passed around.
 * State observables give the current value on subscription, and then only real changes. While a long session
 * is `replaying`, a list without a window skips states, and lags by at most 100 ms.
 */
export interface Store {
  /** Folds one event. From inside a subscriber it is queued, so that all see the same order. */
  readonly dispatch: (event: AcpEvent) => void;
  /** Folds many events, and notifies the state observables once. */
  readonly dispatchAll: (events: Iterable<AcpEvent>) => void;
  /** Replaces the state, for example with a restored one. */
  readonly reset: (state: AcpState) => void;
  /** Completes every observable. Later events are ignored. */
  readonly complete: () => void;
  readonly getState: () => AcpState;
  /** Calls the listener now and after each change, as Svelte's store contract asks. Returns the way to stop. */
  readonly subscribe: (listener: (state: AcpState) => void) => () => void;
  /** Any value of the state. The selector runs for every event, so prefer a named observable. */
  readonly select: <T>(selector: (state: AcpState) => T) => Observable<T>;
  readonly state$: Observable<AcpState>;
  /** Each event from now on, with what it did. */
  readonly steps$: Observable<StoreStep>;
  /** Each state that `reset` is given from now on, in order with the steps. */
  readonly resets$: Observable<AcpState>;
  /** Each transition from now on. */
  readonly transitions$: Observable<Transition>;
  readonly connection$: Observable<Connection>;
  readonly storedSessions$: Observable<readonly StoredSession[]>;
  readonly sessions$: Observable<readonly Session[]>;
  readonly session$: (id: string) => Observable<Session | undefined>;
  readonly pickers$: (sessionId: string) => Observable<readonly Picker[]>;
  /** What a chat window draws. */
  readonly transcript$: (sessionId: string, window?: ListWindow) => Observable<readonly TranscriptExchange[]>;
  readonly conversation$: (sessionId: string, window?: ListWindow) => Observable<readonly Exchange[]>;
  readonly turns$: (sessionId: string) => Observable<readonly Turn[]>;
  readonly pendingPrompts$: (sessionId: string) => Observable<readonly PendingPrompt[]>;
  readonly timeline$: (sessionId: string, window?: ListWindow) => Observable<readonly TimelineRow[]>;
  readonly item$: <Type extends keyof ConversationItems>(
    sessionId: string,
    row: { readonly type: Type; readonly key: string },
  ) => Observable<ConversationItems[Type] | undefined>;
  readonly toolCall$: (sessionId: string, id: string) => Observable<ToolCall | undefined>;
  readonly toolCalls$: (sessionId: string, window?: ListWindow) => Observable<readonly ToolCall[]>;
  readonly terminal$: (sessionId: string, id: string) => Observable<Terminal | undefined>;
  /** An extension's own data in a session. */
  readonly extension$: <Data extends object>(
    extension: Extension<Data>,
    sessionId: string | null,
  ) => Observable<Data>;
  readonly pendingRequests$: Observable<readonly PendingRequest[]>;
  readonly task$: (id: string) => Observable<Task | undefined>;
  readonly tasks$: (sessionId?: string) => Observable<readonly Task[]>;
  readonly tree$: Observable<readonly TreeNode[]>;
  /**
   * Each task whose parent is owed a wake, once for each subscription: first those that are owed already,
   * as after a restart, and then each as it settles. Dispatch `task.delivered` when the parent has it.
   */
  readonly owedDeliveries$: Observable<Task>;
}

/** How a store wakes its observables. */
export interface StoreOptions {
  /**
   * Calls `flush` later, as `requestAnimationFrame` does. State observables then wake once for a burst of
   * events. `getState`, `steps$`, `transitions$` and `owedDeliveries$` stay immediate.
   */
  readonly schedule?: ((flush: () => void) => unknown) | undefined;
}

const IN_CONVERSATION = [
  "session",
  "turn",
  "row",
  "permission",
  "elicitation",
  "notice",
  "prompt",
  "rejectedPrompt",
] as const;

const any = (entity: Topic[0]): Topic => [entity, null, null];

/** Up to this many rows, a copy of a whole list for each of them is cheap. */
const FEW_ROWS = 100;

/** For a list that spans sessions, the one that was last written decides. */
function isInLongReplay(state: AcpState, sessionId = state.data.last?.id): boolean {
  if (sessionId === undefined || !getSession(state, sessionId)?.replaying) return false;
  return countOf(dataOf(state, sessionId), ROW) + countOf(state, SESSION) > FEW_ROWS;
}

export function createStore(state: AcpState, options: StoreOptions = {}): Store {
  checkState(state, "createStore");
  checkOptionNames(options, ["schedule"]);
  const hub = new Hub(state, options.schedule);
  const state$ = hub.watch((current) => current);
  const list$ = <T>(
    sessionId: string | undefined,
    select: (state: AcpState) => readonly T[],
    window: ListWindow | undefined,
    ...topics: Topic[]
  ): Observable<readonly T[]> =>
    window
      ? hub.watch(select, ...topics).pipe(distinctUntilChanged(isSameList))
      : hub.watchUnless((now) => isInLongReplay(now, sessionId), select, ...topics);
  const dispatch = (event: AcpEvent): void => hub.dispatch(event);
  letsGo.set(dispatch, () => !hub.steps.observed);
  return {
    dispatch,
    dispatchAll: (events) => hub.dispatchAll(events),
    reset(next) {
      checkState(next, "reset");
      hub.reset(next);
    },
    complete: () => hub.complete(),
    getState: () => hub.state,
    subscribe(listener) {
      const subscription = state$.subscribe((current) => listener(current));
      return () => subscription.unsubscribe();
    },
    select: (selector) => hub.watch(selector),
    state$,
    steps$: hub.steps.asObservable(),
    resets$: hub.resets.asObservable(),
    transitions$: hub.steps.pipe(concatMap(({ transitions }) => transitions)),
    connection$: hub.watch(getConnection, any("connection")),
    storedSessions$: hub.watch(listStoredSessions, any("storedSession")),
    sessions$: list$(undefined, listSessions, undefined, any("session")),
    session$: (id) => hub.watch((now) => getSession(now, id), ["session", id, id]),
    // A choice that is awaited is an open request, which has no transitions.
    pickers$: (id) => hub.watch((now) => listPickers(now, id)),
    // Any session may turn out to be a child of this one, so it is read for every event.
    transcript$: (id, window) => list$(id, (now) => listTranscript(now, id, window), window),
    conversation$: (id, window) =>
      list$(
        id,
        (now) => listConversation(now, id, window),
        window,
        any("connection"),
        ...IN_CONVERSATION.map((type): Topic => [type, id, null]),
      ),
    turns$: (id) => list$(id, (now) => listTurns(now, id), undefined, ["turn", id, null]),
    pendingPrompts$: (id) => hub.watch((now) => listPendingPrompts(now, id), ["prompt", id, null]),
    timeline$: (sessionId, window) =>
      list$(sessionId, (now) => listTimeline(now, sessionId, window), window, ["row", sessionId, null]),
    item$: (sessionId, row) =>
      hub.watch(
        (now) => getItem(now, sessionId, row),
        [row.type, row.type === "task" ? null : sessionId, row.key],
      ),
    toolCall$: (sessionId, id) =>
      hub.watch((now) => getToolCall(now, sessionId, id), ["toolCall", sessionId, id]),
    toolCalls$: (sessionId, window) =>
      list$(sessionId, (now) => listToolCalls(now, sessionId, window), window, ["toolCall", sessionId, null]),
    terminal$: (sessionId, id) =>
      hub.watch((now) => getTerminal(now, sessionId, id), ["terminal", sessionId, id]),
    extension$: (extension, sessionId) =>
      hub.watch((now) => getExtension(now, extension, sessionId), ["extension", sessionId, extension.name]),
    pendingRequests$: hub.watch(listPendingRequests, any("permission"), any("elicitation")),
    task$: (id) => hub.watch((now) => getTask(now, id), ["task", null, id]),
    tasks$: (sessionId) =>
      list$(sessionId, (now) => listTasks(now, sessionId), undefined, ["task", sessionId ?? null, null]),
    tree$: list$(undefined, listTree, undefined, any("session"), any("task")),
    owedDeliveries$: owedDeliveries(hub),
  };
}
