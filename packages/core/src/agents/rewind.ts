import * as z from "zod/mini";
import { defineExtension } from "../extensions/define.js";
import { text } from "../model/schemas.js";

/** Codex's way to take turns back. No replay follows it. */
export const rewind = defineExtension({
  name: "rewind",
  on: {
    "_session/rewind": {
      params: z.object({ cursorId: text }),
      response: ({ params, result }, context) =>
        result?.["rewound"] === true && context.rewind(params.cursorId),
    },
  },
});
