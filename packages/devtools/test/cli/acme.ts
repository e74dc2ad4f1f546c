import { agent } from "../../../core/test/recording/traffic.js";
import { save } from "./run.js";

/** In a folder where neither the core nor zod is installed. */
export const acme = save(
  "acme.mjs",
  `import { defineExtension } from "@acp-fold/core";
  import * as z from "zod";
  import { method } from "./${save("method.mjs", 'export const method = "acme/credits";')}";
  export default defineExtension({
    name: "acme",
    initial: { credits: 0, note: "</script>" },
    on: {
      [method]: {
        params: z.object({ left: z.number() }),
        handle: ({ params }, { draft }) => void (draft.credits = params.left),
      },
    },
  });`,
);

export const credits = (left) => agent({ method: "acme/credits", params: { sessionId: "s", left } });
