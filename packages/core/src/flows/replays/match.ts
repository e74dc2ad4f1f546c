import {
  NO_PROGRESS,
  type Lane,
  type Progress,
  type Replay,
  type SeenExchange,
  type SeenItem,
} from "../../entities/replay.js";
import { isCopyOf } from "../../model/content.js";
import { NONE } from "../../model/json.js";
import { candidatesFor, placesFrom, placesOfId, TELLING_CHARS, type Mark } from "./seen.js";

// Which seen item a replayed piece repeats. Nothing here changes a state.

export interface Piece extends Mark {
  readonly lane: Lane;
}

interface Step {
  readonly index: number;
  readonly offset: number;
  /** How many characters at the piece's end go beyond the item. */
  readonly rest: number;
}

export interface Match extends Step {
  /** The index of the exchange. */
  readonly place: number;
  readonly item: SeenItem;
}

/** How many items in a row a replay may leave out of a lane. */
export const REACH = 256;

/** Whether a replay has repeated the current exchange to its last answer or call. */
export function isAtEnd({ seen, current, progress }: Replay): boolean {
  const exchange = current === null ? undefined : seen?.[current];
  if (!exchange?.end) return exchange !== undefined;
  const { lane, index } = exchange.end;
  const length = isWork(lane) ? 1 : (exchange.items[lane][index]?.text.length ?? 0);
  return progress[lane].index > index || (progress[lane].index === index && progress[lane].offset >= length);
}

/** The message that the next chunk goes on with, if the replay has repeated all that was seen of a cut one. */
export function cutMessage(replay: Replay, lane: Lane): SeenItem | undefined {
  const { seen, current, progress, standing, speaking } = replay;
  const exchange = current === null || standing !== "repeated" ? undefined : seen?.[current];
  const { index, offset } = progress[lane];
  const item = exchange?.items[lane][index];
  const isLast = exchange?.mayLack && index === exchange.items[lane].length - 1;
  return isLast && speaking?.lane === lane && offset === item?.text.length ? item : undefined;
}

/** The exchange that a prompt is likeliest to start: the next with its id or its very words, else a near one. */
export function findPrompt({ seen, next }: Replay, mark: Mark): number | undefined {
  const prompts = candidatesFor(seen ?? NONE, [mark], next).flatMap((place) => {
    const prompt = seen?.[place]?.prompt;
    return prompt ? [{ place, ...prompt, mayBeCut: seen[place]?.mayLack && !seen[place].end }] : [];
  });
  // An agent may wrap a prompt in context, or give its first words alone.
  const isLike = ({ text }: SeenItem): boolean =>
    isCopyOf(mark.text, text) && Math.min(text.length, mark.text.length) >= TELLING_CHARS;
  return (
    prompts.find(({ id, text }) => id !== null && id === mark.id && isCopyOf(mark.text, text)) ??
    prompts.find(({ text }) => text === mark.text) ??
    prompts.find(isLike) ??
    prompts.find(
      ({ text, turn, mayBeCut }) => mayBeCut && turn === null && text && mark.text.startsWith(text),
    )
  )?.place;
}

/** Whether more than its prompt has shown the replay to be in a seen exchange. */
export function isSure({ current, standing }: Replay): boolean {
  return current !== null && (standing === "repeated" || standing === "news");
}

/** Looks in the current exchange, and then in those that the replay has yet to get to. */
export function findMatch(replay: Replay, piece: Piece): Match | undefined {
  const { current, next, previous, standing, hasMoved } = replay;
  const seen = replay.seen ?? NONE;
  const match = current === null ? undefined : matchIn(replay, current, replay.progress, piece);
  const isExact = (found: Match): boolean =>
    found.rest === 0 && (found.item.id === piece.id || placesOfId(seen, piece).length === 0);
  // The first exchange of a partial replay is in doubt for as long as a later one may fit better.
  if (match && (hasMoved || isExact(match))) return match;
  const isQueued =
    previous && previous.place + 1 === current && standing !== "doubtful" && standing !== "news";
  const leftOver = !match && isQueued && matchIn(replay, previous.place, previous.progress, piece, true);
  if (leftOver) return leftOver;
  const asked =
    replay.prompt === null || isSure(replay)
      ? []
      : [{ lane: "prompt", id: null, text: replay.prompt, input: "" } as const];
  const later = candidatesFor(seen, [piece, ...asked], next).flatMap(
    (place) => matchIn(replay, place, NO_PROGRESS, piece) ?? [],
  );
  return later.find(isExact) ?? match ?? later[0];
}

function matchIn(
  replay: Replay,
  place: number,
  progress: Progress,
  piece: Piece,
  isLeftOver = false,
): Match | undefined {
  const exchange = replay.seen?.[place];
  if (!exchange) return undefined;
  const search = {
    replay,
    exchange,
    piece,
    items: exchange.items[piece.lane],
    ...progress[piece.lane],
    isSure: place === replay.current && isSure(replay),
    hasId: placesFrom(placesOfId(replay.seen ?? NONE, piece), place)[0] === place,
  };
  const step = isWork(piece.lane) ? workStep(search) : textStep(search);
  const item = step && search.items[step.index];
  const match = step && item && { ...step, place, item };
  if (isLeftOver)
    return match &&
      match.rest === 0 &&
      (isWork(piece.lane) ? looksLike(piece, match.item) : match.offset === match.item.text.length)
      ? match
      : undefined;
  return match && (search.isSure || isTelling(replay, exchange, piece, match)) ? match : undefined;
}

