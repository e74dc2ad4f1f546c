import type { JsonObject } from "../../index.js";
import { dig, isEqual, isList } from "../../model/json.js";
import type { Frame } from "../frames.js";
import { show } from "../values.js";

/** What decides how an agent goes on. The rest, such as a `cwd` or a file's text, differs from run to run. */
const DECIDING = ["sessionId", "modeId", "modelId", "configId", "value", "methodId", "toolCallId"];

/** Whether a client's message stands for this recorded one, be it the same in its details or not. */
export function standsFor(message: JsonObject, { method, body }: Frame): boolean {
  if (method === undefined) return message["method"] === undefined && message["id"] === body["id"];
  return message["method"] === method && "id" in message === "id" in body;
}

/** Whether the recorded agent could have gone on as it did, had it got this message in place of the recorded one. */
export function goesTheSameWay(message: JsonObject, recorded: Frame, strict: boolean): boolean {
  return isEqual(choicesIn(message, recorded, strict), choicesIn(recorded.body, recorded, strict));
}

function choicesIn(message: JsonObject, { request }: Frame, strict: boolean): unknown[] {
  if (!request)
    return [...DECIDING, ...(strict ? ["prompt"] : [])].map((name) => dig(message, "params", name));
  const outcome = dig(message, "result", "outcome");
  const optionId = dig(outcome, "optionId");
  const answer = strict ? optionId : (verdictOf(request, optionId) ?? optionId);
  return ["error" in message, dig(message, "result", "action"), dig(outcome, "outcome"), answer];
}

/** `allow` or `reject`, be it once or always. */
function verdictOf({ body }: Frame, optionId: unknown): string | undefined {
  const options = dig(body, "params", "options");
  const kind =
    isList(options) &&
    dig(
      options.find((option) => dig(option, "optionId") === optionId),
      "kind",
    );
  return typeof kind === "string" ? kind.split("_")[0] : undefined;
}

/** A client's message in words. `request` is what it answers. */
export function describe(message: unknown, request?: Frame): string {
  const method = dig(message, "method");
  if (typeof method === "string") return `${show(method)} with ${show(dig(message, "params"))}`;
  const error = dig(message, "error");
  const answer =
    error === undefined ? `the answer ${show(dig(message, "result"))}` : `the error ${show(error)}`;
  return request ? `${answer} to ${show(request.method)}` : show(message);
}
