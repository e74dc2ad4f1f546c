import type { AcpEvent, JsonObject } from "../../index.js";
import { isDeeperThan, isList, isObject } from "../../model/json.js";
import { framesOf } from "../rewrite/chunks.js";
import { MAX_DEPTH } from "../rewrite/copy.js";
import { suspicionOf } from "./names.js";

const MARK = /(?:^|^x-|[/.:])(?:(?:is[_-]?)?(?:secret|sensitive|password|masked)|writeOnly)$/i;
const MARK_DEPTH = 4;

/** The fields that requests have marked as secret, so that their answers can go whatever they look like. */
export class Forms {
  /** By the asker and the request's id. An id that comes again adds to its fields, since events may be read twice. */
  readonly #asked = new Map<string, Set<string>>();

  /** Notes the event's requests. Gives the secret fields of each of its responses. */
  follow({ from, message }: AcpEvent): Map<unknown, ReadonlySet<string>> {
    const answered = new Map<unknown, ReadonlySet<string>>();
    for (const frame of framesOf(message)) {
      const { id, method, params } = frame;
      if (typeof id !== "string" && typeof id !== "number") continue;
      const request = JSON.stringify([(from === "agent") === (method !== undefined), id]);
      const known = this.#asked.get(request);
      if (method === undefined && known) answered.set(frame.result, known);
      const fields = isDeeperThan(params, MAX_DEPTH) ? [] : secretFieldsIn(params, "", "");
      if (fields.length > 0) this.#asked.set(request, new Set([...(known ?? []), ...fields]));
    }
    return answered;
  }
}

/** A field of a schema goes by its key, and a question in a list by its id or its text. */
function secretFieldsIn(value: unknown, key: string, parentKey: string): string[] {
  if (isList(value)) return value.flatMap((item) => secretFieldsIn(item, "", key));
  if (!isObject(value)) return [];
  if (parentKey === "properties" && isSecretField(value)) return [key];
  if (key === "" && parentKey !== "" && isSecretField(value))
    return [value.id, value.name, value.question].filter((name) => typeof name === "string");
  return Object.entries(value).flatMap(([name, child]) => secretFieldsIn(child, name, key));
}

export function isSecretField(field: JsonObject): boolean {
  const { format, title, type, _meta } = field;
  const isTitled = type === "string" && !field.enum && !field.oneOf && typeof title === "string";
  return (
    format === "password" ||
    (isTitled && suspicionOf(title) === "secret") ||
    hasMark(field, 1) ||
    hasMark(_meta, MARK_DEPTH)
  );
}

function hasMark(holder: unknown, depth: number): boolean {
  return (
    depth > 0 &&
    isObject(holder) &&
    Object.entries(holder).some(([name, value]) =>
      value === true ? MARK.test(name) : hasMark(value, depth - 1),
    )
  );
}
