import { dig, digList, digText, questionAsPermission, type MessageHandler } from "../../toolkit.js";

type Handler = MessageHandler<unknown, object>;
type When = NonNullable<Handler["when"]>;

/** Handles a permission request whose title is a question, and whose allowing options are its answers. */
export function choiceAsPermission(when: When): Handler {
  return questionAsPermission(when, (params) => [
    {
      id: "optionId",
      text: digText(params, "toolCall", "title"),
      choices: digList(params, "options")
        .filter((option) => !digText(option, "kind")?.startsWith("reject"))
        .map((option) => ({ value: dig(option, "optionId"), label: dig(option, "name") })),
    },
  ]);
}
