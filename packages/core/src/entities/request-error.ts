import * as z from "zod/mini";
import { digText } from "../model/json.js";
import { anything, conforms, number, text, type Schema } from "../model/schemas.js";
import { NO_REASON } from "../model/value-schemas.js";
import { orNull, type Field } from "../model/shape.js";
import type { JsonObject } from "../model/values.js";

/** Why a request failed. `method` is `null` where it was the connection that failed. */
export interface RequestError {
  readonly method: string | null;
  readonly code: number | null;
  readonly message: string;
  readonly data: unknown;
}

export const AUTH_REQUIRED = -32000;
export const NOT_FOUND = -32002;

const requestError: Schema<RequestError> = z.object({
  method: z.nullable(text),
  code: z.nullable(number),
  message: text,
  data: anything,
});

export const ERROR: Field<RequestError | null> = orNull(requestError, { since: 2 });

export function toRequestError(method: string | null, sent: JsonObject | null): RequestError {
  const code = sent?.["code"];
  return {
    method,
    code: conforms(number, code) ? code : null,
    message: digText(sent, "message") ?? NO_REASON,
    data: sent?.["data"] ?? null,
  };
}
