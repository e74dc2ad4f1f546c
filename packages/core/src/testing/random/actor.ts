import type { Script } from "../builders/script.js";
import type { Dice } from "./dice.js";

/** One session, and what must be known of it to write only what could happen next. */
export class Actor {
  readonly script: Script;
  readonly isChild: boolean;
  isReplayed = false;
  /** The running turn, and those that are queued behind it. */
  turns = 0;
  permissions = 0;
  elicitations = 0;
  calls: string[] = [];
  /** How many of them are from turns that have ended. */
  earlierCalls = 0;
  terminals: string[] = [];

  constructor(script: Script, isChild: boolean) {
    this.script = script;
    this.isChild = isChild;
  }
}

export interface Stage {
  readonly dice: Dice;
  readonly actors: Actor[];
  newId(prefix: string): string;
}

/** Writes one thing that happens in a session, or nothing if it cannot happen now. */
export type Act = (actor: Actor, stage: Stage) => unknown;
