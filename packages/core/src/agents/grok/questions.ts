import {
  answerTo,
  dig,
  digList,
  digText,
  formOf,
  isObject,
  type JsonObject,
  type MessageHandler,
  type Question,
} from "../../toolkit.js";
import { proposePlan } from "../shared/updates.js";

/** Its params may come wrapped, beside the method's name. */
function unwrap(params: JsonObject): JsonObject {
  return isObject(params["params"]) ? params["params"] : params;
}

/** Its answers are labels, by the question's text. */
function questionsOf(params: JsonObject): Question[] {
  return digList(unwrap(params), "questions").map((asked) => {
    const text = digText(asked, "question") ?? "";
    const choices = digList(asked, "options").map((option) => {
      const label = dig(option, "label");
      return { value: label, label, description: dig(option, "description") };
    });
    return { id: text, text, isMultiple: dig(asked, "multiSelect") === true, takesText: true, choices };
  });
}

const ACTIONS = new Map<unknown, string>([
  ["accepted", "accept"],
  ["chat_about_this", "decline"],
  ["skip_interview", "decline"],
]);

export const question: MessageHandler<unknown, object> = {
  handle({ params }, { request, sessionId }) {
    const { sessionId: named, toolCallId } = unwrap(params);
    request("elicitation/create", {
      ...formOf(questionsOf(params)),
      sessionId: named ?? sessionId,
      toolCallId,
    });
  },
  answer(reply, params) {
    if (reply.action !== "accept") return { outcome: "cancelled" };
    const answers = new Map<string, readonly string[]>();
    const notes = new Map<string, JsonObject>();
    for (const asked of questionsOf(params)) {
      const { chosen, typed } = answerTo(asked, reply.content);
      if (typed !== undefined) notes.set(asked.id, { notes: typed });
      if (chosen.length > 0 || typed !== undefined)
        answers.set(asked.id, chosen.length > 0 ? chosen : ["Other"]);
    }
    const annotations = notes.size > 0 ? Object.fromEntries(notes) : undefined;
    return { outcome: "accepted", answers: Object.fromEntries(answers), annotations };
  },
  response: ({ result }, { respond }) =>
    result && respond({ action: ACTIONS.get(result["outcome"]) ?? "cancel" }),
};

/** `cancelled` asks for changes, as any unknown outcome does. `abandoned` switches plan mode off, so it is never sent. */
export const plan: MessageHandler<unknown, object> = {
  handle: ({ params }, context) =>
    proposePlan(context, unwrap(params), undefined, unwrap(params)["planContent"]),
  answer: (reply) =>
    reply.action === "accept"
      ? { outcome: "approved" }
      : { outcome: "cancelled", feedback: reply.action === "decline" ? reply.feedback : undefined },
  response: ({ result }, { respond }) =>
    result &&
    respond({
      action: result["outcome"] === "approved" ? "accept" : result["outcome"] ? "decline" : "cancel",
    }),
};
