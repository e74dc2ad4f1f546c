import type { Report } from "../editing/report.js";
import type { MethodHandlers } from "../editing/handlers.js";
import { openSession } from "../editing/sessions.js";
import { forUser, joinPlainText } from "../model/content.js";
import type { RequestId } from "../model/events.js";
import { NONE } from "../model/json.js";
import { mend, text } from "../model/schemas.js";
import { contentBlock, failure } from "../model/value-schemas.js";
import type { ContentBlock } from "../model/values.js";
import { inferVersion } from "./connection/fold.js";
import { endOvertakenReplay, overtakeReplay } from "./replays/lifecycle.js";
import { decodeOutcome } from "./turns/decode.js";
import { acceptPrompt, endPrompt, sendPrompt, type Prompt } from "./turns/prompts.js";
import { doubtVersion } from "./turns/version.js";

const REQUEST_CANCELLED = -32800;

function promptOf(
  requestId: RequestId,
  blocks: readonly ContentBlock[],
  params: Report,
  key?: string,
): Prompt {
  const content = forUser(blocks);
  const idempotencyKey = params.optional("idempotencyKey", text) ?? null;
  return { key, requestId, content, sent: content === blocks ? null : blocks, idempotencyKey };
}

export const methods: MethodHandlers = {
  "session/prompt": {
    request(tx, { id, params }) {
      const data = openSession(tx, params.required("sessionId", text));
      const blocks = joinPlainText(params.optionalList("prompt", contentBlock) ?? NONE);
      overtakeReplay(tx, data);
      const prompt = promptOf(id, blocks, params);
      const key = sendPrompt(tx, data, prompt);
      return key === undefined ? {} : { key, prompt: blocks, idempotencyKey: prompt.idempotencyKey };
    },
    result(tx, result, { id, kept, data }) {
      if (!data) return;
      endOvertakenReplay(tx, data);
      const messageId =
        result.source["stopReason"] === undefined ? result.optional("messageId", text) : undefined;
      if (result.source["stopReason"] !== undefined)
        doubtVersion(tx, data, "a prompt was answered with a stopReason");
      if (messageId === undefined) return endPrompt(tx, data, id, decodeOutcome(result));
      inferVersion(tx, 2);
      const blocks = kept.optionalList("prompt", contentBlock) ?? NONE;
      acceptPrompt(tx, data, promptOf(id, blocks, kept, kept.optional("key", text)), messageId);
    },
    error(tx, error, { id, data }) {
      const stopReason = error?.["code"] === REQUEST_CANCELLED ? "cancelled" : "error";
      if (!data) return;
      endOvertakenReplay(tx, data);
      endPrompt(tx, data, id, { stopReason, error: mend(failure, error) ?? null, usage: null });
    },
  },
};
