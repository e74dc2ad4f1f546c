import type { JsonObject } from "../../index.js";
import { dig, digText, isEqual, isList, isObject } from "../../model/json.js";
import { redactRecording } from "../../recording/index.js";
import type { Frame } from "../frames.js";
import { fromFirstDifference, show } from "../values.js";

/** What decides how an agent goes on. The rest, such as a `cwd` or a file's text, differs from run to run. */
const DECIDING_PARAMS = ["sessionId", "modeId", "modelId", "configId", "value", "methodId", "toolCallId"];
/** The same of a result, in ACP and in agents' own questions. A remark such as `feedback` decides nothing. */
const DECIDING_ANSWERS = new Set(["outcome", "optionId", "action", "answer", "answers"]);
/** Their answers tell of the machine that the client runs on. */
const MACHINE_METHOD = /^(fs|terminal)\//;

/** Whether a client's message stands for this recorded one, be it the same in its details or not. */
export function standsFor(message: JsonObject, { method, body }: Frame): boolean {
  if (method === undefined) return message["method"] === undefined && message["id"] === body["id"];
  return message["method"] === method && "id" in message === "id" in body;
}

/** Where a message goes another way than the recorded one that it stands for, in a sentence, if it does. */
export function departureOf(message: JsonObject, recorded: Frame, strict: boolean): string | undefined {
  const { request, body } = recorded;
  if (!request) return parting(paramsOf(body, strict), paramsOf(message, strict), "params");
  if (!strict && MACHINE_METHOD.test(request.method ?? "")) return undefined;
  if ("error" in body !== "error" in message) return "Only one of them is an error.";
  const [due, given] = [body, message].map(({ result }) => answerIn(result ?? {}, strict));
  const optionId = dig(due, "outcome", "optionId");
  const outcome = dig(given, "outcome");
  const picksAlike = !strict && areAlike(request, optionId, dig(outcome, "optionId"));
  const evened = picksAlike && isObject(given) && isObject(outcome);
  return parting(due, evened ? { ...given, outcome: { ...outcome, optionId } } : given, "result");
}

function paramsOf({ params }: JsonObject, strict: boolean): JsonObject {
  const names = strict ? [...DECIDING_PARAMS, "prompt"] : DECIDING_PARAMS;
  return Object.fromEntries(names.map((name) => [name, dig(params, name)]));
}

function answerIn(result: unknown, strict: boolean): unknown {
  if (!isObject(result)) return result;
  const counts = ([key, value]: [string, unknown]): boolean =>
    strict
      ? key !== "_meta" && key !== "terminalId" && value !== null
      : DECIDING_ANSWERS.has(key) || typeof value === "boolean";
  const entries = Object.entries(result).filter(counts);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, key === "outcome" ? answerIn(value, strict) : value]),
  );
}

/** Once or always makes no difference. Two options that both hold once are two ways to go on. */
function areAlike({ body }: Frame, ...optionIds: [unknown, unknown]): boolean {
  const options = dig(body, "params", "options");
  const [one, other] = optionIds.map((id) => {
    const option = isList(options) && options.find((each) => dig(each, "optionId") === id);
    return /^(allow|reject)_(once|always)$/.exec(String(dig(option, "kind")));
  });
  return !!one && !!other && one[1] === other[1] && (one[2] === "always" || other[2] === "always");
}

/** The first place at which two values differ, however far in that is. */
function parting(due: unknown, given: unknown, path: string): string | undefined {
  if (isEqual(due, given)) return undefined;
  if (isList(due) && isList(given)) {
    const index = (due.length > given.length ? due : given).findIndex(
      (_, at) => !isEqual(due[at], given[at]),
    );
    return parting(due[index], given[index], `${path}[${index}]`);
  }
  if (isObject(due) && isObject(given)) {
    const key = Object.keys({ ...due, ...given }).find((name) => !isEqual(due[name], given[name])) ?? "";
    return parting(due[key], given[key], path + (/^\w+$/.test(key) ? `.${key}` : `[${show(key)}]`));
  }
  const areTexts = typeof due === "string" && typeof given === "string";
  const [recorded, sent] = (areTexts ? fromFirstDifference(due, given) : [due, given]).map(show);
  return `They differ in ${path}: ${recorded} was recorded, and ${sent} was sent.`;
}

/** `departureOf` without secrets. The messages go first, so that a secret which they name is known when it is quoted. */
export function explainDeparture(message: JsonObject, recorded: Frame, strict: boolean): string | undefined {
  const said = [recorded.body, message, departureOf(message, recorded, strict)];
  return digText(
    redactRecording(said.map((one) => ({ from: "client", message: one }))).events.at(-1),
    "message",
  );
}

/** A client's message in words, without secrets such as an MCP server's. `request` is what it answers. */
export function describe(sent: unknown, request?: Frame): string {
  const message = redactRecording([{ from: "client", message: sent }]).events[0]?.message;
  const method = dig(message, "method");
  if (typeof method === "string") return `${show(method)} with ${show(dig(message, "params"))}`;
  const error = dig(message, "error");
  const answer =
    error === undefined ? `the answer ${show(dig(message, "result"))}` : `the error ${show(error)}`;
  return request ? `${answer} to ${show(request.method)}` : show(message);
}
