import { isInScope } from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { isOnlyResumed, NO_PROGRESS, type Progress } from "../../entities/replay.js";
import { getSession, SESSION } from "../../entities/session.js";
import { findToolCall, TOOL_CALL } from "../../entities/tool-call.js";
import { textOf } from "../../model/content.js";
import { NONE } from "../../model/json.js";
import type { JsonObject } from "../../model/values.js";
import { last } from "../../state/collections/growing.js";
import { keyBy, setAlias } from "../../state/facts.js";
import { itemsOf } from "../../state/growing-fields.js";
import { findTarget } from "../messages/fold.js";
import { pairCall, retellCall } from "./calls.js";
import {
  enter,
  foldUpdate,
  follow,
  hold,
  moveReplay,
  replayOf,
  settle,
  settleStart,
  startNews,
} from "./held.js";
import {
  cutMessage,
  findMatch,
  findPrompt,
  isAtEnd,
  isSure,
  REACH,
  type Match,
  type Piece,
} from "./match.js";
import { completeMessage, isEcho, repeatMessage, type Said } from "./messages.js";
import { markOfWork } from "./seen.js";

// A replayed prompt, message, call or child repeats what was seen, or is news and is folded as ever. Each function
// gives `false` for a piece that shows the replay to be over.

export function mergePrompt(tx: Transaction, data: OpenSession, update: JsonObject, said: Said): boolean {
  const before = replayOf(data);
  if (before.stage === "overtaken" && isEcho(data, said)) return false;
  if (goesOnWithNews(data, said)) return addNews(tx, data, update);
  const goesOn = said.goesOn && !isGlued(data, said);
  if (goesOn && before.standing === "repeated") return true;
  const text = goesOn && said.isChunk ? (before.prompt ?? "") + said.text : said.text;
  if (!goesOn && before.standing !== "open") settle(tx, data);
  const place = findPrompt(replayOf(data), { ...said, text });
  if (before.standing === "open") settleStart(tx, data, place === 0);
  const replay = replayOf(data);
  const { seen, next, standing, stage } = replay;
  const known = place === undefined ? undefined : seen?.[place]?.prompt;
  const isOver = (replay.current === null || isAtEnd(replay)) && next >= (seen?.length ?? 0);
  moveReplay(data, {
    prompt: text,
    hasMoved: next > 0,
    unpaired: NONE,
    stage: stage === "answered" ? "late" : stage,
  });
  if (place !== undefined && known) {
    const { current, progress } = replay;
    const previous = current !== null && current < next ? { place: current, progress } : replay.previous;
    moveReplay(data, { current: place, progress: NO_PROGRESS, previous, standing: "prompted" });
    repeatMessage(tx, data, known.key, said);
  } else if (!(goesOn && standing === "prompted")) moveReplay(data, { standing: "doubtful" });
  if (stage === "overtaken" && !known) return false;
  hold(data, update);
  if (place !== undefined && (stage === "overtaken" || (said.id !== null && known?.id === said.id)))
    enter(data, place);
  else if (isOver && !known) startNews(tx, data);
  return true;
}

/** A prompt that got no answer runs into the next one, unless they have ids. */
function isGlued(data: OpenSession, said: Said): boolean {
  const replay = replayOf(data);
  const { seen, current } = replay;
  if (said.id !== null || current === null || replay.standing !== "prompted" || said.text === "")
    return false;
  const place = findPrompt({ ...replay, next: current + 1 }, said);
  return !seen?.[current]?.end || seen[place ?? -1]?.prompt?.text === said.text;
}

function goesOnWithNews(data: OpenSession, said: Said): boolean {
  if (replayOf(data).standing !== "news") return false;
  if (said.id === null) return said.goesOn;
  const message = findTarget(data, { ...said, type: "chunk" });
  return message !== undefined && isInScope(data, "message", message.key);
}

export function mergeSaid(
  tx: Transaction,
  data: OpenSession,
  update: JsonObject,
  said: Said & Piece,
): boolean {
  if (goesOnWithNews(data, said)) return addNews(tx, data, update);
  const replay = replayOf(data);
  const cut = said.goesOn && said.isChunk && replay.stage !== "overtaken" && cutMessage(replay, said.lane);
  const isBlank = said.text === "" && said.isChunk;
  if (cut && (!isBlank || replay.gap === null)) completeMessage(tx, data, cut.key, said.content, replay.gap);
  else if (isBlank && said.goesOn && last(replay.held)) hold(data, update);
  else if (isBlank) moveReplay(data, { gap: (replay.gap ?? "") + textOf(said.content) });
  else {
    const match = findMatch(replay, said);
    if (!match) return addUnmatched(tx, data, update);
    advance(tx, data, said, match);
    const { end, mayLack, items } = replay.seen?.[match.place] ?? {};
    const isLast = mayLack
      ? match.item === items?.[said.lane].at(-1)
      : match.item === (end && items?.[end.lane][end.index]);
    repeatMessage(tx, data, match.item.key, said, isLast ? match.rest : 0);
  }
  return true;
}

