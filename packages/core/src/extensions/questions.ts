import type { MessageHandler } from "./define.js";
import { dig, digList, digText } from "../model/json.js";
import type { JsonObject } from "../model/values.js";

/** A question with answers to choose from. `id` and `value` are what the agent expects back. */
export interface Question {
  readonly id: string;
  readonly text: string | undefined;
  readonly header?: string | undefined;
  readonly isMultiple?: boolean;
  readonly choices: readonly {
    readonly value: unknown;
    readonly label: unknown;
    readonly description?: unknown;
  }[];
}

/** The params of the `elicitation/create` that asks the same. */
export function formOf(questions: readonly Question[]): JsonObject {
  const fields = questions.map(({ id, text, header, isMultiple, choices }) => {
    const all = choices.map(({ value, label, description }) => ({ const: value, title: label, description }));
    const answer = isMultiple ? { type: "array", items: { anyOf: all } } : { type: "string", oneOf: all };
    return [id, { ...answer, title: header ?? text, description: header && text }];
  });
  const message = questions.map(({ text }) => text).join("\n");
  return {
    mode: "form",
    message,
    requestedSchema: { type: "object", properties: Object.fromEntries(fields) },
  };
}

/** Handles a `session/request_permission` that is really a question, and folds it as an elicitation. */
export function questionAsPermission(
  when: NonNullable<MessageHandler["when"]>,
  read: (params: JsonObject) => readonly Question[],
): MessageHandler<unknown, object> {
  return {
    when,
    handle: ({ params }, { request }) =>
      request("elicitation/create", {
        ...formOf(read(params)),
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
