import type { MethodHandlers } from "../editing/handlers.js";
import { forUser, joinPlainText } from "../model/content.js";
import type { RequestId } from "../model/events.js";
import { NONE } from "../model/json.js";
import { contentBlock, failure, mend, text } from "../model/schemas.js";
import type { ContentBlock } from "../model/values.js";
import { inferVersion } from "./connection/fold.js";
import { overtakeReplay } from "./replays/fold.js";
import { openSession } from "../editing/sessions.js";
import { decodeOutcome } from "./turns/decode.js";
import { doubtVersion } from "./turns/version.js";
import { acceptPrompt, endPrompt, sendPrompt, type Prompt } from "./turns/prompts.js";

const REQUEST_CANCELLED = -32800;

function promptOf(requestId: RequestId, blocks: readonly ContentBlock[]): Prompt {
  const content = forUser(blocks);
  return { requestId, content, sent: content === blocks ? null : blocks };
}

export const methods: MethodHandlers = {
  "session/prompt": {
    request(tx, { id, params }) {
      const data = openSession(tx, params.required("sessionId", text));
      const blocks = joinPlainText(params.optionalList("prompt", contentBlock) ?? NONE);
      overtakeReplay(tx, data);
      return sendPrompt(tx, data, promptOf(id, blocks)) ? { prompt: blocks } : {};
    },
    result(tx, result, { id, kept, data }) {
      if (!data) return;
      const messageId =
        result.source["stopReason"] === undefined ? result.optional("messageId", text) : undefined;
      if (result.source["stopReason"] !== undefined)
        doubtVersion(tx, data, "a prompt was answered with a stopReason");
      if (messageId === undefined) return endPrompt(tx, data, id, decodeOutcome(result));
      inferVersion(tx, 2);
      acceptPrompt(tx, data, promptOf(id, kept.optionalList("prompt", contentBlock) ?? NONE), messageId);
    },
    error(tx, error, { id, data }) {
      const stopReason = error?.["code"] === REQUEST_CANCELLED ? "cancelled" : "error";
      if (data) endPrompt(tx, data, id, { stopReason, error: mend(failure, error) ?? null, usage: null });
    },
  },
};
