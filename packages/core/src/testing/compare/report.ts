import type { AcpEvent, EntityType, Options, Rule } from "../../index.js";
import { digText } from "../../model/json.js";
import { explainRule, redactRecording } from "../../recording/index.js";
import { escapeControls } from "../values.js";

/** How both reducers fold the stream, and how closely they must agree. `initial` is given all but `strict`. */
export interface CompareOptions extends Options {
  /** Also judges what the protocol leaves open, by acp-fold's rules. Default `false`. */
  readonly strict?: boolean | undefined;
}

/** The first place at which a reducer differs from acp-fold in one field of one entity type. */
export interface Divergence {
  /** The event of the whole stream after which it shows. */
  readonly seq: number;
  readonly entity: EntityType;
  readonly sessionId: string;
  /** The entity's key in acp-fold's state. For one that only the other reducer has, its id or else `""`. */
  readonly key: string;
  /** `null` for an entity too many or too few, and for a reducer that threw. */
  readonly field: string | null;
  readonly expected: unknown;
  /** For a reducer that threw, the message. */
  readonly actual: unknown;
  /** Why acp-fold has the value that it has. */
  readonly rule: Rule;
  readonly reason: string;
  /** A few of the stream's events that show the same fault. The last is event `seq`. */
  readonly events: readonly AcpEvent[];
  /** Those with which the stream was compared. */
  readonly options: CompareOptions;
}

/**
 * Each divergence as a test that fails until it is mended, without the secrets that can be recognised.
 * It needs `test`, `assert`, `compareReducer`, `reducer` and any `extensions`.
 */
export function formatDivergences(divergences: readonly Divergence[]): string {
  if (divergences.length === 0) return "// The reducers agree.";
  return divergences
    .map((divergence) => asTest(redacted(divergence)).map(escapeControls).join("\n"))
    .join("\n\n");
}

/** The reason goes last, so that a secret which an event names is known when it is quoted. */
function redacted(divergence: Divergence): Divergence {
  const { events } = redactRecording([...divergence.events, { from: "agent", message: divergence.reason }]);
  return { ...divergence, reason: digText(events.pop(), "message") ?? "", events };
}

function asTest({ seq, entity, field, rule, reason, events, options }: Divergence): string[] {
  const { extensions = [], ...plain } = options;
  // Their code cannot be printed, so the test takes them from a variable.
  const settings =
    extensions.length > 0
      ? literal({ ...plain, extensions: 0 }).replace(/:0}$/, ":extensions}")
      : literal(plain);
  return [
    `// Event ${seq}: ${reason}`,
    `// Rule ${rule}: ${explainRule(rule)}`,
    `test(${literal(`${entity} ${field ?? "list"} follows the rule ${rule}`)}, () => {`,
    "  const found = compareReducer(reducer, [",
    ...events.map((event) => `    ${literal({ ...event, at: undefined })},`),
    settings === "{}" ? "  ]);" : `  ], ${settings});`,
    `  const faults = found.filter(({ entity, field }) => entity === ${literal(entity)} && field === ${literal(field)});`,
    "  assert.deepEqual(faults.map(({ reason }) => reason), []);",
    "});",
  ];
}

/** JSON means the same as code, but for a key that would set the prototype. */
function literal(value: unknown): string {
  return JSON.stringify(value).replace(/(?<=[{,])"__proto__":/g, '["__proto__"]:');
}
