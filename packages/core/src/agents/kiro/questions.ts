import {
  answerTo,
  dig,
  digList,
  digText,
  formOf,
  type JsonObject,
  type MessageHandler,
  type Question,
} from "../../toolkit.js";

const titleOf = (option: unknown): unknown => dig(option, "title") ?? option;

function choiceOf(option: unknown): Question["choices"][number] {
  return { value: titleOf(option), label: titleOf(option), description: dig(option, "description") };
}

/** The question. It takes typed text only if it has no options. */
function mainOf(params: JsonObject): Question {
  const options = digList(params, "options");
  return {
    id: "answer",
    text: digText(params, "question"),
    isRequired: true,
    choices: options.map(choiceOf),
    default: titleOf(options.find((option) => dig(option, "recommended") === true)),
  };
}

/** What may be ticked under each option, all of it at first. */
function detailsOf(params: JsonObject): (Question & { readonly under: unknown })[] {
  return digList(params, "options").flatMap((option, index) => {
    const choices = digList(option, "subOptions").map(choiceOf);
    const under = titleOf(option);
    const text = `${digText(option, "subOptionsLabel") ?? "Details"} (${String(under)})`;
    const all = choices.map(({ value }) => value);
    return choices.length > 0
      ? { id: `answer_${index}`, under, text, isMultiple: true, choices, default: all }
      : [];
  });
}

export const userInput: MessageHandler<unknown, object> = {
  handle: ({ params }, { request }) =>
    request("elicitation/create", {
      ...formOf([mainOf(params), ...detailsOf(params)]),
      message: params["question"],
      toolCallId: params["toolCallId"],
    }),
  answer(reply, params) {
    if (reply.action !== "accept") return { action: "dismissed" };
    const { answer } = reply.content;
    const details = detailsOf(params).find(({ under }) => under === answer);
    const ticked = details ? answerTo(details, reply.content).chosen : [];
    return {
      action: "answered",
      answer: ticked.length > 0 ? `${String(answer)} [${ticked.join(", ")}]` : answer,
    };
  },
  response: ({ result }, { respond }) =>
    result &&
    respond({
      action: result["action"] === "answered" || dig(result, "outcome", "optionId") ? "accept" : "cancel",
    }),
};
