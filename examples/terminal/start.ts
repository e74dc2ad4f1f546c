import type { ChildProcess } from "node:child_process";
import { getConnection, type Store } from "@acp-fold/core";
import { connectV1, connectV2, type Link } from "../client/chat.js";
import { spawnAgent, type Command } from "../client/spawn.js";

/** Starts the agent and connects. Without a version it offers v2, and starts again in v1 if that is refused. */
export async function startAgent(
  command: Command,
  store: Store,
  version: 1 | 2 | undefined,
  stop: AbortSignal,
): Promise<{ link: Link; child: ChildProcess }> {
  const { child, stream } = await spawnAgent(command);
  stop.addEventListener("abort", () => child.kill());
  try {
    return {
      child,
      link: await (version === 1 ? connectV1 : connectV2)(stream, store, { isInteractive: true }),
    };
  } catch (thrown) {
    child.kill();
    const { protocolVersion, error } = getConnection(store.getState());
    if (version === undefined && (protocolVersion === 1 || error?.method === "initialize"))
      return startAgent(command, store, 1, stop);
    throw thrown;
  }
}
