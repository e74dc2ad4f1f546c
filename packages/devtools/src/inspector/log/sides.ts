import {
  getConnection,
  initialState,
  type AcpState,
  type Dialect,
  type Options,
  type ProtocolVersion,
} from "@acp-fold/core";
import { optionsOf, withDialect } from "@acp-fold/core/recording";
import { compactJson } from "../text/json.js";
import { stateBefore } from "./entities.js";
import type { Log } from "./log.js";
import { switchOff } from "./position.js";
import type { Recipe } from "./refold.js";

/** One way to read a stream. A `dialect` of `null` is the one that the log is folded with. */
export interface Side {
  readonly version: ProtocolVersion;
  readonly dialect: Options["dialect"] | null;
}

export const DIALECTS: readonly (readonly [Side["dialect"], string])[] = [
  [null, "with this log's options"],
  ["spec", "by the specification"],
  ["t3code", "as T3 Code reads it"],
  [{ v1Nulls: "clear" }, "if a v1 null clears"],
  [{ v1Orphans: "adopt" }, "if a v1 update creates"],
  [{ meta: "replace" }, "if _meta is replaced"],
];

/** A state whose version is not known is folded as v1. */
export function versionOf(state: AcpState): ProtocolVersion {
  return getConnection(state).protocolVersion ?? 1;
}

function dialectOf(state: AcpState): Partial<Dialect> {
  const { dialect } = optionsOf(state);
  return typeof dialect === "object" ? dialect : {};
}

/** Whose rules say what a null does in this state. */
export function nameNullRules(state: AcpState): string {
  const { nullsOf = versionOf(state), v1Nulls } = dialectOf(state);
  return `ACP v${nullsOf}${nullsOf === 1 && v1Nulls === "clear" ? ', with v1Nulls: "clear"' : ""}`;
}

export function nameOf({ version, dialect }: Side, { history }: Log): string {
  const isPlain =
    dialect === null &&
    compactJson(dialectOf(stateBefore(history))) === compactJson(dialectOf(initialState()));
  return `ACP v${version}${isPlain ? "" : ` ${DIALECTS.find(([one]) => one === dialect)?.[1]}`}`;
}

/**
 * How to fold a log as one side of a comparison. The version decides how its updates patch.
 * Its prompts and turns stay as recorded, since the other version would have sent other messages for them.
 */
export function recipeFor(side: Side, { history }: Log, off: readonly number[]): Recipe {
  const first = stateBefore(history);
  const dialect = {
    ...dialectOf(side.dialect === null ? first : withDialect(first, side.dialect)),
    nullsOf: side.version,
    ...(side.version === 2 && { v1Orphans: "adopt" as const }),
  };
  return { from: withDialect(first, dialect), rewrite: switchOff(off) };
}
