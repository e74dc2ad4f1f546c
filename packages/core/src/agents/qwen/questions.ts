import {
  answerTo,
  dig,
  digList,
  digText,
  isObject,
  questionAsPermission,
  type JsonObject,
  type MessageHandler,
  type Question,
} from "../../toolkit.js";

function questionsOf(params: JsonObject): Question[] {
  return digList(params, "toolCall", "_meta", "qwenQuestions").map((asked, index) => ({
    id: String(index),
    text: digText(asked, "question"),
    header: digText(asked, "header"),
    isMultiple: dig(asked, "multiSelect") === true,
    takesText: true,
    choices: digList(asked, "options").map((option) => {
      const label = dig(option, "label");
      return { value: label, label, description: dig(option, "description") };
    }),
  }));
}

function submitId(params: JsonObject): string | undefined {
  return digText(
    digList(params, "options").find((option) => dig(option, "kind") === "allow_once"),
    "optionId",
  );
}

/** Its only options are Submit and Cancel, and the answers go beside the outcome. */
export const question: MessageHandler<unknown, object> = {
  ...questionAsPermission(
    (params) => dig(params, "toolCall", "_meta", "qwenInteractionKind") === "user_question",
    questionsOf,
  ),
  answer(reply, params) {
    if (reply.action !== "accept") return undefined;
    const answers = questionsOf(params).flatMap((asked) => {
      const { chosen, typed } = answerTo(asked, reply.content);
      // A list would reach the model, but Qwen would not record it as the user's answer.
      const said = [...chosen, ...(typed === undefined ? [] : [typed])].join(", ");
      return said === "" ? [] : [[asked.id, said]];
    });
    return {
      outcome: { outcome: "selected", optionId: submitId(params) },
      answers: Object.fromEntries(answers),
    };
  },
  response({ params, result }, { respond }) {
    if (!result) return;
    const { answers } = result;
    const optionId = digText(result, "outcome", "optionId");
    // To a Submit without answers, Qwen tells the model that none came.
    const isAnswered = optionId === submitId(params) && isObject(answers) && Object.keys(answers).length > 0;
    respond({ action: optionId === undefined ? "cancel" : isAnswered ? "accept" : "decline" });
  },
};
