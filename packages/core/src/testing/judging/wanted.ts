import type { JsonObject, Rule } from "../../index.js";
import { SHAPES, type Projection } from "./projections.js";

/** What one item must be. A field that is `undefined` is not judged, and one that is a `Leeway` loosely. */
export interface Wanted extends JsonObject {
  /** The entity's key in acp-fold's state. */
  readonly key?: string | undefined;
  /** Whether the item may be absent, or may also be there several times. By default it is there once. */
  readonly presence?: "optional" | "any" | undefined;
  /** Whether a message may be the rest of the last one of its role. */
  readonly mayJoin?: boolean | undefined;
  /** The lengths of text after which a message may go on as another. */
  readonly mayBreakAt?: readonly number[] | undefined;
}

/** What a whole projection must be. */
export interface Expectation {
  readonly items: readonly Wanted[];
  /** Whether messages must also be in acp-fold's order across roles, empty ones included. */
  readonly strict: boolean;
  /** Whether items with other ids are none of the judge's business. */
  readonly partial?: boolean;
  /** For messages, once a replay has given a second account of some. */
  readonly history?: History | undefined;
}

/** The messages up to the last reload, which a client may have in any form that shows nothing twice. */
export interface History {
  /** Whether the message with this key came after them. */
  isLive(key: string): boolean;
  /** Whether a client may be left with none of this role. */
  mayLack(role: string): boolean;
  /** The texts of one role in each fold that is known to be right, the replay's own first. None if anything goes. */
  accounts(role: string): readonly (readonly string[])[];
}

/** A value of acp-fold's, where others are right too. */
export class Leeway {
  readonly value: unknown;
  readonly accepts: (actual: unknown) => boolean;

  constructor(value: unknown, accepts: (actual: unknown) => boolean) {
    this.value = value;
    this.accepts = accepts;
  }
}

export function valueOf(wanted: unknown): unknown {
  return wanted instanceof Leeway ? wanted.value : wanted;
}

/** An item as a report gives it, without the marks that are for the judge. */
export function plainly(projection: Projection, wanted: Wanted): JsonObject {
  const { identity, fields } = SHAPES[projection];
  const names = [...identity, ...fields].filter((name) => wanted[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, valueOf(wanted[name])]));
}

const isBusy = (activity: unknown): boolean => activity === "running" || activity === "requires_action";

/** v1 has no states: all that it tells is whether a prompt is open. */
export function busyOrNot(activity: string): Leeway {
  return new Leeway(activity, (actual) => isBusy(actual) === isBusy(activity));
}

/** A reducer's list, or one field of one item, is not what it must be. */
export interface Fault {
  /** `null` for an item too many or too few. */
  readonly field: string | null;
  /** `undefined` for an item too many. */
  readonly wanted: Wanted | undefined;
  /** The id that an item too many has. */
  readonly strayId?: unknown;
  readonly expected: unknown;
  readonly actual: unknown;
  readonly reason: string;
  /** The rule that was broken, if it is not the one that last changed the field. */
  readonly rule?: Rule;
}
