import type { Observable } from "rxjs";
import * as core from "../../src/index.js";
import type { AcpState, EntityType, Store, Transition } from "../../src/index.js";
import { acme } from "./generators/acme.js";

/** A selector with its arguments, and the named observable that stands for it, if there is one. */
export interface View {
  readonly name: string;
  readonly select: (state: AcpState) => unknown;
  readonly observe: ((store: Store) => Observable<unknown>) | undefined;
  readonly isChangedBy: (transition: Transition) => boolean;
}

type Scope = readonly [entities: readonly EntityType[], sessionId?: string | undefined, id?: string];

const LAST = { last: 2 };

const LISTS = [
  ["message", core.listMessages],
  ["terminal", core.listTerminals],
  ["plan", core.listPlans],
  ["permission", core.listPermissions],
  ["notice", core.listNotices],
  ["rejectedPrompt", core.listRejectedPrompts],
  ["compaction", core.listCompactions],
] as const;

const IN_CONVERSATION = [
  "row",
  "turn",
  "permission",
  "elicitation",
  "notice",
  "prompt",
  "rejectedPrompt",
] as const;

const OBSERVED = [
  ["turns$", ["turn"], core.listTurns],
  ["pendingPrompts$", ["prompt"], core.listPendingPrompts],
  ["pickers$", ["session"], core.listPickers],
  ["conversation$", IN_CONVERSATION, core.listConversation],
] as const;

/** A view of everything that exists in any of these states. */
export function viewsOf(states: readonly AcpState[]): View[] {
  const views = new Map<string, View>();
  function add(selector: string, scope: Scope, select: View["select"], observe?: View["observe"]) {
    const [entities, session, id = ""] = scope;
    const name = `${selector} ${JSON.stringify(scope)}`;
    // A reused id has a key such as `id#2`.
    const isChangedBy = ({ op, entity, sessionId, key }: Transition) =>
      op !== "keep" &&
      entities.includes(entity) &&
      sessionId === (session ?? sessionId) &&
      key.startsWith(id);
    views.set(name, { name, select, observe, isChangedBy });
  }

  add("listSessions", [["session"]], core.listSessions, (store) => store.sessions$);
  add(
    "listPendingRequests",
    [["permission", "elicitation"]],
    core.listPendingRequests,
    (store) => store.pendingRequests$,
  );
  add("listTasks", [["task"]], core.listTasks, (store) => store.tasks$());
  add("listTree", [["session", "task"]], core.listTree, (store) => store.tree$);
  add("getConnection", [["connection"]], core.getConnection, (store) => store.connection$);
  add("listStoredSessions", [["storedSession"]], core.listStoredSessions, (store) => store.storedSessions$);
  add("listUnhandled", [[]], core.listUnhandled);
  add("listElicitations", [["elicitation"]], core.listElicitations);
  add("listOwedDeliveries", [["task"]], core.listOwedDeliveries);
  add("listDiagnostics", [[]], core.listDiagnostics);

  for (const known of states) {
    for (const { id } of core.listTasks(known)) {
      add(
        "getTask",
        [["task"], undefined, id],
        (state) => core.getTask(state, id),
        (store) => store.task$(id),
      );
    }
    for (const { id: s } of core.listSessions(known)) {
      add(
        "getSession",
        [["session"], s],
        (state) => core.getSession(state, s),
        (store) => store.session$(s),
      );
      add(
        "listTimeline",
        [["row"], s],
        (state) => core.listTimeline(state, s),
        (store) => store.timeline$(s),
      );
      add(
        "listToolCalls",
        [["toolCall"], s],
        (state) => core.listToolCalls(state, s),
        (store) => store.toolCalls$(s),
      );
      add(
        "listTasks",
        [["task"], s],
        (state) => core.listTasks(state, s),
        (store) => store.tasks$(s),
      );
      add(
        "getExtension",
        [["extension"], s],
        (state) => core.getExtension(state, acme, s),
        (store) => store.extension$(acme, s),
      );
      add(
        "the last rows",
        [["row"], s],
        (state) => core.listTimeline(state, s, LAST),
        (store) => store.timeline$(s, LAST),
      );
      for (const [name, entities, list] of OBSERVED) {
        add(
          name,
          [entities, s],
          (state) => list(state, s),
          (store) => store[name](s),
        );
      }
      add("listChangedFiles", [["toolCall"], s], (state) => core.listChangedFiles(state, s));
      for (const [entity, list] of LISTS) add(list.name, [[entity], s], (state) => list(state, s));
      for (const { id } of core.listToolCalls(known, s)) {
        add(
          "getToolCall",
          [["toolCall"], s, id],
          (state) => core.getToolCall(state, s, id),
          (store) => store.toolCall$(s, id),
        );
      }
      for (const { id } of core.listTerminals(known, s)) {
        add(
          "getTerminal",
          [["terminal"], s, id],
          (state) => core.getTerminal(state, s, id),
          (store) => store.terminal$(s, id),
        );
      }
      for (const row of core.listTimeline(known, s)) {
        const scope = [[row.type], row.type === "task" ? undefined : s, row.key] as const;
        add(
          "getItem",
          scope,
          (state) => core.getItem(state, s, row),
          (store) => store.item$(s, row),
        );
      }
    }
  }
  return [...views.values()];
}
