import { listenersOf } from "../../extensions/roster.js";
import { NONE } from "../../model/json.js";
import * as table from "../../state/collections/table.js";
import type { List } from "../../state/kind.js";
import { tableOf } from "../../state/lists.js";
import { EMPTY_SESSION_DATA, type SessionData } from "../../state/session-data.js";
import * as sessionMap from "../../state/session-map.js";
import { dataOf, type AcpState } from "../../state/state.js";
import { COMPACTION } from "../../entities/compaction.js";
import { ELICITATION } from "../../entities/elicitation.js";
import { getItem } from "../../entities/lookup.js";
import { MESSAGE } from "../../entities/message.js";
import { NOTICE } from "../../entities/notice.js";
import { PERMISSION } from "../../entities/permission.js";
import { PLAN } from "../../entities/plan.js";
import { REJECTED_PROMPT } from "../../entities/rejected-prompt.js";
import { TERMINAL } from "../../entities/terminal.js";
import { rowKey } from "../../entities/row.js";
import { TOOL_CALL } from "../../entities/tool-call.js";
import { Handovers, timeOf } from "./handovers.js";
import { isBefore, isWithin, markStale, move, type Node, type Parent } from "./nesting.js";
import { Reader, type Placed } from "./reader.js";

/** One session's part of the tree. */
interface Branch {
  readonly id: string;
  readonly reader: Reader;
  data: SessionData;
  /** That of its newest row. */
  time: number;
  /** Which of its parent's tasks each row goes to. The root has none. */
  readonly handovers: Handovers | undefined;
  /** By `rowKey`. */
  readonly nodes: Map<string, Node>;
  /** By id, which may come again: the calls, and the rows that named one before any had come. */
  readonly calls: Map<string, Node[]>;
  readonly early: Map<string, Node[]>;
  /** By terminal id: the calls that show its output. */
  readonly terminals: Map<string, Set<Node>>;
}

/** The lists in a session that rows point into. */
const LISTS: readonly List<object>[] = [
  MESSAGE,
  TOOL_CALL,
  PLAN,
  COMPACTION,
  PERMISSION,
  NOTICE,
  REJECTED_PROMPT,
];

function changedIn<T>(before: table.Table<T>, after: table.Table<T>): readonly T[] {
  if (before === after) return NONE;
  return table.differences(before, after).flatMap((pair) => pair.filter((item) => item !== undefined));
}

function keyOf(sessionId: string, { type, key }: Placed["row"]): string {
  // A prompt is one thing to its user, whether it waits, has been accepted or has been refused.
  const kind = type === "prompt" || type === "rejectedPrompt" ? "message" : type;
  return `${sessionId.replace(/[%/]/g, encodeURIComponent)}/${kind}/${key}`;
}

function listIn(lists: Map<string, Node[]>, id: string): Node[] {
  const list = lists.get(id) ?? [];
  lists.set(id, list);
  return list;
}

/**
 * Where each row of a session, and of the sessions under it, stands. It follows the usual changes at their own
 * cost. After any other it `isLost`, and a new one must be made, so that a state has one tree whatever came before.
 */
export class Tree {
  readonly reader: Reader;
  /** The root session's, by key. */
  readonly exchanges = new Map<string, Parent>();
  isLost = false;
  private state: AcpState;
  private readonly root: Branch;
  private readonly branches = new Map<string, Branch>();
  private readonly unread = new Set<Branch>();
  /** By key: the items of rows that have just gone, and may come again. */
  private readonly spare = new Map<string, Node["item"]>();
  private rows = 0;
  private isBuilt = false;
  private hasCycle = false;
  private hasChanged = false;

  constructor(state: AcpState, sessionId: string, lost?: Tree) {
    for (const [key, item] of lost?.spare ?? NONE) this.spare.set(key, item);
    for (const { nodes } of lost?.branches.values() ?? NONE)
      for (const { key, item } of nodes.values()) this.spare.set(key, item);
    this.state = state;
    this.root = this.addBranch(sessionId, undefined);
    this.reader = this.root.reader;
    this.readBranches();
    this.spare.clear();
    this.isBuilt = true;
  }

  /** Gives whether anything in the tree may have changed. */
  catchUp(state: AcpState): boolean {
    const before = this.state;
    this.state = state;
    this.hasChanged = false;
    this.giveUpIf(before.connection.protocolVersion !== state.connection.protocolVersion);
    // Whose stream it is decides how outputs are read.
    if (before.connection !== state.connection) this.giveUpIf(listenersOf(before) !== listenersOf(state));
    const questions = changedIn(tableOf(before, ELICITATION), tableOf(state, ELICITATION));
    const ids = [
      ...sessionMap.differences(before.data, state.data),
      ...questions.map(({ sessionId }) => sessionId),
    ];
    for (const id of [this.root.id, ...ids]) {
      const branch = id !== null && this.branches.get(id);
      if (branch) this.unread.add(branch);
    }
    this.readBranches();
    for (const { sessionId, key } of questions)
      if (sessionId !== null) this.touch(sessionId, "elicitation", key);
    for (const { sessionId, id } of changedIn(before.board.tasks, state.board.tasks))
      this.touch(sessionId, "task", id);
    this.readBranches();
    if (!this.isLost && this.spare.size > 0) this.spare.clear();
    return this.hasChanged;
  }

  /** Has a call made again whenever this terminal changes. */
  watchTerminal(call: Node, id: string): void {
    const terminals = this.branches.get(call.sessionId)?.terminals;
    terminals?.set(id, (terminals.get(id) ?? new Set<Node>()).add(call));
  }

