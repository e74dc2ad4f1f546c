import type { MessageHandler } from "./define.js";
import { TYPED, type FormValues } from "../model/form.js";
import { dig, digList, digText } from "../model/json.js";
import type { JsonObject } from "../model/values.js";

/** A question to make a form's field of. `id` and `value` are what the agent expects back. */
export interface Question {
  readonly id: string;
  readonly text: string | undefined;
  readonly header?: string | undefined;
  /** Without any, the answer is typed. */
  readonly choices: readonly {
    readonly value: unknown;
    readonly label: unknown;
    readonly description?: unknown;
  }[];
  readonly isMultiple?: boolean;
  /** The agent takes typed text too, which gets a field of its own. */
  readonly takesText?: boolean;
  readonly isRequired?: boolean;
  readonly default?: unknown;
}

function fieldsOf(question: Question): [string, JsonObject][] {
  const { id, text, header, choices, isMultiple, takesText, isRequired } = question;
  const title = header ?? text;
  const about = { title, description: header && text, default: question.default };
  if (choices.length === 0)
    return [[id, { type: "string", minLength: isRequired ? 1 : undefined, ...about }]];
  const all = choices.map(({ value, label, description }) => ({ const: value, title: label, description }));
  const kind = isMultiple ? { type: "array", items: { anyOf: all } } : { type: "string", oneOf: all };
  const fields: [string, JsonObject][] = [[id, { ...kind, ...about }]];
  if (takesText) fields.push([id + TYPED, { type: "string", title: title ? `Other (${title})` : "Other" }]);
  return fields;
}

/** The params of the `elicitation/create` that asks the same. */
export function formOf(questions: readonly Question[]): JsonObject {
  const required = questions.filter(({ isRequired }) => isRequired).map(({ id }) => id);
  return {
    mode: "form",
    message: questions.map(({ text }) => text).join("\n"),
    requestedSchema: {
      type: "object",
      properties: Object.fromEntries(questions.flatMap(fieldsOf)),
      required: required.length > 0 ? required : undefined,
    },
  };
}

/** What the values of such a form say to one question: the choices in their offered order, and any typed text. */
export function answerTo(
  { id, choices }: Question,
  values: FormValues,
): { readonly chosen: readonly string[]; readonly typed: string | undefined } {
  const given = new Set<unknown>([values[id]].flat());
  const chosen = choices.flatMap(({ value }) =>
    typeof value === "string" && given.delete(value) ? value : [],
  );
  const typed = digText(values, choices.length === 0 ? id : id + TYPED);
  return { chosen, typed: typed?.trim() ? typed : undefined };
}

/**
 * Handles a `session/request_permission` that is really a question, and folds it as an elicitation.
 * A question with the id `optionId` is answered by choosing that option. Any other needs an `answer` beside this.
 */
export function questionAsPermission(
  when: NonNullable<MessageHandler["when"]>,
  read: (params: JsonObject) => readonly Question[],
): MessageHandler<unknown, object> {
  return {
    when,
    handle: ({ params }, { request }) =>
      request("elicitation/create", {
        ...formOf(read(params).map((asked) => ({ isRequired: asked.id === "optionId", ...asked }))),
        toolCallId: dig(params, "toolCall", "toolCallId"),
        options: params["options"],
      }),
    response({ params, result }, { respond }) {
      if (!result) return;
      const optionId = digText(result, "outcome", "optionId");
      const chosen = digList(params, "options").find((option) => dig(option, "optionId") === optionId);
      const kind = digText(chosen, "kind");
      respond({ action: kind === undefined ? "cancel" : kind.startsWith("reject") ? "decline" : "accept" });
    },
  };
}
