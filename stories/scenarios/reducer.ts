import type { ReducerUnderTest } from "@acp-fold/core/testing";
import * as z from "zod";

const report = z.object({
  toolCallId: z.string(),
  title: z.string().optional(),
  kind: z.string().optional(),
  status: z.string().optional(),
  rawInput: z.unknown().optional(),
});
const notification = z.object({ params: z.object({ update: report }) });

type Call = z.infer<typeof report>;

/** A reducer with a common bug: of an update it takes only the status, so a call keeps its first title and input. */
export const firstTitleReducer: ReducerUnderTest<Map<string, Call>> = {
  initial: () => new Map(),
  reduce(calls, { message }) {
    const update = notification.safeParse(message).data?.params.update;
    if (!update) return;
    const call = calls.get(update.toolCallId) ?? update;
    calls.set(update.toolCallId, { ...call, status: update.status ?? call.status });
  },
  toolCalls: (calls) => calls.values(),
};
