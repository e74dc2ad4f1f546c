import type { ReducerUnderTest } from "@acp-fold/core/testing";
import { mergeToolCalls } from "use-acp";
import * as z from "zod/mini";

type Report = Parameters<typeof mergeToolCalls>[0][number];

const toolCallNotification = z.object({
  method: z.literal("session/update"),
  params: z.object({
    update: z.looseObject({
      sessionUpdate: z.enum(["tool_call", "tool_call_update"]),
      toolCallId: z.string(),
    }),
  }),
});

/** use-acp keeps the notifications, and merges those about tool calls when it draws them. */
export const useAcp: ReducerUnderTest<Report[]> = {
  initial: () => [],
  reduce(reports, event) {
    const { data } = toolCallNotification.safeParse(event.message);
    return data ? [...reports, data.params.update] : reports;
  },
  toolCalls: mergeToolCalls,
};
