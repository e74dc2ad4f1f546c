import { quote } from "../../model/diagnostics.js";
import type { ProtocolVersion } from "../../model/events.js";
import { isList } from "../../model/json.js";
import type { Options } from "../../model/options.js";
import type { ConformanceCase } from "./case.js";

/** A group, a projection, a rule, a field, `"v1"`, `"v2"` or else a part of a case's name; a pattern for the name; or a test. */
export type CaseFilter = string | RegExp | ((conformanceCase: ConformanceCase) => boolean);

/** Which cases to run, and what they expect. `extensions` and `without` are only passed on to `initial`. */
export interface CheckOptions extends Pick<Options, "extensions" | "without"> {
  /** Runs only the cases that this matches, or any of these. */
  readonly only?: CaseFilter | readonly CaseFilter[] | undefined;
  /** What the cases expect where clients disagree. Default `"spec"`. It is also passed to `initial`. */
  readonly dialect?: Options["dialect"];
  /** The one version that the reducer speaks. Default: both. */
  readonly protocolVersion?: ProtocolVersion | undefined;
  /** Also judges what the protocol leaves open, by acp-fold's rules. Default `false`. */
  readonly strict?: boolean | undefined;
}

function tagsOf({ group, projection, rule, version, fields }: ConformanceCase): string[] {
  return [group, projection, rule, version === null ? "host" : `v${version}`, ...fields];
}

function matching<Case extends ConformanceCase>(cases: readonly Case[], filter: CaseFilter): Case[] {
  if (typeof filter === "function") return cases.filter((candidate) => filter(candidate));
  if (typeof filter !== "string") return cases.filter(({ name }) => name.search(filter) >= 0);
  const tagged = cases.filter((candidate) => tagsOf(candidate).includes(filter));
  return tagged.length > 0 ? tagged : cases.filter(({ name }) => name.includes(filter));
}

/** Gives the reason why the options leave a case out, or `undefined` for one to run. */
export function excuser(
  cases: readonly ConformanceCase[],
  { only = () => true, protocolVersion, strict = false }: CheckOptions,
): (conformanceCase: ConformanceCase) => string | undefined {
  if (isList(only) && only.length === 0)
    throw new TypeError("The option only is empty, so no case would run.");
  const chosen = new Set(
    (isList(only) ? only : [only]).flatMap((filter) => {
      const found = matching(cases, filter);
      if (found.length > 0) return found;
      const tags = [...new Set(cases.flatMap(tagsOf))].join(", ");
      throw new TypeError(
        `The option only has ${quote(String(filter))}, which matches no case. Try one of: ${tags}.`,
      );
    }),
  );
  return (candidate) => {
    if (!chosen.has(candidate)) return "The option only leaves it out.";
    if (protocolVersion && (candidate.version ?? protocolVersion) !== protocolVersion) {
      return `The option protocolVersion is ${protocolVersion}.`;
    }
    return candidate.strict && !strict
      ? "The protocol does not demand it. Pass strict: true to run it."
      : undefined;
  };
}
