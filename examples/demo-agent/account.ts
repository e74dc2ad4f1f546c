import { RequestError } from "@agentclientprotocol/sdk";

/** The form that signing in shows. Any name will do. */
export const SIGN_IN_FORM = {
  mode: "form" as const,
  message: "Sign in to the demo.",
  requestedSchema: {
    type: "object" as const,
    properties: {
      name: { type: "string" as const, title: "Name" },
      plan: { type: "string" as const, title: "Plan", enum: ["free", "team"] },
    },
    required: ["name"],
  },
};

export interface Account {
  /** Throws ACP's error for a user who must sign in first. */
  readonly check: () => void;
  readonly signIn: (reply: { readonly action: string }) => void;
}

export function createAccount(isLocked: boolean): Account {
  let isSignedIn = !isLocked;
  return {
    check() {
      if (!isSignedIn) throw RequestError.authRequired();
    },
    signIn({ action }) {
      if (action !== "accept") throw new RequestError(-32603, "The form was not filled in.");
      isSignedIn = true;
    },
  };
}
