import * as z from "zod/mini";
import { defineExtension, isObject } from "../../toolkit.js";

/** How Claude and Codex tell any client who is signed in. */
export const authStatus = defineExtension({
  name: "built-in:auth-status",
  on: {
    "_auth/status_update": {
      params: z.object({ authStatus: z.looseObject({ kind: z.string() }) }),
      handle({ params }, { request }) {
        const { kind, label, account } = params.authStatus;
        request("auth/status_update", {
          state: kind === "none" ? "unauthenticated" : "authenticated",
          accounts: kind === "none" ? [] : [{ label, ...(isObject(account) && account) }],
        });
      },
    },
  },
});
