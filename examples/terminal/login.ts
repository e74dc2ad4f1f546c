import { spawnSync } from "node:child_process";
import { getConnection, type AuthMethod, type Store } from "@acp-fold/core";
import type { Link } from "../client/chat.js";
import type { Command } from "../client/spawn.js";
import { choose, type User } from "./user.js";

/** v1 has an object of variables, and v2 a list. */
function variablesOf({ env }: AuthMethod): object {
  return Array.isArray(env) ? Object.fromEntries(env.map(({ name, value }) => [name, value])) : (env ?? {});
}

/** Offers the agent's ways to sign in until one works. After a login in its own terminal, it must start again. */
export async function logIn(
  store: Store,
  link: Link,
  user: User,
  [program, ...args]: Command,
): Promise<"signed-in" | "restart"> {
  for (;;) {
    const { status, authMethods, error } = getConnection(store.getState());
    if (status === "ready") return "signed-in";
    if (status !== "auth_required") throw new Error("The agent closed the connection.");
    if (error) user.warn(error.message);
    const methods = authMethods.filter(({ type = "agent" }) => type === "agent" || type === "terminal");
    const method = methods.length > 0 ? await choose(user.ask, "Sign in:", methods) : undefined;
    if (!method) throw new Error("Not signed in.");
    if (method.type === "terminal") {
      const options = { stdio: "inherit", env: { ...process.env, ...variablesOf(method) } } as const;
      if (user.standBack(() => spawnSync(program, [...args, ...(method.args ?? [])], options)).status === 0)
        return "restart";
    } else {
      // A failure is in the state, and the next round shows it.
      await link.signIn(method.id).catch(() => {});
    }
  }
}