/** Whether a piece's likeness to an item shows that the replay is in that item's exchange. */
function isTelling(replay: Replay, exchange: SeenExchange, piece: Piece, match: Match): boolean {
  const { prompt, standing, current, stage, mode } = replay;
  const { item, place, rest } = match;
  const hasSameId = piece.id !== null && piece.id === item.id;
  const isOnlyId = hasSameId && placesOfId(replay.seen ?? NONE, piece).length === 1;
  const isAlike = !isWork(piece.lane) || looksLike(piece, item);
  const isLong = !isWork(piece.lane) && piece.text.length - rest >= TELLING_CHARS;
  if (prompt === null) {
    // Nothing but this tells it from live output.
    if (stage === "overtaken") return replay.hasMoved && hasSameId && isAlike;
    if (mode === "unasked") return piece.id === item.id && isAlike && (isLong || piece.text === item.text);
    if (isAlike && place === replay.next && (!exchange.prompt || (stage === "asked" && isWork(piece.lane))))
      return true;
    return hasSameId ? isAlike || isOnlyId : isLong || (piece.text === item.text && !isWork(piece.lane));
  }
  // One part of the replay's last exchange may stand under a prompt of its own, or may have been seen without its prompt.
  if (!exchange.prompt || (standing === "doubtful" && place === current))
    return isLong || (hasSameId && isAlike);
  // A partial replay may start at any of the exchanges that share a prompt.
  const isOpen = isSure(replay) ? !replay.hasMoved : standing !== "repeated" && standing !== "news";
  if (isOpen && isCopyOf(prompt, exchange.prompt?.text ?? "")) return isAlike || isOnlyId;
  // Under another prompt, such as a command's expansion, only an id that no counter gave is proof.
  return isOnlyId && isAlike && (isLong || (piece.id ?? "").length >= TELLING_CHARS);
}

function isWork(lane: Lane): boolean {
  return lane === "call" || lane === "child";
}

function looksLike({ input, text }: Piece, item: SeenItem): boolean {
  return input === item.input ? input !== "" || text === item.text : text !== "" && text === item.text;
}

interface Search {
  readonly replay: Replay;
  readonly exchange: SeenExchange;
  readonly piece: Piece;
  /** The piece's lane, and the place in it that the replay has got to. */
  readonly items: readonly SeenItem[];
  readonly index: number;
  readonly offset: number;
  readonly isSure: boolean;
  /** Whether one of the items has the piece's id. */
  readonly hasId: boolean;
}

function workStep({ replay, piece, items, index, offset, isSure, hasId }: Search): Step | undefined {
  const ahead = (test: (item: SeenItem) => boolean): number | undefined => {
    for (let at = index + offset; at < index + REACH; at++) {
      const item = items[at];
      if (!item || test(item)) return item && at;
    }
    return undefined;
  };
  const hasItsId = ({ id }: SeenItem): boolean => id === piece.id;
  let found: number | undefined;
  if (hasId) found = ahead(hasItsId) ?? (isSure ? items.findIndex(hasItsId) : undefined);
  else if (!replay.keepsIds)
    found = ahead((item) => looksLike(piece, item)) ?? ahead(({ isNested }) => isSure && !isNested);
  return found === undefined ? undefined : { index: found, offset: 1, rest: 0 };
}

function textStep(search: Search): Step | undefined {
  const { replay, exchange, piece, items, index: first, offset, hasId } = search;
  const { text } = piece;
  for (let index = first; index < Math.min(items.length, first + REACH); index++) {
    if (text === "" && items[index]?.text === "" && (index > first || offset === 0))
      return { index, offset: 1, rest: 0 };
    const start = index === first ? offset : 0;
    const step = stepFrom(items, index, start, text);
    const item = items[step?.index ?? index];
    if (!item) break;
    const mayBeCut = (exchange.mayLack && item === items.at(-1)) || (hasId && item.id === piece.id);
    if (step && (step.rest === 0 || mayBeCut || text.length - step.rest >= TELLING_CHARS)) return step;
    if (start === 0 && item.text.length >= TELLING_CHARS && text.includes(item.text))
      return { index, offset: item.text.length, rest: 0 };
  }
  if (!search.isSure || replay.stage === "overtaken") return undefined;
  // What comes out of its order, or once more, moves nothing on.
  const isRestated = (item: SeenItem): boolean =>
    hasId
      ? item.id === piece.id && (!exchange.mayLack || item.text.includes(text))
      : !isAtEnd(replay) && (text.length >= TELLING_CHARS ? item.text.includes(text) : item.text === text);
  const isKnown = items.slice(Math.max(0, first - REACH), first + REACH).some(isRestated);
  return isKnown ? { index: first, offset, rest: 0 } : undefined;
}

/** Lays a text over the items from one place on. A replay may join messages, and split them. */
function stepFrom(items: readonly SeenItem[], first: number, start: number, text: string): Step | undefined {
  let step: Step | undefined;
  for (let [index, offset, rest] = [first, start, text.length]; rest > 0; index++, offset = 0) {
    const known = items[index]?.text ?? "";
    const part = text.slice(text.length - rest, text.length - rest + known.length - offset);
    if (part === "" || !known.startsWith(part, offset)) break;
    rest -= part.length;
    step = { index, offset: offset + part.length, rest };
  }
  return step;
}
