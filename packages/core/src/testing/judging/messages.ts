import type { JsonObject } from "../../index.js";
import { fromFirstDifference, show } from "../values.js";
import { readField } from "./projections.js";
import type { Expectation, Fault, History, Wanted } from "./wanted.js";

interface Said {
  readonly role: string;
  readonly text: string;
}

/**
 * Messages have no ids that a client must keep, so they are known by their order. Unless the judging is strict,
 * that is the order within each role, and a wanted message with a `presence` leaves the rest of its role open.
 */
export function judgeMessages(
  items: readonly JsonObject[],
  { items: wanted, strict, history }: Expectation,
  shown: ReadonlySet<string>,
): Fault[] {
  const roles = new Set([...shown, "agent"]);
  const actual = items.map(read);
  const hasRole = (message: Wanted): boolean => roles.has(String(message["role"]));
  if (strict) return align(actual, wanted.filter(hasRole)) ?? [];
  return ["agent", "thought", "user"].flatMap((role) => {
    if (!roles.has(role)) return [];
    const counts = (message: Said | Wanted): boolean => message.role === role && message.text !== "";
    const [said, due] = [actual.filter(counts), wanted.filter(counts)];
    const faults = align(said, due);
    return (history ? alignReloaded(role, said, due, history, faults) : faults) ?? [];
  });
}

/** The history need only be there, and once. What came after it is judged as ever. */
function alignReloaded(
  role: string,
  actual: readonly Said[],
  wanted: readonly Wanted[],
  history: History,
  faults: [Fault] | undefined,
): [Fault] | undefined {
  // A message without a key stands for any number, at any place.
  if (wanted.some(({ key }) => key === undefined)) return undefined;
  const whole = actual.map(({ text }) => text).join("");
  const twice = shownTwice(whole, history.accounts(role));
  if (twice !== undefined) return [doubled({ role, text: twice })];
  const live = wanted.filter(({ key }) => key !== undefined && history.isLive(key));
  if (!faults || live.some(({ presence }) => presence)) return undefined;
  const liveText = live.map((message) => read(message).text).join("");
  if (!whole.endsWith(liveText)) return align(actual.slice(-live.length), live);
  const lacksHistory = whole === liveText && live.length < wanted.length && !history.mayLack(role);
  return lacksHistory ? faults : align(lastOf(actual, liveText.length), live);
}

/** A text that `whole` has more often than any right fold. It need not be a message of its own there. */
function shownTwice(whole: string, accounts: readonly (readonly string[])[]): string | undefined {
  const wholes = accounts.map((texts) => texts.join(""));
  if (wholes.some(({ length }) => whole.length <= length)) return undefined;
  return accounts[0]?.find(
    (text) =>
      text.trim() !== "" && wholes.every((right) => whole.split(text).length > right.split(text).length),
  );
}

/** The messages, or the part of one, that hold the last `length` characters. */
function lastOf(messages: readonly Said[], length: number): Said[] {
  const last: Said[] = [];
  let left = length;
  for (const { role, text } of messages.toReversed()) {
    if (left <= 0) break;
    last.push({ role, text: text.slice(-left) });
    left -= text.length;
  }
  return last.reverse();
}

function read(item: JsonObject): Said {
  const text = readField("messages", item, "text") ?? "";
  return {
    role: String(readField("messages", item, "role")),
    text: typeof text === "string" ? text : show(text),
  };
}

/** The first fault, if the reducer's messages are not the wanted ones, joined and broken only where they may be. */
function align(actual: readonly Said[], wanted: readonly Wanted[]): [Fault] | undefined {
  let index = 0;
  /** How much of `actual[index]` the wanted messages before have accounted for. */
  let used = 0;
  for (const [place, message] of wanted.entries()) {
    if (message.presence) return undefined;
    const { role, text } = read(message);
    const first = actual[index];
    if (!first) return [missing(message)];
    if (first.role !== role) return [wrong("role", message, place, role, first.role)];
    let found = first.text.slice(used);
    while (found.length < text.length && message.mayBreakAt?.includes(found.length) && actual[index + 1]) {
      found += actual[++index]?.text;
    }
    const next = wanted[place + 1];
    const goesOn = found.length > text.length && next?.mayJoin === true;
    if (goesOn ? !found.startsWith(text) : found !== text) {
      const fault = wrong("text", message, place, text, found);
      if (next && found === text + read(next).text) return [glued(fault, read(next))];
      return [found + actual[index + 1]?.text === text ? torn(fault) : fault];
    }
    used = goesOn ? (actual[index]?.text.length ?? 0) - (found.length - text.length) : 0;
    if (!goesOn) index++;
  }
  const stray = actual[index];
  return stray && [extra(stray)];
}

function missing(wanted: Wanted): Fault {
  const expected = read(wanted);
  const reason = `Expected the ${expected.role} message ${show(expected.text)}, but it is not there.`;
  return { field: null, wanted, expected, actual: undefined, reason };
}

function extra(actual: Said): Fault {
  const reason = `Expected no more messages, but there is the ${actual.role} message ${show(actual.text)}.`;
  return { field: null, wanted: undefined, expected: undefined, actual, reason };
}

function doubled(actual: Said): Fault {
  const reason = `The ${actual.role} message ${show(actual.text)} shows twice, since a replay was added to the history.`;
  return { field: null, wanted: undefined, expected: undefined, actual, reason, rule: "replay-discards" };
}

function wrong(field: string, wanted: Wanted, place: number, expected: string, actual: string): Fault {
  const [ours, theirs] = fromFirstDifference(expected, actual).map(show);
  const reason = `Expected ${field} of the ${read(wanted).role} message ${place + 1} to be ${ours}, but it is ${theirs}.`;
  return { field, wanted, expected, actual, reason };
}

function glued(fault: Fault, next: Said): Fault {
  return {
    ...fault,
    rule: "first-seen",
    reason: `${fault.reason} ${show(next.text)} starts another message.`,
  };
}

function torn(fault: Fault): Fault {
  return { ...fault, reason: `${fault.reason} The rest is shown as another message.` };
}
