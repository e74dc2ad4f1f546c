import {
  defineExtension,
  dig,
  digList,
  digText,
  isObject,
  isUnfinished,
  listToolCalls,
  type MessageHandler,
} from "../../toolkit.js";
import { choiceAsPermission } from "../shared/choices.js";

/** For a client without `cursor/ask_question`, each question with one answer comes as a permission request. */
export const cursorChoices = defineExtension({
  name: "built-in:cursor/choices",
  words: {
    on: {
      "session/request_permission": choiceAsPermission((params) =>
        digList(params, "options").some((option) => dig(option, "optionId") === "__ask_question_skip__"),
      ),
    },
  },
});

/** A request for the web has an id of its own and no input, so it is given that of the call which its title names. */
export const webRequest: MessageHandler<unknown, object> = {
  when: (params) => /^web_(?:fetch|search)_/.test(digText(params, "toolCall", "toolCallId") ?? ""),
  handle({ params }, { state, sessionId, request }) {
    const { toolCall } = params;
    if (!isObject(toolCall) || toolCall["rawInput"]) return;
    const isNamed = (value: unknown): boolean =>
      typeof value === "string" && String(toolCall["title"]).endsWith(` ${value}`);
    const meant = listToolCalls(state, sessionId ?? "").findLast(
      (call) => isUnfinished(call) && isObject(call.rawInput) && Object.values(call.rawInput).some(isNamed),
    );
    if (meant)
      request("session/request_permission", {
        ...params,
        toolCall: { ...toolCall, rawInput: meant.rawInput },
      });
  },
};
