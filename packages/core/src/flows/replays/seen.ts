import { MESSAGE } from "../../entities/message.js";
import { PLAN } from "../../entities/plan.js";
import { LANES, perLane, type Lane, type SeenExchange, type SeenItem } from "../../entities/replay.js";
import { ROW, rowKey, type TimelineRow } from "../../entities/row.js";
import { getSession } from "../../entities/session.js";
import { getTask } from "../../entities/task-board.js";
import { TOOL_CALL } from "../../entities/tool-call.js";
import { TURN } from "../../entities/turn.js";
import { digList, digText, isList, isObject } from "../../model/json.js";
import { memoise } from "../../model/memoise.js";
import type { ContentBlock, JsonObject } from "../../model/values.js";
import { factsOf } from "../../state/facts.js";
import { all, find, get } from "../../state/lists.js";
import type { SessionData } from "../../state/session-data.js";
import type { AcpState } from "../../state/state.js";

// A history as a replay is compared with it.

/** What a message, a call or a child is known by. */
export interface Mark extends Pick<SeenItem, "id" | "text" | "input"> {
  readonly lane: Lane | "prompt";
}

/** Texts that agree for this many characters hardly do so by chance. */
export const TELLING_CHARS = 16;

const INPUT_CHARS = 200;

/** Of the exchanges that share a mark, as many are tried. */
const TRIED = 8;

export function squeeze(text: string): string {
  return text.replace(/\s+/g, "");
}

export function squeezeBlock(block: ContentBlock): string {
  return block.type === "text" ? squeeze(block.text) : "\0";
}

/** Replays render a prompt's attachments in their own ways, so only its words count. */
export function markOfMessage(lane: Mark["lane"], id: string | null, content: readonly ContentBlock[]): Mark {
  const blocks = lane === "prompt" ? content.filter(({ type }) => type === "text") : content;
  return { lane, id, text: blocks.map(squeezeBlock).join(""), input: "" };
}

export function markOfWork(id: string, title: unknown, input?: unknown): Omit<Mark, "lane"> {
  const text = typeof title === "string" ? squeeze(title) : "";
  const values = isObject(input) ? Object.values(input) : [input];
  const plain = values.filter((value) => typeof value === "string");
  const parts = plain.length > 0 ? plain : values.filter(isList).map((list) => JSON.stringify(list));
  return {
    id,
    text,
    input: parts
      .map((one) => one.slice(0, INPUT_CHARS))
      .toSorted()
      .join("\0"),
  };
}

function markOfPlan(plan: JsonObject): Mark {
  const steps = digList(plan, "entries").map(
    (entry) => `${digText(entry, "status")} ${digText(entry, "content")}`,
  );
  return {
    lane: "plan",
    id: null,
    text: squeeze(steps.join() + (digText(plan, "content") ?? "")),
    input: "",
  };
}

function markOfRow(
  state: AcpState,
  data: SessionData,
  { type, key }: TimelineRow,
): [mark: Mark, isNested: boolean] | undefined {
  const message = type === "message" ? get(data, MESSAGE, key) : undefined;
  if (message) {
    const { role, id, content, parentId } = message;
    const lane = role === "user" && parentId === null ? "prompt" : role;
    return [markOfMessage(lane, id, content), parentId !== null];
  }
  const call = type === "toolCall" ? find(data, TOOL_CALL, key) : undefined;
  if (call)
    return [{ ...markOfWork(call.id, call.title, call.rawInput), lane: "call" }, call.parentId !== null];
  const plan = type === "plan" ? find(data, PLAN, key) : undefined;
  if (plan) return [markOfPlan(plan), false];
  const task = type === "task" ? getTask(state, key) : undefined;
  const child = task?.follows === null ? getSession(state, task.childId ?? "") : undefined;
  return child?.parentId === data.id
    ? [{ ...markOfWork(child.id, task?.title), lane: "child" }, false]
    : undefined;
}

interface Gathered extends SeenExchange {
  readonly items: Record<Lane, SeenItem[]>;
}

/** A session's timeline, cut at its prompts. */
export function exchangesOf(state: AcpState, data: SessionData): SeenExchange[] {
  const exchanges: Gathered[] = [];
  for (const row of all(data, ROW)) {
    const [mark, isNested = false] = markOfRow(state, data, row) ?? [];
    if (!mark) continue;
    const { lane, ...known } = mark;
    const { key, turn } = row;
    const item = { ...known, key, row: rowKey(row), turn, isNested };
    let last = exchanges.at(-1);
    if (!last || lane === "prompt") {
      const prompt = lane === "prompt" ? item : null;
      exchanges.push((last = { prompt, row: item.row, items: perLane(() => []), end: null, mayLack: false }));
    }
    // Only a turn that was followed to its end is known to be whole.
    const { wasCut } = factsOf(data, TURN.facts, String(turn));
    const hasEnded = !wasCut && (find(data, TURN, String(turn))?.stopReason ?? null) !== null;
    last.mayLack ||= !hasEnded && (turn !== null || last.row === item.row);
    if (lane === "prompt") continue;
    const index = last.items[lane].push(item) - 1;
    if (!isNested && (lane === "agent" || lane === "call")) last.end = { lane, index };
  }
  return exchanges;
}

/** A mark's names in the index, the most telling first. */
function namesOf({ lane, id, text, input }: Mark): string[] {
  const names = [`${lane} ${input} ${text}`];
  if (id !== null) names.unshift(`${lane}#${id}`);
  if (text.length >= TELLING_CHARS && lane !== "prompt")
    names.push(`${lane}:${text.slice(0, TELLING_CHARS)}`);
  return names;
}

const indexOf = memoise((exchanges: readonly SeenExchange[]) => {
  const index = new Map<string, number[]>();
  for (const [place, { prompt, items }] of exchanges.entries()) {
    const marks = LANES.flatMap((lane) => items[lane].map((item): Mark => ({ ...item, lane })));
    if (prompt) marks.push({ ...prompt, lane: "prompt" });
    for (const name of marks.flatMap(namesOf)) {
      const places = index.get(name);
      if (!places) index.set(name, [place]);
      else if (places.at(-1) !== place) places.push(place);
    }
  }
  return index;
});

export function hasPlan(exchanges: readonly SeenExchange[], update: JsonObject): boolean {
  const { plan } = update;
  return indexOf(exchanges).has(namesOf(markOfPlan(isObject(plan) ? plan : update))[0] ?? "");
}

/** The exchanges that have an item with this id. */
export function placesOfId(
  exchanges: readonly SeenExchange[],
  { lane, id }: Pick<Mark, "lane" | "id">,
): readonly number[] {
  return (id !== null && indexOf(exchanges).get(`${lane}#${id}`)) || [];
}

/** The first few of some places, from one on. */
export function placesFrom(places: readonly number[], first: number): number[] {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((places[middle] ?? first) < first) low = middle + 1;
    else high = middle;
  }
  return places.slice(low, low + TRIED);
}

/** The exchanges from one on that may have what some marks stand for, in order. */
export function candidatesFor(
  exchanges: readonly SeenExchange[],
  marks: readonly Mark[],
  first: number,
): number[] {
  const found = marks
    .flatMap(namesOf)
    .flatMap((name) => placesFrom(indexOf(exchanges).get(name) ?? [], first));
  const near = [first, first + 1].filter((place) => place < exchanges.length);
  return [...new Set([...near, ...found])].toSorted((a, b) => a - b);
}