  private giveUpIf(isNeeded: boolean): void {
    this.isLost ||= isNeeded && this.isBuilt;
  }

  private addBranch(id: string, handovers: Handovers | undefined): Branch {
    const branch = {
      id,
      reader: new Reader(id),
      data: EMPTY_SESSION_DATA,
      time: -Infinity,
      handovers,
      nodes: new Map(),
      calls: new Map(),
      early: new Map(),
      terminals: new Map(),
    };
    this.branches.set(id, branch);
    this.unread.add(branch);
    return branch;
  }

  /** A loop over a set that grows, and no recursion, because sessions can nest deeper than the stack. */
  private readBranches(): void {
    for (const branch of this.unread) {
      this.unread.delete(branch);
      if (!this.isLost) this.read(branch);
    }
  }

  private read(branch: Branch): void {
    const [before, data] = [branch.data, dataOf(this.state, branch.id)];
    const hadRows = branch.nodes.size > 0;
    const news = branch.reader.catchUp(this.state);
    branch.data = data;
    this.hasChanged ||= news !== undefined;
    this.giveUpIf(hadRows && news?.isFresh === true);
    if (this.isLost) return;
    for (const row of news?.gone ?? NONE) this.remove(branch, rowKey(row));
    for (const placed of news?.added ?? NONE) this.add(branch, placed);
    if (!hadRows || before === data) return;
    for (const list of LISTS)
      for (const item of changedIn(tableOf(before, list), tableOf(data, list)))
        this.touch(branch.id, list.type, list.keyOf(item, 0));
    for (const { id } of changedIn(tableOf(before, TERMINAL), tableOf(data, TERMINAL))) {
      this.hasChanged = true;
      branch.terminals.get(id)?.forEach(markStale);
    }
  }

  private add(branch: Branch, placed: Placed): void {
    const { row, exchange } = placed;
    const key = keyOf(branch.id, row);
    const node: Node = {
      key,
      sessionId: branch.id,
      row,
      exchange,
      order: this.rows++,
      time: (branch.time = timeOf(placed, branch.time)),
      callId: null,
      childId: null,
      parent: null,
      children: [],
      isStale: true,
      item: this.spare.get(key),
    };
    branch.nodes.set(rowKey(row), node);
    this.link(branch, node);
    const id = row.type === "toolCall" ? getItem(this.state, branch.id, row)?.id : undefined;
    if (id === undefined || listIn(branch.calls, id).push(node) > 1) return;
    for (const inner of branch.early.get(id) ?? NONE) if (inner.parent) this.place(branch, inner);
    branch.early.delete(id);
  }

  private remove(branch: Branch, key: string): void {
    const node = branch.nodes.get(key);
    if (!node) return;
    this.giveUpIf(node.childId !== null);
    branch.nodes.delete(key);
    this.spare.set(node.key, node.item);
    move(node, null);
    if (branch === this.root && this.exchanges.get(node.exchange.key)?.children.length === 0)
      this.exchanges.delete(node.exchange.key);
  }

  private touch(sessionId: string, type: string, key: string): void {
    const branch = this.branches.get(sessionId);
    const node = branch?.nodes.get(rowKey({ type, key }));
    if (!branch || !node) return;
    this.hasChanged = true;
    markStale(node);
    this.link(branch, node);
  }

  /** Reads what a row says of its parent and its child. */
  private link(branch: Branch, node: Node): void {
    const value = getItem(this.state, branch.id, node.row);
    const callId = !value
      ? null
      : "parentId" in value
        ? value.parentId
        : "toolCallId" in value
          ? value.toolCallId
          : null;
    if (!node.parent || callId !== node.callId) {
      this.giveUpIf(this.hasCycle && node.parent !== null);
      node.callId = callId;
      if (callId !== null && !branch.calls.has(callId)) listIn(branch.early, callId).push(node);
      this.place(branch, node);
    }
    if (value && "childId" in value) this.linkChild(node, value.childId);
  }

  /** A child's rows are shown once: under the tasks of the first session that is found to give it work. */
  private linkChild(task: Node, childId: string | null): void {
    const isNew = task.childId !== childId;
    this.giveUpIf(isNew && task.childId !== null);
    task.childId = childId;
    if (childId === null) return;
    const child = this.branches.get(childId) ?? this.addBranch(childId, new Handovers(task));
    const { handovers } = child;
    if (!handovers) return;
    const isHost = handovers.first.sessionId === task.sessionId;
    this.giveUpIf(isNew && (!isHost || isBefore(task, handovers.first)));
    if (isHost) for (const node of handovers.note(this.state, task)) this.place(child, node);
  }

  private place(branch: Branch, node: Node): void {
    const calls = (node.callId !== null && branch.calls.get(node.callId)) || NONE;
    // An id names the last call that had it, or else the first that is about to, within the exchange.
    let call = calls.findLast(({ order }) => order < node.order);
    if (!call && calls[0]?.exchange.key === node.exchange.key) call = calls[0];
    if (call && isWithin(call, node)) {
      this.giveUpIf((this.hasCycle = true));
      call = undefined;
    }
    move(node, call ?? branch.handovers?.taskOf(this.state, node) ?? this.exchangeOf(node));
  }

  private exchangeOf({ exchange: { key } }: Node): Parent {
    const exchange = this.exchanges.get(key) ?? { parent: null, children: [], isStale: true };
    this.exchanges.set(key, exchange);
    return exchange;
  }
}
