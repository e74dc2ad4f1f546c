import * as z from "zod/mini";
import { defineExtension } from "../../toolkit.js";

/** Codex's way to take turns back. No replay follows it. */
export const rewind = defineExtension({
  name: "built-in:rewind",
  on: {
    "_session/rewind": {
      params: z.object({ cursorId: z.string() }),
      response: ({ params, result }, context) =>
        result?.["rewound"] === true && context.rewind(params.cursorId),
    },
  },
});
