import {
  getConnection,
  getEntity,
  getItem,
  getSession,
  listSessions,
  listTimeline,
  type AcpState,
  type StoreStep,
} from "../../index.js";
import { quote } from "../../model/diagnostics.js";
import type { AcpEvent } from "../../model/events.js";
import { dig, isList } from "../../model/json.js";
import { isFinal } from "../../model/status.js";
import { versioningOf } from "../../flows/connection/versions.js";
import type { LintCode } from "./hints.js";

export type Warn = (code: LintCode, seq: number, message: string) => void;

/** Watches one log. `end` is for what only the rest of the log could have put right, which may be among what was lost. */
interface LintRule {
  readonly step?: (step: StoreStep) => void;
  readonly end?: (state: AcpState, isLostAfter: (seq: number) => boolean) => void;
}

function framesOf(event: AcpEvent): readonly unknown[] {
  const message = dig(event, "message");
  return isList(message) ? message : [message];
}

function updatesOf(event: AcpEvent): { sessionId: unknown; kind: string }[] {
  return framesOf(event).flatMap((frame) => {
    const kind = dig(frame, "params", "update", "sessionUpdate");
    const isUpdate = dig(frame, "method") === "session/update" && typeof kind === "string";
    return isUpdate ? [{ sessionId: dig(frame, "params", "sessionId"), kind }] : [];
  });
}

function unfinishedCalls(warn: Warn): LintRule {
  return {
    end(state, isLostAfter) {
      for (const { id, background } of listSessions(state)) {
        const exempt = new Set(background?.map((work) => work.toolCallId ?? work.terminalId));
        for (const { type, key, seq } of listTimeline(state, id)) {
          const call = type === "toolCall" ? getItem(state, id, { type, key }) : undefined;
          if (!call || isFinal(call.status) || [call.id, ...call.terminalIds].some((one) => exempt.has(one)))
            continue;
          const name = `Call ${quote(call.id)}`;
          if (isLostAfter(seq))
            warn("unread-outcome", seq, `${name} has no outcome here, but a later line could not be read.`);
          else
            warn(
              "unfinished-call",
              seq,
              `${name} never finished: its last status is ${quote(call.reportedStatus)}.`,
            );
        }
      }
    },
  };
}

function regressedStatus(warn: Warn): LintRule {
  return {
    step({ seq, event, transitions }) {
      for (const change of transitions) {
        if (change.field !== "reportedStatus" || change.op === "append" || change.op === "keep") continue;
        // A permission request rightly says "pending" of a call that has begun and now has to wait.
        if (change.after !== "pending" || updatesOf(event).length === 0) continue;
        warn(
          "status-regressed",
          seq,
          `Call ${quote(change.key)} went from ${quote(change.before)} back to "pending".`,
        );
      }
    },
  };
}

/** Corrections that the fold made to a call, which the agent could have spared it. */
function correctedCalls(warn: Warn): LintRule {
  return {
    step({ seq, state, transitions }) {
      for (const change of transitions) {
        const { rule, key, sessionId, field } = change;
        if (rule === "call-matched") {
          warn(
            "wrong-call-id",
            seq,
            "A permission request names a call that does not exist, and means another.",
          );
        } else if (rule === "announced-late" && field === "reportedStatus") {
          warn("late-announcement", seq, `Call ${quote(key)} was announced after it had begun or ended.`);
        } else if (rule === "outcome-described" || rule === "user-rejected") {
          const call = getItem(state, sessionId ?? "", { type: "toolCall", key });
          if (call?.reportedStatus !== "completed") continue;
          warn(
            "wrong-outcome",
            seq,
            `Call ${quote(key)} is reported as "completed", and is really ${quote(call.status)}.`,
          );
        }
      }
    },
  };
}

/** The same for a prompt's response. */
function correctedTurns(warn: Warn): LintRule {
  return {
    step({ seq, state, transitions }) {
      for (const change of transitions) {
        if (change.entity !== "turn" || change.field !== "stopReason") continue;
        const turn = getEntity(state, { ...change, entity: "turn" });
        if (turn?.stopReason !== "end_turn") continue;
        if (turn.cancelled && getConnection(state).protocolVersion !== 2)
          warn("wrong-stop-reason", seq, 'A turn that was cancelled is answered with "end_turn".');
        if (transitions.some(({ rule }) => rule === "prompt-overtakes"))
          warn(
            "early-response",
            seq,
            'A prompt is answered with "end_turn" while an earlier one still runs.',
          );
      }
    },
  };
}

function wrongVersion(warn: Warn): LintRule {
  const reported = new Set<string>();
  return {
    step({ seq, event, state }) {
      const { protocolVersion } = getConnection(state);
      for (const { kind } of updatesOf(event)) {
        const version = versioningOf(kind).onlyIn;
        if (!version || !protocolVersion || version === protocolVersion || reported.has(kind)) continue;
        reported.add(kind);
        warn(
          "wrong-version",
          seq,
          `${kind} exists only in ACP v${version}, and this connection is v${protocolVersion}.`,
        );
      }
    },
  };
}

function unannouncedChildren(warn: Warn): LintRule {
  const knownToClient = new Set<unknown>();
  const firstUpdates = new Map<string, number>();
  return {
    step({ seq, event }) {
      for (const frame of framesOf(event)) {
        const sessionId = dig(frame, dig(event, "from") === "client" ? "params" : "result", "sessionId");
        if (sessionId !== undefined) knownToClient.add(sessionId);
      }
      for (const { sessionId } of updatesOf(event)) {
        if (typeof sessionId === "string" && !firstUpdates.has(sessionId)) firstUpdates.set(sessionId, seq);
      }
    },
    end(state) {
      // An excerpt that opens no session cannot tell a stray from its own.
      if (knownToClient.size === 0) return;
      for (const [id, seq] of firstUpdates) {
        if (knownToClient.has(id) || getSession(state, id)?.parentId !== null) continue;
        warn(
          "unannounced-child",
          seq,
          `Session ${quote(id)} gets updates, but was neither opened nor announced as a child.`,
        );
      }
    },
  };
}

function unmarkedReplays(warn: Warn): LintRule {
  return {
    step({ seq, event, state, transitions }) {
      for (const change of transitions) {
        if (change.field !== "replaying" || change.op === "append" || change.after !== false) continue;
        const isAnswered = framesOf(event).some((frame) => dig(frame, "result") !== undefined);
        const isMarked = updatesOf(event).some(({ kind }) => kind === "replay_complete");
        const isV2Root =
          getConnection(state).protocolVersion === 2 && getSession(state, change.key)?.parentId === null;
        if (!isAnswered || isMarked || !isV2Root) continue;
        warn(
          "missing-replay-complete",
          seq,
          `The replay of session ${quote(change.key)} ended without replay_complete.`,
        );
      }
    },
  };
}

export const RULES = [
  unfinishedCalls,
  regressedStatus,
  correctedCalls,
  correctedTurns,
  wrongVersion,
  unannouncedChildren,
  unmarkedReplays,
];
