import { defineExtension, dig, digText, type JsonObject } from "../../toolkit.js";
import { choiceAsPermission } from "../shared/choices.js";
import { zed } from "../zed/index.js";

/** A dialog that one of pi's own extensions opens is sent as a call, on which nothing ever reports. */
function isDialog(params: JsonObject): boolean {
  return digText(params, "toolCall", "toolCallId")?.startsWith("pi-ui-") === true;
}

function isChoice(params: JsonObject): boolean {
  return isDialog(params) && dig(params, "toolCall", "rawInput", "method") === "select";
}

const piChoices = defineExtension({
  name: "built-in:pi/choices",
  words: { on: { "session/request_permission": choiceAsPermission(isChoice) } },
});

/** pi, through the adapter `pi-acp`. */
export const pi = defineExtension({
  name: "built-in:pi",
  agent: { names: ["pi-acp"], marks: ["piAcp", "pi_terminal_login"] },
  includes: [piChoices, zed],

  words: {
    on: {
      "session/request_permission": {
        when: (params) => isDialog(params) && !isChoice(params),
        handle: ({ params: { toolCall, ...params } }, { request }) =>
          request("session/request_permission", {
            ...params,
            title: dig(toolCall, "title"),
            description: dig(toolCall, "rawInput", "message"),
          }),
      },
    },
  },
});