export function mergeCall(tx: Transaction, data: OpenSession, update: JsonObject, id: string): boolean {
  const replay = replayOf(data);
  const { standing, unpaired, held } = replay;
  const announces = update["sessionUpdate"] === "tool_call";
  const known = findToolCall(data, id);
  let key =
    standing === "doubtful" || standing === "prompted"
      ? undefined
      : keyBy(data, TOOL_CALL.aliases.replayed, id);
  if (key === undefined && known && standing === "news" && isInScope(data, "toolCall", known.key))
    return addNews(tx, data, update);
  if (key === undefined && unpaired.includes(id)) {
    const isOwn = (one: JsonObject | undefined): boolean => one?.["toolCallId"] === id;
    if (isOwn(last(held)) || itemsOf(held).some(isOwn)) hold(data, update);
    return true;
  }
  const piece = { ...markOfWork(id, update["title"], update["rawInput"]), lane: "call" } as const;
  // A call that was seen may still be running, and its progress is no sign of a replay.
  const mayBeLive = standing === "open" && !announces && piece.text === "";
  const match = (key === undefined || announces) && !mayBeLive ? findMatch(replay, piece) : undefined;
  if (match && (key === undefined || match.item.id === id)) {
    advance(tx, data, piece, match);
    pairCall(data, id, (key = match.item.key));
  }
  if (key !== undefined) retellCall(tx, data, key, update);
  else if (!addUnmatched(tx, data, update)) return false;
  else if (last(replayOf(data).held))
    moveReplay(data, { unpaired: [...replayOf(data).unpaired.slice(-REACH), id] });
  return true;
}

/** A child's state is a matter for its own replay, and what it could do then is not what it can do now. */
export function mergeChild(tx: Transaction, data: OpenSession, update: JsonObject, id: string): boolean {
  const knownId = keyBy(tx.state, SESSION.aliases.replayed, id) ?? id;
  const isKnown = getSession(tx.state, knownId)?.parentId === data.id;
  const piece = { ...markOfWork(knownId, update["title"]), lane: "child" } as const;
  const match = findMatch(replayOf(data), piece);
  if (match && !(isKnown && match.item.id !== knownId)) {
    advance(tx, data, piece, match);
    if (!getSession(tx.state, id))
      setAlias(tx.state, SESSION.aliases.replayed, id, match.item.id ?? undefined);
  } else if (!isKnown) {
    // Its own updates follow at once, so it cannot wait.
    if (!addUnmatched(tx, data, update, true)) return false;
    foldUpdate(tx, data, withoutState(tx, update));
  }
  return true;
}

export function withoutState(tx: Transaction, update: JsonObject): JsonObject {
  return { ...update, state: undefined, ...(isV2(tx) && { capabilities: undefined }) };
}

function advance(tx: Transaction, data: OpenSession, { lane, id }: Piece, match: Match): void {
  const { index, offset, item, place } = match;
  const after = (progress: Progress): Progress =>
    index < progress[lane].index ? progress : { ...progress, [lane]: { index, offset } };
  const { current, previous, keepsIds } = replayOf(data);
  if (current !== null && place < current && previous) {
    enter(data, current);
    moveReplay(data, { previous: { place, progress: after(previous.progress) } });
  } else {
    follow(tx, data, lane, match);
    moveReplay(data, { progress: after(replayOf(data).progress) });
  }
  if (!keepsIds && lane === "call" && id === item.id) moveReplay(data, { keepsIds: true });
}

function addNews(tx: Transaction, data: OpenSession, update: JsonObject): true {
  foldUpdate(tx, data, update);
  return true;
}

/** With `isUrgent`, only makes way for the piece. */
function addUnmatched(tx: Transaction, data: OpenSession, update: JsonObject, isUrgent = false): boolean {
  const { stage, standing, seen, current } = replayOf(data);
  if (stage === "overtaken" || (stage === "answered" && standing !== "news")) return false;
  if (standing === "prompted" && current !== null && (isUrgent || !seen?.[current]?.end))
    enter(data, current);
  const replay = replayOf(data);
  const isLive = isOnlyResumed(replay);
  // In an exchange that was heard whole, what only the replay has is its own rendering, unless it comes last.
  const isNews = isSure(replay)
    ? standing === "news" || isAtEnd(replay) || seen?.[current ?? -1]?.mayLack
    : standing === "news" || standing === "doubtful";
  if (!isLive && (isNews || isUrgent)) startNews(tx, data);
  if (!isUrgent && (isLive || isNews)) foldUpdate(tx, data, update);
  else if (!isUrgent) hold(data, update);
  return true;
}
