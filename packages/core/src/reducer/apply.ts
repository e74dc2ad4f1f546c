import type { ProtocolVersion } from "../model/events.js";
import type { Rule } from "../model/transitions.js";
import type { Change, ChunkChange, MessageChange } from "../protocol/changes.js";
import { valueOf } from "../protocol/fields.js";
import { listSessions } from "../state/selectors/sessions.js";
import { pushBounded } from "./bounded.js";
import { markUnfinished } from "./call-status.js";
import { reportChild } from "./children.js";
import { patchCompaction } from "./compactions.js";
import { Editor } from "./editor.js";
import { closeSession, endConnection, endStrayTurn } from "./endings.js";
import { CONNECTION } from "./kinds.js";
import { appendChunk, patchMessage } from "./messages.js";
import { removePlan, replacePlan } from "./plans.js";
import { acceptPrompt, endPrompt, receiveUserMessage, sendPrompt } from "./prompts.js";
import { removeSession } from "./removal.js";
import { admitHistory, answerReplay, completeReplay, endAnsweredReplay, requestReplay } from "./replay.js";
import {
  answerRequest,
  cancelRequests,
  completeElicitation,
  requestElicitation,
  requestPermission,
} from "./requests.js";
import {
  editNotes,
  hasSession,
  openSession,
  patchSession,
  patchUsage,
  remember,
  type OpenSession,
} from "./sessions.js";
import { applyTaskChange, readWake } from "./tasks/index.js";
import { patchTerminal } from "./terminals.js";
import { adoptOrphans, reportToolCall } from "./tool-calls.js";
import { diagnose, type Transaction } from "./transaction.js";
import { reportState } from "./turns.js";

type ChangeOf<Type extends Change["type"]> = Extract<Change, { readonly type: Type }>;

/** What a replay rebuilds. */
type HistoryChange = ChangeOf<
  "chunk" | "message" | "toolCall" | "terminal" | "plan" | "planRemoved" | "compaction" | "child" | "work"
>;

/** What a response does. It must not bring back a session that was removed while it was on its way. */
type ResponseChange = ChangeOf<
  "promptAccepted" | "promptEnded" | "replayAnswered" | "replayFailed" | "sessionClosed"
>;

/** Applies one change. Nothing from here on knows which version or agent it came from. */
export function apply(tx: Transaction, change: Change): void {
  switch (change.type) {
    case "chunk":
    case "toolCall":
    case "terminal":
    case "message":
    case "plan":
    case "planRemoved":
    case "compaction":
    case "child":
    case "work":
      return applyToHistory(tx, openSession(tx, change.sessionId), change);
    case "state": {
      const data = openSession(tx, change.sessionId);
      // A replay repeats its children's states, while that of the session itself is live.
      if (data.notes.replay !== null || admitHistory(tx, data)) reportState(tx, data, change.report);
      return;
    }
    case "promptAccepted":
    case "promptEnded":
    case "replayAnswered":
    case "replayFailed":
    case "sessionClosed":
      if (hasSession(tx, change.sessionId)) applyResponse(tx, openSession(tx, change.sessionId), change);
      return;
    case "session":
      return patchSession(tx, change);
    case "usage":
      return patchUsage(tx, change);
    case "mcpServers":
      return editNotes(openSession(tx, change.sessionId), (notes) => (notes.mcpServers = [...change.names]));
    case "notice": {
      const data = openSession(tx, change.sessionId);
      data.notices = pushBounded(tx, data, "notice", data.notices, (key) => ({
        key,
        ...change.notice,
        at: tx.at,
      }));
      return;
    }
    case "prompt": {
      const data = openSession(tx, change.sessionId);
      endAnsweredReplay(tx, data);
      return sendPrompt(tx, data, change);
    }
    case "strayTurnEnd":
      return endStrayTurn(tx, change.outcome);
    case "cancel":
      markUnfinished(tx, openSession(tx, change.sessionId), "cancelled");
      if (change.endsRequests) cancelRequests(tx, change.sessionId, "request-withdrawn");
      return;
    case "terminalCancel":
      return remember(
        openSession(tx, change.sessionId),
        "cancelRequested",
        change.id,
        change.requested ? "" : undefined,
      );
    case "permission":
      return requestPermission(tx, openSession(tx, change.sessionId), change);
    case "elicitation":
      return requestElicitation(tx, change);
    case "elicitationComplete":
      return completeElicitation(tx, change.elicitationId);
    case "answer":
      return answerRequest(tx, change.requestId, change.answer, change.rule);
    case "replayRequested":
      return requestReplay(tx, openSession(tx, change.sessionId), change.requestId);
    case "replayComplete":
      return completeReplay(tx, openSession(tx, change.sessionId));
    case "session.evicted":
      return removeSession(tx, change.sessionId, "session-removed");
    case "connection.closed":
      return endConnection(tx);
    case "version":
      return setVersion(tx, change.version, change.rule, change.adoptsOrphans);
    case "handshake":
      tx.state.connection = new Editor(tx, CONNECTION, null, "", tx.state.connection).patch(
        change.fields,
      ).value;
      return;
    default:
      return change.type === "diagnostic"
        ? diagnose(tx, change.code, change.message, change.once)
        : applyTaskChange(tx, change);
  }
}

function applyToHistory(tx: Transaction, data: OpenSession, change: HistoryChange): void {
  if (!admitHistory(tx, data)) {
    if (change.type === "chunk" || change.type === "message") readIgnoredWake(tx, data, change);
    return;
  }
  switch (change.type) {
    case "chunk":
      return change.role === "user" ? receiveUserMessage(tx, data, change) : appendChunk(tx, data, change);
    case "toolCall":
      return reportToolCall(tx, data, change);
    case "terminal":
      return patchTerminal(tx, data, change);
    case "message":
      return change.role === "user" ? receiveUserMessage(tx, data, change) : patchMessage(tx, data, change);
    case "plan":
      return replacePlan(tx, data, change.id, change.fields);
    case "planRemoved":
      return removePlan(tx, data, change.id);
    case "compaction":
      return patchCompaction(tx, data, change);
    case "child":
      return reportChild(tx, data, change);
    case "work":
      return applyTaskChange(tx, change);
  }
}

/** A replay that is otherwise ignored may hold a wake that this state has not seen. */
function readIgnoredWake(tx: Transaction, data: OpenSession, change: ChunkChange | MessageChange): void {
  const content = change.type === "chunk" ? [change.block] : valueOf(change.fields.content);
  if (change.role === "user" && content) readWake(tx, data, content, null);
}

function applyResponse(tx: Transaction, data: OpenSession, change: ResponseChange): void {
  switch (change.type) {
    case "promptAccepted":
      return acceptPrompt(tx, data, change);
    case "promptEnded":
      return endPrompt(tx, data, change.requestId, change.outcome);
    case "replayAnswered":
      return answerReplay(tx, data, change.requestId, change.ifEmpty);
    case "replayFailed":
      return answerReplay(tx, data, change.requestId, "fail");
    case "sessionClosed":
      return closeSession(tx, data);
  }
}

function setVersion(tx: Transaction, version: ProtocolVersion, rule: Rule, adoptsOrphans: boolean): void {
  const { state } = tx;
  state.connection = new Editor(tx, CONNECTION, null, "", state.connection).set(
    "protocolVersion",
    version,
    rule,
  ).value;
  if (adoptsOrphans) for (const { id } of listSessions(state)) adoptOrphans(tx, openSession(tx, id));
}
